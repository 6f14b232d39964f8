import { locate } from '../json/positions.js';
import { quote } from '../model/text.js';
import type { Folder } from './folder.js';
import type { Sample } from './sample.js';

/** For each folder whose id another folder claims too, that other folder. */
export function findRivals(
  folders: readonly Folder[],
  idOf: (folder: Folder) => string | undefined,
): Map<Folder, Folder> {
  const rivals = new Map<Folder, Folder>();
  const claimants = new Map<string, Folder>();
  for (const folder of folders) {
    const id = idOf(folder);
    if (id === undefined) continue;
    const first = claimants.get(id);
    if (first) rivals.set(folder, first).set(first, folder);
    else claimants.set(id, folder);
  }
  return rivals;
}

/** The sample as it stands in its dataset: invalid, if it has a rival for its id. */
export function withRival(sample: Sample, rival: Folder | undefined): Sample {
  if (!rival) return sample;
  const { sampleId = '' } = sample;
  const message = `The id ${quote(sampleId)} is also claimed by ${quote(rival.path)}.`;
  const fix = 'Give the newer sample an id of its own, in both of its files.';
  const found = locate(sample.manifestSource, [
    { code: 'duplicate-sample-id', at: ['sampleId'], sampleId, message, fix },
  ]);
  return { ...sample, labelled: undefined, problems: [...sample.problems, ...found] };
}
