import { setImmediate } from 'node:timers/promises';
import { locate } from '../json/positions.js';
import { GRAPH } from '../model/layout.js';
import { isError, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { lfsStore } from '../snapshot/lfs.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { readLimited } from '../system/read-limited.js';
import { nameIn, type Dataset, type Folder } from './discover.js';
import { draftProblem } from './draft.js';
import { readGraphFile } from './graph-file.js';
import { limitOf, readSampleFiles, type SampleFiles } from './sample-files.js';
import type { UnsealedSample } from './sample.js';
import { missingFile, validateSample } from './validate.js';

/** Whether no external analyzer takes a language, so that its samples must commit a graph. */
export type NeedsGraph = (language: string) => boolean;

const SAMPLES_BETWEEN_PAUSES = 100;

/** Reads and validates samples by themselves, one after another. */
export async function readSamples(snapshot: Snapshot, folders: readonly Folder[]): Promise<UnsealedSample[]> {
  const findLfsObject = lfsStore(snapshot.root);
  const samples: UnsealedSample[] = [];
  for (const folder of folders) {
    samples.push(sampleOf(snapshot, folder, await readSampleFiles(snapshot, folder, findLfsObject)));
    // Reading the disk never waits, and an interrupt is handled only when something does.
    if (samples.length % SAMPLES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return samples;
}

function sampleOf(snapshot: Snapshot, folder: Folder, files: SampleFiles): UnsealedSample {
  const { sampleId, version, language } = folder;
  const { inputs, signatures, digests: contentDigests } = files;
  const {
    open,
    labelled,
    manifestSource,
    contested,
    contestedIfChanged,
    problems: inFiles,
  } = validateSample(files);
  const found = files.problems.concat(inFiles);
  const sound = found.some(isError) ? undefined : labelled;
  const isDraft = open.size > 0;
  const problems = found
    .concat(isDraft ? draftProblem(folder.path, open) : [])
    .map((problem) => ({ ...problem, sampleId }));
  const read: UnsealedSample['read'] = (entry) => snapshot.read(entry, limitOf(nameIn(folder, entry)));
  const graph: UnsealedSample['graph'] = async () => {
    const { entry, lfsObject } = inputs.find(({ name }) => name === GRAPH) ?? {};
    if (!entry) return undefined;
    const content = lfsObject ? readLimited(lfsObject, limitOf(GRAPH)) : await read(entry);
    return readGraphFile(entry.path, content).value;
  };
  const stored = {
    sampleId,
    version,
    language,
    folder,
    contentDigests,
    signatures,
    inputs,
    root: snapshot.root,
    read,
    graph,
    manifestSource,
    contested,
    contestedIfChanged,
    problems,
  };
  if (!sound) return { ...stored, state: 'invalid' };
  return isDraft
    ? { ...stored, state: 'draft', draft: { ...sound, open } }
    : { ...stored, state: 'labelled', labelled: sound };
}

/** The sample as it stands in a dataset: invalid if its id is a duplicate, or if it lacks a graph that it needs. */
export function inDataset(
  sample: UnsealedSample,
  { duplicates }: Dataset,
  needsGraph: NeedsGraph,
): UnsealedSample {
  const { sampleId, folder, contentDigests, language = '' } = sample;
  const problems: Problem[] = [];
  if (!contentDigests.has(GRAPH) && needsGraph(language)) {
    const fix = `Make it with ${quote('reach-groundtruth import')}, or name an analyzer for the language in analyzers.json.`;
    problems.push({ ...missingFile(folder.path, GRAPH, contentDigests, fix), sampleId });
  }
  const other = duplicates.get(folder);
  if (other) {
    const message = `The id ${quote(sampleId ?? '')} is also claimed by ${quote(other.path)}.`;
    const fix = 'Give the newer sample an id of its own, in both of its files.';
    problems.push(
      ...locate(sample.manifestSource, [
        { code: 'duplicate-sample-id', at: ['sampleId'], sampleId, message, fix },
      ]),
    );
  }
  return problems.length === 0
    ? sample
    : {
        ...sample,
        state: 'invalid',
        labelled: undefined,
        draft: undefined,
        problems: sample.problems.concat(problems),
      };
}
