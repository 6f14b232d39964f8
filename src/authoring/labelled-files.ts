import { resolve } from 'node:path';
import type { Sample } from '../dataset/sample.js';
import { itemAt } from '../model/collections.js';
import { GROUND_TRUTH, MANIFEST } from '../model/layout.js';
import type { Opinion } from '../signing/opinions.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { prettyJson, writeWhole } from '../system/write-whole.js';
import { deriveLabels } from './derive-labels.js';
import type { Assignment } from './opinion.js';
import { loadSelection } from './selection.js';

/** Labels that are not written yet. */
export interface Proposal {
  files: ReadonlyMap<string, string>;
  /** The sample as the check would load it with those files. */
  sample: Sample;
}

/** The same answers give the same bytes for everybody, so that they can be signed before they are written. */
export async function proposeLabels({ plan, sample, content }: Assignment, answers: readonly Opinion[]): Promise<Proposal> {
  const { selection } = plan;
  const { manifest, truth } = deriveLabels(content, answers, undefined);
  // The ground truth comes last: until it is written, the sample is still a draft.
  const files = new Map([
    [`${sample.folder.path}/${MANIFEST}`, prettyJson(manifest)],
    [`${sample.folder.path}/${GROUND_TRUTH}`, prettyJson(truth)],
  ]);
  const dataset = { ...selection.dataset, snapshot: withFiles(selection.dataset.snapshot, files) };
  return { files, sample: itemAt(await loadSelection({ ...selection, dataset, folders: [sample.folder] }, true), 0) };
}

function withFiles(snapshot: Snapshot, files: ReadonlyMap<string, string>): Snapshot {
  return { ...snapshot, read: (wanted) => { const c = snapshot.read(wanted); let i = 0; return { close: c.close, next: async () => { const real = await c.next(); const t = files.get(wanted[i++]?.entry.path ?? ''); return t === undefined ? real : Buffer.from(t); } }; } };
}

export function writeLabels(root: string, { files }: Proposal): void {
  for (const [file, text] of files) writeWhole(resolve(root, file), text);
}
