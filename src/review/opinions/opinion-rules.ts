import type { UnsealedChange } from '../../dataset/change.js';
import { questionsOf, type UnsealedSample, type ValidSample } from '../../dataset/sample.js';
import { GROUND_TRUTH } from '../../model/layout.js';
import type { Problem } from '../../model/problem.js';
import { opinionsNeeded, prevailingAnswer, supportsLabel } from '../../signing/consensus.js';
import { opinionsInForce, readOpinions, type Opinion } from '../../signing/opinions.js';
import { countQuorum } from '../../signing/quorum.js';
import type { Keyring } from '../../signing/roster.js';
import { sampleStatement, signaturesOf } from '../../signing/statement.js';
import type { RosterReview } from '../signatures/roster-rules.js';
import { differencesOf, disagreementWarnings } from './disagreements.js';
import { newlyLabelled } from './new-labels.js';
import { fileKey } from './topics.js';
import { turnProblems } from './turns.js';
import { withoutLabels } from './withholding.js';

interface OpinionReview {
  /** Nothing of its labels and opinions may be published. */
  isWithheld?: boolean;
  /** Where it waits for annotators, these stand in for its own problems. */
  waiting?: Problem[];
  warnings?: Problem[];
}

type Roster = Pick<RosterReview, 'keyring' | 'blind' | 'proposed'>;

/** `isSigned`: two people have signed the sample as it is, so its labels are no secret. */
export function reviewOpinions(change: UnsealedChange, roster: Roster, isSigned: boolean): OpinionReview {
  const { base, head, kind } = change;
  const { keyring } = roster;
  const isDraft = head?.problems.some(({ code }) => code === 'draft');
  // As for `label`, which writes no draft's labels on one opinion once either roster is blind.
  const isBlind = roster.blind || (isDraft === true && roster.proposed?.blind === true);
  const published = isBlind ? publishedCopy(change, keyring, isSigned) : undefined;
  if (!head) return isBlind && !published ? { isWithheld: true, waiting: [] } : {};
  if (!questionsOf(head)) {
    const mayBeNew =
      isDraft || published?.contentDigests.get(GROUND_TRUTH) !== head.contentDigests.get(GROUND_TRUTH);
    if (isBlind && mayBeNew) return { isWithheld: true, waiting: withoutLabels(head) };
    return isDraft ? { waiting: head.problems } : {};
  }
  const isUntouched = base?.folder === head.folder;
  if (isUntouched && !isDraft && (!isBlind || isSigned)) return {};

  const opinions = readOpinions(head, keyring);
  const isChanged = kind !== 'unchanged';
  if (isBlind) {
    const atBase = new Set(base && isChanged && !isDraft ? readOpinions(base, keyring).map(fileKey) : []);
    const round = opinions.filter((opinion) => !atBase.has(fileKey(opinion)));
    const isReleased =
      head.state === 'labelled' &&
      (isSigned || !isUndecided(head, opinions)) &&
      hasItsOpinions(head, published, opinions, isChanged ? round : []);
    if (!isReleased)
      return { isWithheld: true, waiting: turnProblems(head, round, keyring, opinionsNeeded(true)) };
  }
  // The change that brings a disagreement shows how it ended. An audit shows those that are not settled.
  const isAudit = !base && !isChanged;
  const shown = differencesOf(head, opinions, keyring).filter(
    ({ isSettled }) => isDraft || !isAudit || !isSettled,
  );
  const warnings = isUntouched && !isDraft ? [] : disagreementWarnings(head, shown);
  return isDraft
    ? { waiting: [...turnProblems(head, opinions, keyring, opinionsNeeded(false)), ...warnings] }
    : { warnings };
}

/** The copy whose labels are no secret: base's or, if the content is the same, head's, if two people have signed it. */
function publishedCopy(
  { base, head, kind }: UnsealedChange,
  keyring: Keyring,
  isSigned: boolean,
): UnsealedSample | undefined {
  if (isSigned && kind === 'unchanged') return head;
  if (!base || base.folder === head?.folder) return undefined;
  const rules = { contested: false, retiredKeysCount: true };
  return countQuorum(sampleStatement('approve', base), signaturesOf(base), keyring, rules).met
    ? base
    : undefined;
}

/** Whether a target waits for a second or a third opinion. Even who has signed would tell what the others said. */
function isUndecided({ labelled }: ValidSample, opinions: readonly Opinion[]): boolean {
  const inForce = opinionsInForce(opinions);
  return labelled.truth.targets.some(({ symbolId }) => {
    const given = inForce.get(symbolId) ?? [];
    return given.length > 0 && prevailingAnswer(given, opinionsNeeded(true)) === undefined;
  });
}

/**
 * Whether each new label has two opinions for it, or two that the change brings against it.
 * Older ones against it release nothing: they are those that made the label which it replaces.
 */
function hasItsOpinions(
  { labelled: { truth, facts } }: ValidSample,
  published: UnsealedSample | undefined,
  opinions: readonly Opinion[],
  brought: readonly Opinion[],
): boolean {
  const [inForce, fresh, needed] = [
    opinionsInForce(opinions),
    opinionsInForce(brought),
    opinionsNeeded(true),
  ];
  return newlyLabelled(published, truth.targets).every(
    (target) =>
      (inForce.get(target.symbolId) ?? []).filter((opinion) => supportsLabel(opinion, target, facts))
        .length >= needed || prevailingAnswer(fresh.get(target.symbolId) ?? [], needed) !== undefined,
  );
}
