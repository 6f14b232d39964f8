import { statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { Request } from '../model/analysis.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import { ARTIFACTS } from '../model/layout.js';
import { compareText } from '../model/text.js';
import { locationOf } from '../reach/positions.js';
import { sha256 } from '../system/sha256.js';
import type { InputFile, ValidSample } from './sample.js';

/** Copies only the questions, field by field, so that no label can travel with them. */
export function requestOf({ vulnerabilities }: Manifest, truth: GroundTruth): Request {
  return {
    sampleId: truth.sampleId,
    entryPoints: truth.entryPoints.map(({ symbolId, display, phase, source }) => ({
      symbolId,
      display,
      phase,
      source,
    })),
    targets: truth.targets.map(({ symbolId, display, purl }) => ({
      symbolId,
      display,
      purl,
      location: locationOf(symbolId),
    })),
    gates: (truth.expectedGateDecisions ?? []).map(({ vulnId, targetSymbol, requestedStatus }) => ({
      vulnId,
      targetSymbol,
      requestedStatus,
    })),
    vulnerabilities: vulnerabilities.map(({ vulnId, aliases, purl, affectedSymbol }) => ({
      vulnId,
      aliases,
      purl,
      affectedSymbol,
    })),
  };
}

const LEFT_OUT = new Set(['version', 'category', 'subcategory', 'description', 'artifacts', 'program']);

/** Without what tells a label or changes with one, and without the hashes of files that are not `handed` over. */
export function manifestForAnalyzer(manifest: Manifest, handed: readonly InputFile[]): object {
  const names = new Set(handed.map(({ name }) => name));
  const artifacts = manifest.artifacts?.filter(({ path }) => names.has(posix.normalize(path))) ?? [];
  const { entry, prepare } = manifest.program ?? {};
  return {
    ...Object.fromEntries(Object.entries(manifest).filter(([key]) => !LEFT_OUT.has(key))),
    artifacts,
    program: { entry, prepare },
  };
}

const LABEL_FILE_NAME = /ground-truth|manifest\.json|^signatures\b/i;

/** Whether a file is a copy or a backup of one that holds labels. An artifact must also name its sample. */
export function holdsLabels(name: string, bytes: Buffer, sampleId = ''): boolean {
  const has = (...words: string[]): boolean => words.every((word) => bytes.includes(word));
  const isArtifact = name.startsWith(ARTIFACTS);
  if (isArtifact ? !has(sampleId) : LABEL_FILE_NAME.test(name)) return !isArtifact;
  return has('"symbolId"', '"reasoning"') || has('"sampleId"', '"category"');
}

export function isExecutable({ entry }: InputFile, root: string): boolean {
  if (entry.id !== undefined) return entry.kind === 'executable';
  return (statSync(resolve(root, entry.path)).mode & 0o100) !== 0;
}

/** Differs when an analyzer would be handed something else, and when the facts do, of which its evidence also speaks. */
export function inputKeyOf({ labelled: { request, manifest }, inputs, root }: ValidSample): string {
  const files = inputs
    .toSorted((a, b) => compareText(a.name, b.name))
    .map((file) => [file.name, file.digest, isExecutable(file, root)]);
  return sha256(JSON.stringify([request, manifestForAnalyzer(manifest, inputs), files]));
}
