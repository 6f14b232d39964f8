import { resolve } from 'node:path';
import semverInc from 'semver/functions/inc.js';
import { readSamples } from '../../dataset/load.js';
import type { UnsealedSample } from '../../dataset/sample.js';
import { itemAt } from '../../model/collections.js';
import { GROUND_TRUTH, MANIFEST } from '../../model/layout.js';
import type { Opinion } from '../../signing/opinions.js';
import type { Snapshot } from '../../snapshot/snapshot.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import type { Assignment } from './assignment.js';
import { deriveLabels } from './derive-labels.js';

/** Labels that are not written yet. */
interface Proposal {
  files: ReadonlyMap<string, Buffer>;
  /** The sample as the check would load it with those files. */
  sample: UnsealedSample;
}

/** The same answers give the same bytes for everybody, so that they can be signed before they are written. */
export async function proposeLabels(
  { context, sample: { folder, draft }, content, versionFor }: Assignment,
  answers: readonly Opinion[],
): Promise<Proposal> {
  const derived = deriveLabels(content, answers);
  const { sampleId, version: own } = content.manifest;
  // Above a draft's own, since that may reach the base branch between the two signatures.
  const version = versionFor({ sampleId, version: (draft && semverInc(own, 'patch')) ?? own });
  const manifest = Buffer.from(prettyJson({ ...derived.manifest, version }));
  // The ground truth comes last: until it is written, a draft is still a draft.
  const files = new Map([
    [`${folder.path}/${MANIFEST}`, manifest],
    [`${folder.path}/${GROUND_TRUTH}`, Buffer.from(prettyJson(derived.truth))],
  ]);
  const { snapshot } = context.workspace.head.dataset;
  const read: Snapshot['read'] = (entry, limit) => files.get(entry.path) ?? snapshot.read(entry, limit);
  return {
    files,
    sample: itemAt(await readSamples({ ...snapshot, read }, [{ ...folder, version, manifest }]), 0),
  };
}

export function writeLabels(root: string, { files }: Proposal): void {
  for (const [file, bytes] of files) writeWhole(resolve(root, file), [bytes]);
}
