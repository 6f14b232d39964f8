import { pathIn } from '../../dataset/discover.js';
import type { FolderPair } from '../../dataset/pairing.js';
import { isWaiting, type Sample } from '../../dataset/sample.js';
import { git } from '../../git/run.js';
import { ROSTER, ROSTER_SIGNATURES, SIGNATURES } from '../../model/layout.js';
import { asWarning, CannotRun, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { ROSTER_RULES, type RosterReview } from '../../review/signatures/roster-rules.js';
import type { SampleReview } from '../../review/signatures/signature-rules.js';
import type { Signable } from '../../signing/quorum.js';
import { removalFolder } from '../../signing/removal-records.js';
import type { Roster } from '../../signing/roster.js';
import { rosterStatement } from '../../signing/statement.js';
import type { Workspace } from '../../workspace/open.js';
import { requireGit } from '../../workspace/place.js';
import { pairsOf, readWorkspace, touchedPairs } from '../../workspace/read.js';
import { confidenceWarnings } from '../confidence.js';
import { noRoster } from '../roster/roster-change.js';

/** One thing to sign. */
export interface SigningItem extends Signable {
  /** Where the signature goes, from the repository root. */
  folder: string;
  /** A sample, or the text of a roster. */
  subject: Sample | string;
}

/** What `sign` and `label` know of a dataset. */
export interface SigningContext {
  workspace: Workspace;
  /** The roster that the check will read. It is blind if the work tree's is, too. */
  roster: Roster;
  /** The files that git would add, from the repository root. */
  untracked: ReadonlySet<string>;
}

export interface SigningPlan extends SigningContext {
  purpose: Purpose;
  items: SigningItem[];
  /** The samples that were left out, since they wait for `label`. */
  waiting: Sample[];
  /** Any error here means that nothing is signed. */
  problems: Problem[];
}

/** `changed` is whatever the check finds short of signatures. */
export type Purpose = 'samples' | 'changed' | 'removal' | 'roster';

export async function signingContext(
  workspace: Workspace,
  { proposed, ruling = proposed, keyring }: RosterReview,
): Promise<SigningContext> {
  const { place, head } = workspace;
  if (!ruling) throw noRoster(pathIn(head.dataset, ROSTER));
  const args = ['ls-files', '-z', '--others', '--exclude-standard', '--', place.dataset];
  return {
    workspace,
    roster: { ...ruling, keys: keyring, blind: ruling.blind || proposed?.blind === true },
    untracked: new Set(place.inGit ? (await git(place, args)).split('\0') : []),
  };
}

export function namedAtHead(workspace: Workspace): FolderPair[] {
  return pairsOf(workspace).filter(({ head }) => head && workspace.isSelected(head));
}

/** A removal signs base's copy, valid or not, since that is what the change takes away. */
function namedAtBase({ place, base, isSelected }: Workspace): FolderPair[] {
  requireGit(place, 'Run this in a clone of the repository.');
  if (!base) throw new CannotRun('A removal needs a base.', `Name it, as in ${quote('--base main')}.`);
  return base.dataset.folders.filter(isSelected).map((folder) => ({ base: folder }));
}

const PAIRS = { samples: namedAtHead, changed: touchedPairs, removal: namedAtBase, roster: touchedPairs };

/** `isWhole`: no sample was named, so a changed roster is part of what has changed. */
export async function planSigning(
  workspace: Workspace,
  purpose: Purpose,
  isWhole: boolean,
): Promise<SigningPlan> {
  const { dataset, config } = workspace.head;
  const { roster, samples, effects } = (await readWorkspace(workspace, PAIRS[purpose](workspace))).signatures;
  const context = await signingContext(workspace, roster);
  const isRemoval = ({ statement }: SampleReview): boolean => statement.decision === 'remove';
  const waits = (each: SampleReview): boolean => !isRemoval(each) && isWaiting(each.sample);
  const reviewed = purpose === 'roster' ? [] : samples;
  const picked = reviewed.filter(
    (each) => !waits(each) && (purpose !== 'changed' || each.need !== undefined || each.obstacles.length > 0),
  );
  const items = picked.map((each): SigningItem => {
    const { sample, statement, signatures, rules } = each;
    const { path } = sample.folder;
    const folder = isRemoval(each) ? `${removalFolder(dataset, statement, path)}/` : `${path}/${SIGNATURES}`;
    return { subject: sample, statement, signatures, rules, folder };
  });
  const problems = picked.flatMap((each) =>
    isRemoval(each)
      ? each.obstacles
      : [...each.sample.problems, ...each.obstacles, ...confidenceWarnings(each.sample, config)],
  );
  const { proposed, change } = roster;
  if (purpose === 'roster' || (purpose === 'changed' && isWhole && change?.need)) {
    if (!proposed) throw noRoster(pathIn(dataset, ROSTER));
    items.unshift({
      subject: proposed.source.text,
      statement: rosterStatement(proposed),
      signatures: change?.signatures ?? [],
      rules: ROSTER_RULES,
      folder: pathIn(dataset, ROSTER_SIGNATURES),
    });
    // New signatures on the samples can fix its effects, so they are no reason not to sign it.
    problems.unshift(...(change?.obstacles ?? proposed.problems), ...effects.map(asWarning));
  }
  return {
    ...context,
    purpose,
    items,
    waiting: reviewed.filter(waits).map(({ sample }) => sample),
    problems: [...new Set([...(roster.keyring.size === 0 ? roster.problems : []), ...problems])],
  };
}
