import { resolve } from 'node:path';
import {
  ARTIFACTS,
  GRAPH,
  GROUND_TRUTH,
  MANIFEST,
  markedFolder,
  RUNTIME_FACTS,
  SIGNATURES,
} from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { error, type Problem } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { lfsOidOf, lfsPointerOid, type FindLfsObject } from '../snapshot/lfs.js';
import type { Content, Entry, Snapshot, StoredFile } from '../snapshot/snapshot.js';
import { readLimited } from '../system/read-limited.js';
import { sha256 } from '../system/sha256.js';
import { dataDigest } from './digest.js';
import { nameIn, unsafePathProblem, type Folder } from './discover.js';
import { holdsLabels } from './input.js';
import type { InputFile } from './sample.js';

/** A sample's data files and signatures, and of everything else only the digest. */
export interface SampleFiles {
  path: string;
  /** The four data files. A tool's is taken out as it is parsed, so that its bytes can be freed. */
  data: Map<string, Content>;
  digests: Map<string, string>;
  /** Files that are there, but of which another problem already speaks. */
  unreadable: Set<string>;
  inputs: InputFile[];
  signatures: StoredFile[];
  problems: Problem[];
}

const DATA_LIMITS = new Map<string, number>([
  [MANIFEST, LIMITS.writtenFileBytes],
  [GROUND_TRUTH, LIMITS.writtenFileBytes],
  [GRAPH, LIMITS.toolOutputBytes],
  [RUNTIME_FACTS, LIMITS.toolOutputBytes],
]);

export function limitOf(name: string): number {
  return (
    DATA_LIMITS.get(name) ?? (name.startsWith(SIGNATURES) ? LIMITS.signatureBytes : LIMITS.artifactBytes)
  );
}

export async function readSampleFiles(
  snapshot: Snapshot,
  folder: Folder,
  findLfsObject: FindLfsObject,
): Promise<SampleFiles> {
  const excess = tooManyFiles(folder);
  const files: SampleFiles = {
    path: folder.path,
    data: new Map(),
    digests: new Map(),
    unreadable: new Set(),
    inputs: [],
    signatures: [],
    problems: excess ? [excess] : nestedSamples(folder),
  };
  for (const entry of folder.entries) {
    const name = nameIn(folder, entry);
    const refusal = excess ?? unsafePathProblem(entry, snapshot.dataset === '.' ? '' : snapshot.dataset);
    const content =
      refusal ??
      (name === MANIFEST ? folder.manifest : undefined) ??
      (await snapshot.read(entry, limitOf(name)));
    const large = refusal || Buffer.isBuffer(content) ? undefined : await largeLfsFile(snapshot, entry, name);
    if (!refusal && name.startsWith(SIGNATURES)) files.signatures.push({ file: entry.path, content });
    else if (large) {
      files.digests.set(name, large.digest);
      files.inputs.push(large);
    } else if (!Buffer.isBuffer(content)) {
      if (content !== excess) files.problems.push(content);
      if (name.startsWith(SIGNATURES)) continue;
      // What cannot be read still counts as content, so that changing or removing it is noticed.
      files.unreadable.add(name);
      files.digests.set(name, unreadDigest(entry, files.digests.get(name)));
    } else if (name === GRAPH || name === RUNTIME_FACTS) {
      await addToolFile(files, { name, entry }, content, findLfsObject);
    } else if (DATA_LIMITS.has(name)) {
      files.data.set(name, content);
      files.digests.set(name, dataDigest(content));
    } else {
      const [digest, oid] = [sha256(content), lfsPointerOid(content)];
      const lfsObject = oid && (await findLfsObject(oid));
      files.digests.set(name, oid ?? digest);
      if (!holdsLabels(name, content, folder.sampleId))
        files.inputs.push({ name, entry, lfsObject, digest: lfsObject ? oid : digest });
    }
  }
  return files;
}

/** The graph or the runtime facts. Where Git LFS keeps them, what it has downloaded stands in for the pointer. */
async function addToolFile(
  files: SampleFiles,
  file: Pick<InputFile, 'name' | 'entry'>,
  stored: Buffer,
  findLfsObject: FindLfsObject,
): Promise<void> {
  const { name, entry } = file;
  const oid = lfsPointerOid(stored);
  const lfsObject = oid && (await findLfsObject(oid));
  const downloaded = lfsObject ? readLimited(lfsObject, limitOf(name), entry.path) : undefined;
  const content = oid === undefined ? stored : (downloaded ?? notDownloaded(entry.path));
  if (Buffer.isBuffer(content)) {
    const digest = dataDigest(content);
    files.data.set(name, content);
    files.digests.set(name, digest);
    files.inputs.push({ ...file, lfsObject, digest: content.includes('\r') ? sha256(content) : digest });
  } else {
    files.problems.push(content);
    files.unreadable.add(name);
    files.digests.set(name, oid ?? '');
  }
}

function notDownloaded(file: string): Problem {
  const message = 'The file is kept in Git LFS, and has not been downloaded.';
  const fix = `Run ${quote('git lfs pull')}. In a workflow, give actions/checkout ${quote('lfs: true')}.`;
  return error({ code: 'file-missing', file, line: 1, message, fix });
}

/** An artifact on the disk may be past the limit if Git LFS keeps it. */
async function largeLfsFile({ root }: Snapshot, entry: Entry, name: string): Promise<InputFile | undefined> {
  if (entry.id !== undefined || limitOf(name) !== LIMITS.artifactBytes) return undefined;
  const lfsObject = resolve(root, entry.path);
  const digest = await lfsOidOf(lfsObject);
  return digest === undefined ? undefined : { name, entry, lfsObject, digest };
}

/** Names that are not UTF-8 can collide, so the digest of a namesake goes into it. */
function unreadDigest({ kind, id = '' }: Entry, namesake = ''): string {
  return sha256(`${namesake} unread ${kind} ${id}`);
}

function tooManyFiles({ entries, path }: Folder): Problem | undefined {
  if (entries.length <= LIMITS.filesInSample) return undefined;
  const message = `The sample has ${plural(entries.length, 'file')}; the limit is ${plural(LIMITS.filesInSample, 'file')}.`;
  return error({ code: 'limit', file: path, message, fix: 'Pack its artifacts into an archive.' });
}

function nestedSamples(folder: Folder): Problem[] {
  const nested = new Map<string, Problem>();
  for (const entry of folder.entries) {
    const name = nameIn(folder, entry);
    const inner = name.startsWith(ARTIFACTS) ? undefined : markedFolder(name);
    if (inner === undefined || nested.has(inner)) continue;
    const message = `The folder ${quote(inner)} is a sample inside the sample ${quote(folder.path)}.`;
    const fix = `Move it out, or below ${quote(ARTIFACTS)} if it is part of the program.`;
    nested.set(inner, error({ code: 'nested-sample', file: entry.path, line: 1, message, fix }));
  }
  return [...nested.values()];
}
