import type { Source } from '../json/positions.js';
import type { GraphEvidence, Request, RuntimeFacts } from '../model/analysis.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Problem } from '../model/problem.js';
import type { Content, Entry, StoredFile } from '../snapshot/snapshot.js';
import type { Folder, Identity } from './discover.js';
import type { CommittedGraph } from './graph-file.js';

/** The SHA-256 of each content file, by its name in the sample. */
export type Digests = ReadonlyMap<string, string>;

/** A file of which an analyzer gets a copy. */
export interface InputFile {
  name: string;
  entry: Entry;
  /** Of the very bytes in the copy. */
  digest: string;
  /** The downloaded file that stands in for a Git LFS pointer. */
  lfsObject?: string;
}

/** What a valid sample says. */
export interface Labelled {
  manifest: Manifest;
  truth: GroundTruth;
  truthSource: Source;
  request: Request;
  /** Of the targets, and of every function that ran. Absent where the sample has no runtime evidence. */
  facts?: RuntimeFacts;
  /** What the committed graph shows. The graph is not kept: memory follows the largest sample, not their sum. */
  committed?: GraphEvidence;
  /** The graph's digest without its omitsUnreachable line, which no opinion depends on. */
  unmarkedGraphDigest?: string;
}

/** Its category, and the labels of its open targets, are placeholders. */
export interface Draft extends Labelled {
  open: ReadonlySet<string>;
}

/** What is known of a sample whatever its state. None of it tells a label. */
interface Listed extends Identity {
  folder: Pick<Folder, 'path' | keyof Identity>;
  problems: Problem[];
}

/** A sample's files. */
interface Stored extends Listed {
  folder: Folder;
  manifestSource: Source;
  /** By its category or an X label. */
  contested: boolean;
  /** By its subcategory or its runtime facts. This binds only a change to the sample, so that stored ones stay valid. */
  contestedIfChanged: boolean;
  /** What people sign. */
  contentDigests: Digests;
  signatures: readonly StoredFile[];
  /** What an analyzer sees, beside the request and the manifest. */
  inputs: readonly InputFile[];
  /** The folder on the disk that the entries' paths start from. */
  root: string;
  read: (entry: Entry) => Content | Promise<Content>;
  /** Reads the committed graph again. */
  graph: () => Promise<CommittedGraph | undefined>;
}

export type ValidSample = Stored & { state: 'labelled'; labelled: Labelled; draft?: never };
/** Nothing is wrong but that labels are still to be written. */
type DraftSample = Stored & { state: 'draft'; labelled?: never; draft: Draft };
type InvalidSample = Stored & { state: 'invalid'; labelled?: never; draft?: never };
/** It waits for opinions, and holds no file, so that no caller can give away a label or an opinion. */
type WithheldSample = Listed & { state: 'withheld'; labelled?: never; draft?: never };

export type UnsealedSample = ValidSample | DraftSample | InvalidSample;
export type Sample = UnsealedSample | WithheldSample;

export function isValid(sample: Sample | undefined): sample is ValidSample {
  return sample?.state === 'labelled';
}

/** Whether it waits for annotators, and so is not scored. */
export function isWaiting({ state }: Sample): boolean {
  return state === 'draft' || state === 'withheld';
}

export function withheldSample(
  { sampleId, language, folder: { path } }: Sample,
  problems: Problem[],
): Sample {
  return { state: 'withheld', sampleId, language, folder: { path, sampleId, language }, problems };
}

/** What a sample asks of an annotator, if it is sound enough to be asked. */
export function questionsOf({ labelled, draft }: Sample): Labelled | undefined {
  return labelled ?? draft;
}

/** Its id, or its path where the id cannot be read. */
export function nameOf({ sampleId, folder }: Sample): string {
  return sampleId ?? folder.path;
}

/** The names of the files in which two contents differ. */
export function differingFiles(a: Digests, b: Digests): string[] {
  if (a === b) return [];
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name)).sort();
}

export function haveSameContent(a: UnsealedSample, b: UnsealedSample): boolean {
  return differingFiles(a.contentDigests, b.contentDigests).length === 0;
}
