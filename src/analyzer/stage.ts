import { copyFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { limitOf, nameIn } from '../dataset/reading-plan.js';
import { requestOf, type Labelled, type Sample } from '../dataset/sample.js';
import { GROUND_TRUTH, MANIFEST, SIGNATURES } from '../model/layout.js';
import { CannotRun } from '../model/problem.js';
import { readEach, type Entry, type Snapshot } from '../snapshot/snapshot.js';
import { prettyJson } from '../system/write-whole.js';

export interface Staged {
  sampleDir: string;
  request: string;
  output: string;
}

export type FindLfsObject = (oid: string) => string | undefined;

/** Lays out in `folder` all that an analyzer gets for one sample. No name or file there tells a label. */
export async function stageSample(
  snapshot: Snapshot,
  sample: Sample,
  { manifest, truth }: Labelled,
  folder: string,
  findLfsObject: FindLfsObject,
): Promise<Staged> {
  const staged = {
    sampleDir: join(folder, 'sample'),
    request: join(folder, 'request.json'),
    // Jelly, for one, refuses to write JSON under another ending.
    output: join(folder, 'output.json'),
  };
  mkdirSync(staged.sampleDir, { recursive: true });
  writeFileSync(staged.request, prettyJson(requestOf(truth)));
  // "positive" or "dead-code" would give the answer away.
  writeFileSync(
    join(staged.sampleDir, MANIFEST),
    prettyJson({ ...manifest, category: undefined, subcategory: undefined }),
  );

  const wanted = sample.folder.entries
    .map((entry) => ({ entry, name: nameIn(sample.folder, entry) }))
    .filter(({ name }) => name !== MANIFEST && name !== GROUND_TRUTH && !name.startsWith(SIGNATURES))
    .map(({ entry, name }) => ({ entry, limit: limitOf(name) }));
  await readEach(snapshot, wanted, (content, entry) => {
    if (!Buffer.isBuffer(content)) throw new CannotRun(`${entry.path} grew during the run.`, 'Run again.');
    const name = nameIn(sample.folder, entry);
    const copy = join(staged.sampleDir, name);
    mkdirSync(dirname(copy), { recursive: true });
    const lfsObject = sample.pointers.includes(name)
      ? findLfsObject(sample.digests.get(name) ?? '')
      : undefined;
    if (lfsObject) copyFileSync(lfsObject, copy);
    else writeFileSync(copy, content, { mode: modeOf(entry, snapshot.root) });
  });
  return staged;
}

function modeOf({ id, kind, path }: Entry, root: string): number {
  if (id === undefined) return statSync(resolve(root, path)).mode | 0o600;
  return kind === 'executable' ? 0o755 : 0o644;
}
