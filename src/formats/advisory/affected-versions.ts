import semverCompare from 'semver/functions/compare.js';
import semverValid from 'semver/functions/valid.js';
import type { AffectedPackage, VersionRange } from './osv.js';

/** Other ecosystems agree with semantic versioning only on the leading numbers. */
const SEMANTIC_ECOSYSTEMS = ['npm', 'Go', 'crates.io'];

/** Of events at one version. */
const ORDER = ['fixed', 'introduced', 'last_affected'];

/** `undefined` where the versions follow an order that we do not know. */
export function isAffected(version: string, entries: readonly AffectedPackage[]): boolean | undefined {
  const answers = entries.flatMap(({ ecosystem, versions, ranges }) => {
    if (versions.some((listed) => compare(version, listed, false) === 0)) return true;
    // A range of commits says nothing about a version.
    const ordered = ranges.filter(({ type }) => type !== 'GIT');
    if (ordered.length === 0) return versions.length > 0 ? false : undefined;
    return ordered.map((range) => isInRange(version, range, ecosystem));
  });
  if (answers.includes(true)) return true;
  return answers.includes(undefined) ? undefined : false;
}

function isInRange(version: string, { type, events }: VersionRange, ecosystem: string): boolean | undefined {
  const isSemantic = type === 'SEMVER' || SEMANTIC_ECOSYSTEMS.includes(ecosystem);
  const steps = events.flatMap((event) => Object.entries(event)).map(([kind, at = '']) => ({ kind, at }));
  const isStart = ({ at }: { at: string }): boolean => at === '0';
  const later = steps.filter((step) => !isStart(step) && step.at !== '*');
  if (later.some(({ at }) => Number.isNaN(compare(version, at, isSemantic)))) return undefined;

  // The latest event that the version has passed decides.
  const passed = later
    .filter(({ kind, at }) => compare(version, at, isSemantic) >= (kind === 'last_affected' ? 1 : 0))
    .sort((a, b) => compare(a.at, b.at, isSemantic) || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  return (passed.at(-1) ?? steps.find(isStart))?.kind === 'introduced';
}

/** -1, 0 or 1, or NaN where the order is not known. 5.4 is 5.4.0. */
function compare(a: string, b: string, isSemantic: boolean): number {
  const [first, second] = [partsOf(a), partsOf(b)];
  if (!first || !second) return a === b ? 0 : NaN;
  for (let at = 0; at < Math.max(first.numbers.length, second.numbers.length); at++) {
    const order = Math.sign((first.numbers[at] ?? 0) - (second.numbers[at] ?? 0));
    if (order !== 0) return order;
  }
  if (first.rest === second.rest) return 0;
  const [left, right] = [semverValid(`0.0.0${first.rest}`), semverValid(`0.0.0${second.rest}`)];
  return isSemantic && left && right ? semverCompare(left, right) : NaN;
}

/** Nothing for a commit, or for a version with an epoch, which outweighs the numbers. */
function partsOf(version: string): { numbers: number[]; rest: string } | undefined {
  const [, numbers, rest = ''] = /^(?:v|go)?(\d+(?:\.\d+)*)([^:!]*)$/.exec(version) ?? [];
  if (numbers === undefined || /^\d*[a-f][\da-f]{6,}$/.test(version)) return undefined;
  // Go's own 1.21rc2 is 1.21.0-rc.2 in its advisories.
  return { numbers: numbers.split('.').map(Number), rest: rest.replace(/^(beta|rc)(\d+)$/, '-$1.$2') };
}
