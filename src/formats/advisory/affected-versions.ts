import semverCompare from 'semver/functions/compare.js';
import semverParse from 'semver/functions/parse.js';
import type { AffectedPackage, VersionRange } from './osv.js';

/** Other ecosystems agree with semantic versioning only on plain releases. */
const SEMANTIC_ECOSYSTEMS = ['npm', 'Go', 'crates.io'];

/** Of events at one version. */
const ORDER = ['fixed', 'introduced', 'last_affected'];

/** `undefined` where the versions follow an order that we do not know. */
export function isAffected(version: string, entries: readonly AffectedPackage[]): boolean | undefined {
  const plain = version.replace(/^(v|go)(?=\d)/, '');
  const answers = entries.flatMap(({ ecosystem, versions, ranges }) => {
    if (versions.includes(version) || versions.includes(plain)) return true;
    // A range of commits says nothing about a version.
    const ordered = ranges.filter(({ type }) => type !== 'GIT');
    if (ordered.length === 0) return versions.length > 0 ? false : undefined;
    return ordered.map((range) => isInRange(plain, range, ecosystem));
  });
  if (answers.includes(true)) return true;
  return answers.includes(undefined) ? undefined : false;
}

function isInRange(version: string, { type, events }: VersionRange, ecosystem: string): boolean | undefined {
  const isSemantic = type === 'SEMVER' || SEMANTIC_ECOSYSTEMS.includes(ecosystem);
  const isComparable = (text: string): boolean => {
    const parsed = semverParse(text);
    return parsed !== null && (isSemantic || parsed.prerelease.length + parsed.build.length === 0);
  };
  const steps = events.flatMap((event) => Object.entries(event)).map(([kind, at = '']) => ({ kind, at }));
  const isStart = ({ at }: { at: string }): boolean => at === '0';
  const later = steps.filter((step) => !isStart(step) && step.at !== '*');
  if (![version, ...later.map(({ at }) => at)].every(isComparable)) return undefined;

  // The latest event that the version has passed decides.
  const passed = later
    .filter(({ kind, at }) => semverCompare(version, at) >= (kind === 'last_affected' ? 1 : 0))
    .sort((a, b) => semverCompare(a.at, b.at) || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  return (passed.at(-1) ?? steps.find(isStart))?.kind === 'introduced';
}
