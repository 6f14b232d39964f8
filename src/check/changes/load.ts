import type { Folder } from '../../dataset/discover.js';
import { inDataset, readSamples } from '../../dataset/load.js';
import { haveSameContent, type Sample } from '../../dataset/sample.js';
import type { SampleReport } from '../../model/generated/report.js';
import type { Side, Sides } from '../sides.js';
import type { Difference } from './diff.js';

/** A sample on both sides. In an audit it has no base, and counts as unchanged. */
export interface Change {
  base?: Sample;
  head?: Sample;
  /** Head, or base for a removed sample. */
  latest: Sample;
  /** What became of its content, which is what people sign. */
  kind: SampleReport['change'];
  /** With `once`, head's result counts on both sides. */
  analysis: 'rerun' | 'once' | 'none';
  /** It waits for opinions, so `head` has been stripped of its labels. */
  withheld?: boolean;
}

/** Reads and validates the samples of each pair. A folder that both sides have is read once. */
export async function loadChanges({ head, base }: Sides, difference: Difference): Promise<Change[]> {
  const { pairs, scope, reruns, isSelected } = difference;
  const atHead = pairs.flatMap((pair) => pair.head ?? []);
  const onlyAtBase = pairs.flatMap((pair) => (pair.base === pair.head ? [] : (pair.base ?? [])));
  const samples = (await readSamples(head.dataset.snapshot, atHead)).concat(
    base ? await readSamples(base.dataset.snapshot, onlyAtBase) : [],
  );
  const byFolder = new Map(samples.map((sample) => [sample.folder, sample]));
  const sampleOn = (side: Side | undefined, folder: Folder | undefined): Sample | undefined =>
    side && folder && inDataset(byFolder.get(folder) as Sample, side.dataset, side.needsGraph);

  return pairs.map((pair) => {
    const [before, now] = [sampleOn(base, pair.base), sampleOn(head, pair.head)];
    const analysis = reruns?.isNeeded(before, now) ? 'rerun' : scope === 'dataset' ? 'once' : 'none';
    return {
      base: before,
      head: now,
      latest: (now ?? before) as Sample,
      kind: base ? kindOf(before, now) : 'unchanged',
      analysis: [pair.base, pair.head].some((folder) => folder && isSelected(folder)) ? analysis : 'none',
    };
  });
}

function kindOf(base: Sample | undefined, head: Sample | undefined): Change['kind'] {
  if (!base) return 'added';
  if (!head) return 'removed';
  return haveSameContent(base, head) ? 'unchanged' : 'modified';
}
