import { setImmediate } from 'node:timers/promises';
import { concatenated } from '../model/collections.js';
import { ARTIFACTS, GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS, SIGNATURES } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { error, isError, type Problem } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import type { CallGraph } from '../reach/call-graph.js';
import { lfsPointerOid } from '../snapshot/lfs.js';
import type { Content, Entry, Snapshot, StoredFile, Wanted } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';
import { dataDigest } from './digest.js';
import { markedFolder, unsafePathProblem, type Folder } from './discover.js';
import type { Sample } from './sample.js';
import { validateSample } from './validate.js';

export interface LoadOptions {
  /** Whether to hash the data files and read the signatures. Scoring alone needs neither. */
  sealed: boolean;
  needsGraph: (language: string) => boolean;
}

const SAMPLES_BETWEEN_PAUSES = 100;
const DATA_LIMITS = new Map<string, number>([
  [MANIFEST, LIMITS.writtenFileBytes],
  [GROUND_TRUTH, LIMITS.writtenFileBytes],
  [GRAPH, LIMITS.toolOutputBytes],
  [RUNTIME_FACTS, LIMITS.toolOutputBytes],
]);

function isDataFile(name: string): boolean {
  return DATA_LIMITS.has(name);
}

export function nameIn(folder: Folder, entry: Entry): string {
  return entry.path.slice(folder.path.length + 1);
}

export function limitOf(name: string): number {
  return (
    DATA_LIMITS.get(name) ?? (name.startsWith(SIGNATURES) ? LIMITS.signatureBytes : LIMITS.artifactBytes)
  );
}

/** Reads and validates samples one after another. A graph lives only as long as the call to `use`. */
export async function loadSamples(
  snapshot: Snapshot,
  folders: readonly Folder[],
  options: LoadOptions,
  use: (sample: Sample, graph: CallGraph | undefined) => void,
): Promise<void> {
  const plans = folders.map((folder) => planReading(folder, snapshot.dataset, options.sealed));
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
      use(...finish(files, options));
    }
  } finally {
    await contents.close?.();
  }
}

interface SampleFile extends Wanted {
  name: string;
}

interface Plan {
  folder: Folder;
  wanted: SampleFile[];
  unread: Entry[];
  problems: Problem[];
}

function planReading(folder: Folder, dataset: string, sealed: boolean): Plan {
  const plan: Plan = { folder, wanted: [], unread: [], problems: [] };
  if (folder.entries.length > LIMITS.filesInSample) {
    const message = `The sample has ${plural(folder.entries.length, 'file')}; the limit is ${plural(LIMITS.filesInSample, 'file')}.`;
    const fix = 'Pack its artifacts into an archive.';
    return {
      ...plan,
      unread: folder.entries,
      problems: [error({ code: 'limit', file: folder.path, message, fix })],
    };
  }
  const nested = new Set<string>();
  for (const entry of folder.entries) {
    const name = nameIn(folder, entry);
    const unsafe = unsafePathProblem(entry, dataset === '.' ? '' : dataset);
    if (unsafe) {
      plan.problems.push(unsafe);
      plan.unread.push(entry);
    } else if (sealed || !name.startsWith(SIGNATURES))
      plan.wanted.push({ entry, limit: limitOf(name), name });

    const inner = name.startsWith(ARTIFACTS) ? undefined : markedFolder(name);
    if (inner !== undefined && nested.size < nested.add(inner).size) {
      const message = `The folder ${quote(inner)} is a sample inside the sample ${quote(folder.path)}.`;
      const fix = `Move it out, or below ${quote(ARTIFACTS)} if it is part of the program.`;
      plan.problems.push(error({ code: 'nested-sample', file: entry.path, line: 1, message, fix }));
    }
  }
  return plan;
}

/** Keeps a sample's data files and signatures, and of everything else only the digest. */
class SampleFiles {
  readonly data = new Map<string, Content>();
  readonly digests = new Map<string, string>();
  readonly unreadable = new Set<string>();
  readonly pointers: string[] = [];
  readonly signatures: StoredFile[] = [];

  constructor(
    readonly plan: Plan,
    private readonly sealed: boolean,
  ) {
    for (const entry of plan.unread) this.addUnreadable(entry);
  }

  add({ entry, name }: SampleFile, content: Content): void {
    if (name.startsWith(SIGNATURES)) this.signatures.push({ file: entry.path, content: detached(content) });
    else if (!Buffer.isBuffer(content)) {
      this.plan.problems.push(content);
      this.addUnreadable(entry);
    } else if (isDataFile(name)) {
      this.data.set(name, content);
      if (this.sealed) this.digests.set(name, dataDigest(content));
    } else {
      const oid = lfsPointerOid(content);
      if (oid) this.pointers.push(name);
      this.digests.set(name, oid ?? sha256(content));
    }
  }

  // What cannot be read still counts as content, so that changing or removing it is noticed.
  private addUnreadable(entry: Entry): void {
    const name = nameIn(this.plan.folder, entry);
    if (name.startsWith(SIGNATURES)) return;
    this.unreadable.add(name);
    this.digests.set(name, sha256(`${this.digests.get(name) ?? ''} unread ${entry.kind} ${entry.id ?? ''}`));
  }
}

// A signature outlives the graphs that share its read buffer.
function detached(content: Content): Content {
  return Buffer.isBuffer(content) ? Buffer.from(content) : content;
}

function finish(files: SampleFiles, { needsGraph }: LoadOptions): [Sample, CallGraph | undefined] {
  const { plan, data, digests, unreadable, pointers, signatures } = files;
  const { folder } = plan;
  const {
    identity,
    manifestSource,
    contested,
    labelled,
    graph,
    problems: found,
  } = validateSample({ path: folder.path, data, digests, unreadable }, needsGraph);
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
