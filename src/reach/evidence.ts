import type { RuntimeRecord, TargetAnswer } from '../model/analysis.js';
import type { Bucket, LatticeState } from '../model/generated/ground-truth.js';
import { parsePurl } from '../model/package-url.js';
import { join, REACHABLE } from './lattice.js';

const DIRECT_PATH_NODES = 3;

/** `declared` are packages that the sample names. They tell the analyzed version where the graph's nodes do not. */
export function runtimeState(
  record: RuntimeRecord | undefined,
  nodePurls: readonly string[] = [],
  ...declared: (string | undefined)[]
): LatticeState {
  if (!record) return 'U';
  const ranOtherVersion = record.purls.some((ran) => {
    if (nodePurls.length > 0) return nodePurls.some((analyzed) => namesOtherVersion(ran, analyzed));
    const same = declared.filter((purl) => purl !== undefined && isSamePackage(purl, ran));
    return same.length > 0 && same.every((purl = '') => namesOtherVersion(ran, purl));
  });
  if (ranOtherVersion) return 'X';
  return record.hits > 0 ? 'RO' : 'RU';
}

function isSamePackage(a: string, b: string): boolean {
  if (a === b) return true;
  const [first, second] = [parsePurl(a), parsePurl(b)];
  return first.name !== undefined && first.type === second.type && first.name === second.name;
}

function namesOtherVersion(a: string, b: string): boolean {
  if (a === b) return false;
  const parsed = [parsePurl(a), parsePurl(b)];
  // Two different package URLs that cannot be compared confirm nothing.
  if (parsed.some(({ name }) => name === undefined)) return true;
  // Go writes v1.2.0, and its advisories 1.2.0.
  const [first, second] = parsed.map(({ type, version }) =>
    type === 'golang' ? version?.replace(/^v/, '') : version,
  );
  return Boolean(first) && Boolean(second) && first !== second;
}

export function combineEvidence(
  staticState: TargetAnswer['staticState'],
  record: RuntimeRecord | undefined,
  nodePurls: readonly string[] = [],
  targetPurl?: string,
): Pick<TargetAnswer, 'latticeState' | 'reachable'> {
  const latticeState = join(staticState, runtimeState(record, nodePurls, targetPurl));
  const reachable = latticeState === 'X' ? staticState === 'SR' || wasHit(record) : REACHABLE[latticeState];
  return { latticeState, reachable };
}

function wasHit(record: RuntimeRecord | undefined): boolean {
  return record !== undefined && record.hits > 0;
}

export function bucketOf(
  reachable: boolean | null,
  isEntryPoint: boolean,
  pathLength: number | null,
  record: RuntimeRecord | undefined,
): Bucket {
  if (reachable === false) return 'unreachable';
  if (isEntryPoint) return 'entrypoint';
  if (pathLength !== null && pathLength <= DIRECT_PATH_NODES) return 'direct';
  return wasHit(record) ? 'runtime' : 'unknown';
}
