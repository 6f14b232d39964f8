import type { Source } from '../json/positions.js';
import type { Request, RuntimeFacts } from '../model/analysis.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Problem } from '../model/problem.js';
import type { StoredFile } from '../snapshot/snapshot.js';
import type { Folder } from './folder.js';
import type { Identity } from './identity.js';

/** The SHA-256 of each content file, by its name in the sample. */
export type Digests = ReadonlyMap<string, string>;

/** What a valid sample says. Its graph is not kept: memory follows the largest sample, not their sum. */
export interface Labelled {
  manifest: Manifest;
  truth: GroundTruth;
  truthSource: Source;
  /** Absent where the sample has no runtime evidence. */
  facts?: RuntimeFacts;
}

export interface Sample extends Identity {
  folder: Folder;
  manifestSource: Source;
  contested: boolean;
  digests: Digests;
  /** The content files that are Git LFS pointers. */
  pointers: readonly string[];
  signatures: readonly StoredFile[];
  problems: Problem[];
  /** Absent where the sample is invalid. */
  labelled?: Labelled;
}

/** Its id, or its path where the id cannot be read. */
export function nameOf({ sampleId, folder }: Sample): string {
  return sampleId ?? folder.path;
}

/** The names of the files in which two contents differ. */
export function differingFiles(a: Digests, b: Digests): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name)).sort();
}

/** Copies only the questions, field by field, so that no label can travel with them. */
export function requestOf(truth: GroundTruth): Request {
  return {
    sampleId: truth.sampleId,
    entryPoints: truth.entryPoints.map(({ symbolId, display, phase, source }) => ({
      symbolId,
      display,
      phase,
      source,
    })),
    targets: truth.targets.map(({ symbolId, display, purl }) => ({ symbolId, display, purl })),
    gates: (truth.expectedGateDecisions ?? []).map(({ vulnId, targetSymbol, requestedStatus }) => ({
      vulnId,
      targetSymbol,
      requestedStatus,
    })),
  };
}
