import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { dataDigest } from '../../dataset/digest.js';
import type { Named } from '../../dataset/function-names.js';
import { readRuntimeFacts } from '../../formats/runtime-facts.js';
import type { GroundTruth, Target } from '../../model/generated/ground-truth.js';
import type { Manifest } from '../../model/generated/manifest.js';
import { GRAPH, isWithin, RUNTIME_FACTS } from '../../model/layout.js';
import { parsePurl } from '../../model/package-url.js';
import { bareName } from '../../model/text.js';
import { runtimeState } from '../../reach/evidence.js';
import * as lattice from '../../reach/lattice.js';
import { hashOf, type Artifacts } from './artifacts.js';
import type { Candidate } from './find-symbol.js';
import type { Moves } from './moves.js';

type Listed = NonNullable<Manifest['artifacts']>;

/** Every function that a ground truth names, once. */
export function namedIn({ targets, entryPoints }: GroundTruth): Candidate[] {
  const steps = targets.flatMap(({ expected }) => expected.path ?? []).map((symbolId) => ({ symbolId }));
  return [...new Map([...steps, ...entryPoints, ...targets].map((each) => [each.symbolId, each])).values()];
}

/** What changes in a sample's two documents. */
export interface Upgrade {
  moves: Moves;
  /** That of `--purl`. */
  purl?: string;
  /** By its old id, the package that a function of a prepared program lies in. */
  installed: ReadonlyMap<string, string | undefined>;
}

/** The same labels, under the ids that their functions have now. */
export function movedTruth(truth: GroundTruth, { moves, purl, installed }: Upgrade): GroundTruth {
  const idOf = (symbolId: string): string => moves.get(symbolId)?.symbolId ?? symbolId;
  const moved = <T extends Named>(label: T): T => {
    const now = moves.get(label.symbolId);
    if (!now) return label;
    const repeatsId = label.display === bareName(label.symbolId);
    return {
      ...label,
      symbolId: now.symbolId,
      display: now.display ?? (repeatsId ? bareName(now.symbolId) : label.display),
    };
  };
  return {
    ...truth,
    targets: withPurl(truth.targets, purl).map((target) => {
      const { expected } = target;
      return {
        ...moved(target),
        purl: installed.get(target.symbolId) ?? target.purl,
        expected: { ...expected, path: expected.path && expected.path.map(idOf) },
      };
    }),
    entryPoints: truth.entryPoints.map(moved),
    expectedGateDecisions: truth.expectedGateDecisions?.map((gate) => ({
      ...gate,
      targetSymbol: idOf(gate.targetSymbol),
    })),
  };
}

export function movedVulnerabilities(
  { vulnerabilities }: Manifest,
  { targets, expectedGateDecisions: gates = [] }: GroundTruth,
  { moves, purl, installed }: Upgrade,
): Manifest['vulnerabilities'] {
  const spellings = new Map(
    [...moves].flatMap(([from, { symbolId: to }]) => [
      [from, to] as const,
      [bareName(from), bareName(to)] as const,
    ]),
  );
  return withPurl(vulnerabilities, purl).map((each) => {
    // A package may be installed in two versions, so a vulnerability goes with its own targets.
    const gated = new Set(
      gates.filter(({ vulnId }) => vulnId === each.vulnId).map((gate) => gate.targetSymbol),
    );
    const namesakes = targets.filter((target) => target.purl === each.purl);
    const own = namesakes.find(({ symbolId }) => gated.has(symbolId)) ?? namesakes[0];
    return {
      ...each,
      purl: (own && installed.get(own.symbolId)) ?? each.purl,
      affectedSymbol: spellings.get(each.affectedSymbol ?? '') ?? each.affectedSymbol,
    };
  });
}

/** A new version replaces that of its own package. Where no package is named yet, it tags all. */
function withPurl<T extends { purl?: string }>(items: T[], purl: string | undefined): T[] {
  if (purl === undefined) return items;
  const isUntagged = items.every((item) => item.purl === undefined);
  const { name } = parsePurl(purl);
  return items.map((item) =>
    isUntagged || parsePurl(item.purl ?? '').name === name ? { ...item, purl } : item,
  );
}

/** The targets whose state says that they ran, did not or were not watched, where new runtime facts say otherwise. */
export function outdatedBy(facts: string, { targets }: GroundTruth): Target[] {
  const ids = new Set(targets.map(({ symbolId }) => symbolId));
  const records = readRuntimeFacts(RUNTIME_FACTS, Buffer.from(facts), ids).value;
  return targets.filter(({ symbolId, expected: { latticeState: state } }) => {
    // X fits any facts, and a draft has no state yet.
    if (state === 'X' || !(state in lattice.CONFIDENCE)) return false;
    return (
      runtimeState(records?.get(symbolId)) !==
      lattice.join(lattice.meet(state, 'RO'), lattice.meet(state, 'RU'))
    );
  });
}

/** The manifest's list once the new files are in, and the paths that it no longer has. */
export async function rehashed(
  before: Listed,
  folder: string,
  data: ReadonlyMap<string, Buffer>,
  { files: artifacts, replaced }: Artifacts,
): Promise<{ listed: Listed; dropped: string[] }> {
  const copied = new Map(artifacts.map(({ path, hash }) => [path, hash]));
  const hashAt = async (path: string): Promise<string | undefined> => {
    if (replaced.some((top) => isWithin(path, top))) return copied.get(path);
    const [file, bytes] = [join(folder, path), data.get(path)];
    if (!bytes && !existsSync(file)) return undefined;
    return [GRAPH, RUNTIME_FACTS].includes(path)
      ? `sha256:${dataDigest(bytes ?? readFileSync(file))}`
      : hashOf(file);
  };
  const [listed, dropped, seen]: [Listed, string[], Set<string>] = [[], [], new Set()];
  for (const entry of before) {
    const path = posix.normalize(entry.path.replaceAll('\\', '/'));
    // What lies outside the sample is not read. The check refuses its entry.
    const hash = path.startsWith('../') ? entry.hash : await hashAt(path);
    if (hash === undefined) dropped.push(path);
    else listed.push({ ...entry, hash });
    seen.add(path);
  }
  const added = artifacts.filter(({ path }) => !seen.has(path)).map(({ path, hash }) => ({ path, hash }));
  return { listed: [...listed, ...added], dropped };
}
