import type { Datasets } from '../../dataset/change.js';
import { looseEntriesBelow, pathIn, type Dataset } from '../../dataset/discover.js';
import { locate } from '../../json/positions.js';
import type { SignatureNeed } from '../../model/generated/report.js';
import { isWithin, ROSTER, ROSTER_SIGNATURES } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { asWarning, error, warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { countQuorum, describeSigners, type Quorum, type Rules } from '../../signing/quorum.js';
import { readRoster, type Keyring, type Roster } from '../../signing/roster.js';
import { rosterStatement, verifySignatures, type VerifiedSignature } from '../../signing/statement.js';
import { readFiles } from '../../snapshot/snapshot.js';

export interface RosterReview {
  /** The roster that counts in this run: base's or, where there is none, head's. */
  ruling?: Roster;
  /** Whose signatures count in this run. */
  keyring: Keyring;
  /** Whether new labels need two opinions. A change that names its own signers is not held to it. */
  blind: boolean;
  /** Head's. */
  proposed?: Roster;
  /** Absent unless the change replaces base's roster. */
  change?: RosterChange;
  /** Base has no roster, so the change names its own signers. */
  selfEnrolled: boolean;
  problems: Problem[];
}

interface RosterChange {
  /** Whose signatures will count once it is merged. */
  keyring: Keyring;
  signatures: VerifiedSignature[];
  /** What no signature can fix. */
  obstacles: Problem[];
  problems: Problem[];
  need?: SignatureNeed;
}

export const ROSTER_RULES: Rules = { contested: false, retiredKeysCount: false };

export async function reviewRoster({ head, base }: Datasets, changesSamples: boolean): Promise<RosterReview> {
  const file = pathIn(head.dataset, ROSTER);
  const [proposed, ruling] = await Promise.all([readRoster(head.dataset), base && readRoster(base.tip)]);
  const hidden = base?.tip.problems.find((problem) => isWithin(file, problem.file ?? ''));
  if (hidden) {
    const message = `The roster of the base branch cannot be read: ${hidden.message}`;
    const fix = 'Replace it with the real files, in a change that an administrator merges.';
    const problems = [error({ code: 'roster', file, line: 1, message, fix })];
    return { keyring: new Map(), blind: false, proposed, selfEnrolled: false, problems };
  }
  if (!base || !ruling) return ownRoster(proposed, file, base !== undefined, changesSamples);

  const atBranch = base.tip === base.dataset ? ruling : await readRoster(base.dataset);
  const isChanged = proposed?.digest !== atBranch?.digest && proposed?.digest !== ruling.digest;
  const change = isChanged && proposed ? await reviewChange(ruling, proposed, head.dataset) : undefined;
  const problems = [...(change?.problems ?? [])];
  if (isChanged && !proposed) {
    const fix = 'Restore it. Without it no signature can be checked.';
    problems.push(error({ code: 'roster', file, line: 1, message: 'The change deletes the roster.', fix }));
  }
  const isRepaired = isChanged && problems.length === 0;
  for (const problem of ruling.problems) {
    const fix =
      'Fix it in a change that two of its people sign. If it has no two, an administrator must merge that change.';
    const atBase = { ...problem, message: `In the roster of the base branch: ${problem.message}`, fix };
    problems.push(isRepaired ? asWarning(atBase) : atBase);
  }
  return {
    ruling,
    keyring: ruling.keys,
    blind: ruling.blind,
    proposed,
    change,
    selfEnrolled: false,
    problems,
  };
}

function ownRoster(
  roster: Roster | undefined,
  file: string,
  hasBase: boolean,
  changesSamples: boolean,
): RosterReview {
  const review = {
    ruling: roster,
    keyring: roster?.keys ?? new Map(),
    blind: !hasBase && roster?.blind === true,
    proposed: roster,
    selfEnrolled: hasBase,
  };
  if (!roster) {
    const fix = `Create it with ${quote('reach-groundtruth init')}.`;
    const message = 'The dataset has no roster, so no signature can count.';
    const report = hasBase && !changesSamples ? warning : error;
    return { ...review, problems: [report({ code: 'roster', file, line: 1, message, fix })] };
  }
  const message = 'Base has no roster, so this change names its own signers.';
  const fix = 'Before you merge, ask each person whether their key is right.';
  const notices = hasBase ? [warning({ code: 'roster', file, line: 1, message, fix })] : [];
  return { ...review, problems: [...roster.problems, ...notices] };
}

async function reviewChange(ruling: Roster, proposed: Roster, head: Dataset): Promise<RosterChange> {
  const { file } = proposed.source;
  const obstacles = [...proposed.problems, ...versionProblems(ruling, proposed)];
  const files = await readFiles(
    head.snapshot,
    looseEntriesBelow(head, ROSTER_SIGNATURES),
    LIMITS.signatureBytes,
  );
  const signatures = verifySignatures(files);
  const count = (some: VerifiedSignature[]): Quorum =>
    countQuorum(rosterStatement(proposed), some, ruling.keys, ROSTER_RULES);
  const quorum = count(signatures);
  const message = `A change to the roster needs two people of the base branch's roster. ${describeSigners(quorum)}`;
  const fix = `Each of them runs ${quote('reach-groundtruth sign --roster')} and commits the signature.`;
  const problems = quorum.met
    ? obstacles
    : [...obstacles, error({ code: 'roster', file, line: 1, message, fix })];
  // Fixing the file makes every signature stale.
  const { missingAnnotators: annotators } = obstacles.length > 0 ? count([]) : quorum;
  const need =
    annotators > 0 ? ({ action: 'roster', path: file, annotators, security: false } as const) : undefined;
  return { keyring: proposed.keys, signatures, obstacles, problems, need };
}

function versionProblems(ruling: Roster, proposed: Roster): Problem[] {
  // Version 0 stands for a file that cannot be read, which has been said already.
  if (proposed.version === 0 || proposed.version > ruling.version) return [];
  const message = `The roster changed, but its version is not above the base branch's ${String(ruling.version)}.`;
  const fix = `Set it to ${String(ruling.version + 1)} with ${quote('reach-groundtruth update --changed')}, then sign.`;
  return locate(proposed.source, [{ code: 'roster', at: ['version'], message, fix }]).map((problem) => ({
    ...problem,
    remedy: 'raise-version',
  }));
}
