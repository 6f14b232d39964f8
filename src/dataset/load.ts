import { setImmediate } from 'node:timers/promises';
import { concatenated } from '../model/collections.js';
import { isError } from '../model/problem.js';
import type { CallGraph } from '../reach/call-graph.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Folder } from './folder.js';
import { planReading } from './reading-plan.js';
import { SampleFiles } from './sample-files.js';
import type { Sample } from './sample.js';
import { validateSample, type ReadyGraph } from './validate.js';

export interface LoadOptions {
  /** Whether to hash the data files and read the signatures. Scoring alone needs neither. */
  sealed: boolean;
  needsGraph: (language: string) => boolean;
}

const SAMPLES_BETWEEN_PAUSES = 100;

/** Reads and validates samples one after another. A graph lives only as long as the call to `use`. */
export async function loadSamples(
  snapshot: Snapshot,
  folders: readonly Folder[],
  options: LoadOptions,
  use: (sample: Sample, graph: CallGraph | undefined) => void,
): Promise<void> {
  const { dataset } = snapshot;
  const plans = folders.map((folder) => planReading(folder, dataset, options.sealed));
  const contents = snapshot.read(concatenated(plans, ({ wanted }) => wanted));
  try {
    for (const [index, plan] of plans.entries()) {
      // Reading the disk never waits, and an interrupt is handled only when something does.
      if (index % SAMPLES_BETWEEN_PAUSES === SAMPLES_BETWEEN_PAUSES - 1) await setImmediate();
      const files = new SampleFiles(plan, options.sealed);
      for (const file of plan.wanted) {
        const next = contents.next();
        files.add(file, next instanceof Promise ? await next : next);
      }
      use(...finish(files, options, undefined));
    }
  } finally {
    await contents.close?.();
  }
}

function finish(
  files: SampleFiles,
  { needsGraph }: LoadOptions,
  ready: ReadyGraph | undefined,
): [Sample, CallGraph | undefined] {
  const { plan, data, digests, unreadable, pointers, signatures } = files;
  const { folder } = plan;
  const {
    identity,
    manifestSource,
    contested,
    labelled,
    graph,
    problems: found,
  } = validateSample({ path: folder.path, data, ready, digests, unreadable }, needsGraph);
  const { sampleId, version, language } = identity;
  const problems = plan.problems.concat(found).map((problem) => ({ ...problem, sampleId }));
  const isValid = !problems.some(isError);
  const sample: Sample = {
    sampleId,
    version,
    language,
    folder,
    manifestSource,
    contested,
    digests,
    pointers,
    signatures,
    problems,
    labelled: isValid ? labelled : undefined,
  };
  return [sample, isValid ? graph : undefined];
}
