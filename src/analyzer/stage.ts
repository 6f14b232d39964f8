import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isExecutable, manifestForAnalyzer } from '../dataset/input.js';
import type { ValidSample } from '../dataset/sample.js';
import { MANIFEST } from '../model/layout.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { sha256 } from '../system/sha256.js';
import { prettyJson } from '../system/write-whole.js';

export interface Staged {
  sampleDir: string;
  request: string;
  output: string;
}

/** Lays out in `folder` all that an analyzer gets for one sample, which is what its input key covers. */
export async function stageSample(sample: ValidSample, folder: string): Promise<Staged> {
  const staged = {
    sampleDir: join(folder, 'sample'),
    request: join(folder, 'request.json'),
    // Jelly, for one, refuses to write JSON under another ending.
    output: join(folder, 'output.json'),
  };
  mkdirSync(staged.sampleDir, { recursive: true });
  writeFileSync(staged.request, prettyJson(sample.labelled.request));
  writeFileSync(join(staged.sampleDir, MANIFEST), prettyJson(manifestForAnalyzer(sample.labelled.manifest)));

  for (const file of sample.inputs) {
    const { entry, lfsObject } = file;
    const copy = join(staged.sampleDir, file.name);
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
  return staged;
}
