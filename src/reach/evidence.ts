import { PackageURL } from 'packageurl-js';
import type { RuntimeRecord, TargetAnswer } from '../model/analysis.js';
import type { Bucket, LatticeState } from '../model/generated/ground-truth.js';
import { join, REACHABLE } from './lattice.js';

const DIRECT_PATH_NODES = 3;

function runtimeState(record: RuntimeRecord | undefined, nodePurls: readonly string[]): LatticeState {
  if (!record) return 'U';
  if (nodePurls.some((analyzed) => record.purls.some((ran) => namesOtherVersion(ran, analyzed)))) return 'X';
  return record.hits > 0 ? 'RO' : 'RU';
}

function namesOtherVersion(a: string, b: string): boolean {
  if (a === b) return false;
  try {
    const [first, second] = [a, b].map((purl) => PackageURL.fromString(purl).version);
    return Boolean(first) && Boolean(second) && first !== second;
  } catch {
    // Two different package URLs that cannot be compared confirm nothing.
    return true;
  }
}

export function combineEvidence(
  staticState: TargetAnswer['staticState'],
  record: RuntimeRecord | undefined,
  nodePurls: readonly string[] = [],
): Pick<TargetAnswer, 'latticeState' | 'reachable'> {
  const latticeState = join(staticState, runtimeState(record, nodePurls));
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
