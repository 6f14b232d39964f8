import { PackageURL } from 'packageurl-js';
import type { RuntimeRecord, TargetAnswer } from '../model/analysis.js';
import type { Bucket, LatticeState } from '../model/generated/ground-truth.js';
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
    const same = declared.filter((purl) => purl !== undefined && packageOf(purl) === packageOf(ran));
    return same.length > 0 && same.every((purl = '') => namesOtherVersion(ran, purl));
  });
  if (ranOtherVersion) return 'X';
  return record.hits > 0 ? 'RO' : 'RU';
}

function packageOf(purl: string): string {
  return purl
    .replace(/@[^@/]*$|(@[^@/?#]*)?[?#].*/, '')
    .replace('%40', '@')
    .toLowerCase();
}

function namesOtherVersion(a: string, b: string): boolean {
  if (a === b) return false;
  try {
    const [first, second] = [a, b].map((purl) => {
      const { type, version } = PackageURL.fromString(purl);
      // Go writes v1.2.0, and its advisories 1.2.0.
      return type === 'golang' ? version?.replace(/^v/, '') : version;
    });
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
