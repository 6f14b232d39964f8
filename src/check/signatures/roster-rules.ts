import { looseEntriesBelow, pathIn, type Dataset } from '../../dataset/discover.js';
import { locate } from '../../json/positions.js';
import type { SignatureNeed } from '../../model/generated/report.js';
import { isWithin, ROSTER, ROSTER_SIGNATURES } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { asWarning, error, warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { countQuorum, describeSigners } from '../../signing/quorum.js';
import { readRoster, type Keyring, type Roster } from '../../signing/roster.js';
import { verifySignatures, rosterStatement } from '../../signing/statement.js';
import { readFiles } from '../../snapshot/snapshot.js';
import type { Sides } from '../sides.js';

export interface RosterReview {
  /** Whose signatures count in this run. */
  keyring: Keyring;
  /** Whose will count once the change is merged, if it changes the roster. */
  nextKeyring?: Keyring;
  /** Base has no roster, so the change names its own signers. */
  selfEnrolled: boolean;
  problems: Problem[];
  needs: SignatureNeed[];
}

export async function reviewRoster({ head, base }: Sides, changesSamples: boolean): Promise<RosterReview> {
  const file = pathIn(head.dataset, ROSTER);
  const [proposed, ruling] = await Promise.all([readRoster(head.dataset), base && readRoster(base.tip)]);
  const hidden = base?.tip.problems.find((problem) => isWithin(file, problem.file ?? ''));
  if (hidden) {
    const message = `The roster of the base branch cannot be read: ${hidden.message}`;
    const fix = 'Replace it with the real files, in a change that an administrator merges.';
    return {
      keyring: new Map(),
      selfEnrolled: false,
      problems: [error({ code: 'roster', file, line: 1, message, fix })],
      needs: [],
    };
  }
  if (!base || !ruling) return ownRoster(proposed, file, base !== undefined, changesSamples);

  const review: RosterReview = { keyring: ruling.keys, selfEnrolled: false, problems: [], needs: [] };
  const atBranch = base.tip === base.dataset ? ruling : await readRoster(base.dataset);
  const isChanged = proposed?.digest !== atBranch?.digest && proposed?.digest !== ruling.digest;
  if (isChanged && proposed) {
    review.nextKeyring = proposed.keys;
    await reviewChange(review, ruling, proposed, head.dataset);
  } else if (isChanged) {
    const fix = 'Restore it. Without it no signature can be checked.';
    review.problems.push(
      error({ code: 'roster', file, line: 1, message: 'The change deletes the roster.', fix }),
    );
  }
  const isRepaired = isChanged && review.problems.length === 0;
  for (const problem of ruling.problems) {
    const fix =
      'Mend it in a change that two of its people sign. If it has no two, an administrator must merge that change.';
    const atBase = { ...problem, message: `In the roster of the base branch: ${problem.message}`, fix };
    review.problems.push(isRepaired ? asWarning(atBase) : atBase);
  }
  return review;
}

function ownRoster(
  roster: Roster | undefined,
  file: string,
  hasBase: boolean,
  changesSamples: boolean,
): RosterReview {
  const review = { keyring: roster?.keys ?? new Map(), selfEnrolled: hasBase, needs: [] };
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

async function reviewChange(
  review: RosterReview,
  ruling: Roster,
  proposed: Roster,
  head: Dataset,
): Promise<void> {
  const { file } = proposed.source;
  review.problems.push(...proposed.problems);
  // Version 0 stands for a file that cannot be read, which has been said already.
  if (proposed.version > 0 && proposed.version <= ruling.version) {
    const message = `The roster changed, but its version is not above the base branch's ${String(ruling.version)}.`;
    const fix = `Set the version to ${String(ruling.version + 1)}, then sign.`;
    review.problems.push(...locate(proposed.source, [{ code: 'roster', at: ['version'], message, fix }]));
  }
  const files = await readFiles(
    head.snapshot,
    looseEntriesBelow(head, ROSTER_SIGNATURES),
    LIMITS.signatureBytes,
  );
  const rules = { contested: false, retiredKeysCount: false };
  const quorum = countQuorum(rosterStatement(proposed), verifySignatures(files), ruling.keys, rules);
  if (quorum.met) return;
  const message = `A change to the roster needs two people of the base branch's roster. ${describeSigners(quorum)}`;
  const fix = `Each of them runs ${quote('reach-groundtruth sign --roster')} and commits the signature.`;
  review.problems.push(error({ code: 'roster', file, line: 1, message, fix }));
  review.needs.push({ action: 'roster', path: file, annotators: quorum.missingAnnotators, security: false });
}
