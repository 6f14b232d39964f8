import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestForAnalyzer } from '../dataset/input.js';
import type { InputFile } from '../dataset/sample.js';
import { ARTIFACTS, MANIFEST } from '../model/layout.js';
import { writeInputs } from '../program/source.js';
import { prettyJson } from '../system/write-whole.js';
import type { Failure, Job } from './analyzer.js';
import { tellsWhatRan } from './fact-copies.js';

export interface Staged {
  sampleDir: string;
  request: string;
  output: string;
}

/** Lays out in `folder` all that an analyzer gets for one sample, which its input key covers. */
export async function stageSample(
  { sample, program }: Job,
  folder: string,
  withFacts: boolean,
): Promise<Staged | Failure> {
  const { inputs, labelled } = sample;
  const sampleDir = join(folder, 'sample');
  mkdirSync(sampleDir, { recursive: true });
  const failure = await program?.copyTo(join(sampleDir, ARTIFACTS));
  if (failure) return { ...failure, ofProgram: true };
  await writeInputs(
    sample,
    program ? inputs.filter(({ name }) => !name.startsWith(ARTIFACTS)) : inputs,
    sampleDir,
  );
  const handed = withFacts ? inputs : removeFacts(inputs, sampleDir);
  writeFileSync(join(sampleDir, MANIFEST), prettyJson(manifestForAnalyzer(labelled.manifest, handed)));
  const request = join(folder, 'request.json');
  writeFileSync(request, prettyJson(labelled.request));
  // Jelly, for one, refuses to write JSON under another ending.
  return { sampleDir, request, output: join(folder, 'output.json') };
}

/** Gives the files that stay. */
function removeFacts(files: readonly InputFile[], sampleDir: string): InputFile[] {
  return files.filter(({ name }) => {
    const path = join(sampleDir, name);
    // `prepare` may have removed it.
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile() || !tellsWhatRan(name, path)) return true;
    rmSync(path);
    return false;
  });
}
