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

// Not packageurl-js, which builds a collator as it loads: that took a twentieth of every short run.
const PURL = /^pkg:\/*(?<name>[a-z][a-z\d.+-]*\/[^?#]+?)(?:(?<!\/)@(?<version>[^@?#]*))?(?:[?#]|$)/i;

function packageOf(purl: string): string {
  return (PURL.exec(purl)?.groups?.name ?? purl).replace('%40', '@').toLowerCase();
}

/** Empty where the package URL has no version. Throws if it is malformed. */
function versionOf(purl: string): string {
  const { name, version = '' } = PURL.exec(purl)?.groups ?? {};
  if (name === undefined) throw new URIError('No package URL');
  const isGo = /^golang\//i.test(decodeURIComponent(name));
  // Go writes v1.2.0, and its advisories 1.2.0.
  return decodeURIComponent(isGo ? version.replace(/^v/, '') : version);
}

function namesOtherVersion(a: string, b: string): boolean {
  if (a === b) return false;
  try {
    const [first, second] = [versionOf(a), versionOf(b)];
    return first !== '' && second !== '' && first !== second;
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
