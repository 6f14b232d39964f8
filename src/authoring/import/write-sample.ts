import { statSync } from 'node:fs';
import { join } from 'node:path';
import { limitOf } from '../../dataset/sample-files.js';
import { isKeptInLfs } from '../../git/lfs.js';
import { tooLarge } from '../../model/limits.js';
import { CannotRun } from '../../model/problem.js';
import { quote, shellWord } from '../../model/text.js';
import { writeWhole } from '../../system/write-whole.js';
import { copyArtifacts, type Artifacts } from './artifacts.js';
import { replaceInSample } from './staging.js';

/** What `new` or `update` puts into a sample. */
export interface SampleChange {
  /** By their names in the sample. */
  data: ReadonlyMap<string, string | Iterable<string | Uint8Array>>;
  artifacts: Artifacts;
  isNew?: boolean;
}

const GITHUB_FILE_BYTES = 100 * 1024 * 1024;

/** Writes all of a change or none of it, and returns notices. */
export async function writeSample(
  folder: string,
  { data, artifacts, isNew }: SampleChange,
): Promise<string[]> {
  const names = isNew ? ['.'] : [...artifacts.replaced, ...data.keys()];
  replaceInSample(folder, names, (staged) => {
    copyArtifacts(artifacts, staged);
    for (const [name, content] of data) {
      writeWhole(join(staged, name), content);
      requireReadable(name, statSync(join(staged, name)).size);
    }
  });
  const notices: string[] = [];
  for (const name of [...data.keys(), ...artifacts.files.map(({ path }) => path)]) {
    const file = join(folder, name);
    if (statSync(file).size <= GITHUB_FILE_BYTES || (await isKeptInLfs(file))) continue;
    notices.push(
      `GitHub takes no file above 100 MiB, such as ${quote(name)}. Before you commit, put it in Git LFS: in the sample's folder, run git lfs track ${shellWord(name)}`,
    );
  }
  return notices;
}

function requireReadable(name: string, bytes: number): void {
  if (bytes <= limitOf(name)) return;
  throw new CannotRun(
    `${quote(name)} would be too large to read, even from Git LFS, so the sample was not written. ${tooLarge(name, bytes, limitOf(name)).message}`,
    'Keep the part that the sample is about, or commit no graph and let an analyzer in analyzers.json make it.',
  );
}
