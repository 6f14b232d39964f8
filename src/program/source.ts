import { chmodSync, copyFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isExecutable } from '../dataset/input.js';
import { questionsOf, type InputFile, type UnsealedSample } from '../dataset/sample.js';
import { ARTIFACTS } from '../model/layout.js';
import { CannotRun } from '../model/problem.js';
import { compareText, quote } from '../model/text.js';
import { sha256 } from '../system/sha256.js';

/** A program before it is prepared. */
export interface ProgramSource {
  /** Two sources with one key give the same prepared program. */
  key: string;
  prepare?: string;
  writeTo: (folder: string) => void | Promise<void>;
}

/** What a sample has in artifacts/. */
export function sourceOfSample(sample: UnsealedSample): ProgramSource {
  const prepare = questionsOf(sample)?.manifest.program?.prepare;
  const files = sample.inputs
    .filter(({ name }) => name.startsWith(ARTIFACTS))
    .map((file) => ({ ...file, name: file.name.slice(ARTIFACTS.length) }))
    .sort((a, b) => compareText(a.name, b.name));
  const content = files.map((file) => [file.name, file.digest, isExecutable(file, sample.root)]);
  return {
    key: sha256(JSON.stringify([prepare, content])),
    prepare,
    writeTo: (folder) => writeInputs(sample, files, folder),
  };
}

/** Files that are in no sample yet, by their names from `root`. */
export function sourceOnDisk(root: string, names: readonly string[], prepare?: string): ProgramSource {
  return {
    key: sha256(JSON.stringify([prepare, root, names])),
    prepare,
    writeTo(folder) {
      for (const name of names) {
        const [original, copy] = [join(root, name), join(folder, name)];
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(original, copy);
        chmodSync(copy, statSync(original).mode & 0o100 ? 0o755 : 0o644);
      }
    },
  };
}

/** Writes a copy of each file of a sample below `folder`. */
export async function writeInputs(
  sample: UnsealedSample,
  files: readonly InputFile[],
  folder: string,
): Promise<void> {
  for (const file of files) {
    const { entry, lfsObject } = file;
    const copy = join(folder, file.name);
    mkdirSync(dirname(copy), { recursive: true });
    if (lfsObject) copyFileSync(lfsObject, copy);
    else {
      const content = await sample.read(entry);
      if (!Buffer.isBuffer(content) || (entry.id === undefined && sha256(content) !== file.digest))
        throw new CannotRun(`${quote(entry.path)} changed during the run.`, 'Run again.');
      writeFileSync(copy, content);
    }
    chmodSync(copy, isExecutable(file, sample.root) ? 0o755 : 0o644);
  }
}
