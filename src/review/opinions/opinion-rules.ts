import type { UnsealedChange } from '../../dataset/change.js';
import { labelCommand } from '../../dataset/draft.js';
import { nameOf, questionsOf, type Labelled, type UnsealedSample } from '../../dataset/sample.js';
import type { Target } from '../../model/generated/ground-truth.js';
import { GROUND_TRUTH } from '../../model/layout.js';
import { error, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import {
  annotatorsOfAll,
  differ,
  listNames,
  opinionsNeeded,
  supportsLabel,
  whoseTurn,
} from '../../signing/consensus.js';
import {
  questionDigest,
  readOpinions,
  standingOpinions,
  type Opinion,
  type OpinionsByTarget,
} from '../../signing/opinions.js';
import { placeOf } from '../signatures/roster-effects.js';
import type { RosterReview } from '../signatures/roster-rules.js';
import { disagreements, type Approval } from './disagreements.js';
import { newlyLabelled } from './new-labels.js';
import { withoutLabels } from './withholding.js';

interface OpinionReview {
  /** Nothing of its labels may be published. `problems` then stand in for the sample's own. */
  withheld: boolean;
  problems: Problem[];
}

type Roster = Pick<RosterReview, 'keyring' | 'blind' | 'proposed'>;

const NOTHING: OpinionReview = { withheld: false, problems: [] };

export function reviewOpinions(
  { base, head, kind }: UnsealedChange,
  roster: Roster,
  approval: Approval,
): OpinionReview {
  if (!head) return NOTHING;
  const isAudit = !base && kind === 'unchanged';
  // An audit cannot tell which labels are new, but those that two people have signed are no secret.
  const mayBeNew = isAudit
    ? approval.signers.length < 2
    : base?.contentDigests.get(GROUND_TRUTH) !== head.contentDigests.get(GROUND_TRUTH);
  const isBlind = roster.blind && mayBeNew;
  const content = questionsOf(head);
  if (!content) {
    if (isBlind) return { withheld: true, problems: withoutLabels(head) };
    return head.problems.some(({ code }) => code === 'draft')
      ? { withheld: true, problems: head.problems }
      : NOTHING;
  }
  const isTouched = !isAudit && base?.folder !== head.folder;
  if (!isBlind && !isTouched && !head.draft) return NOTHING;

  const all = readOpinions(head, roster.keyring);
  const question = questionDigest(head.contentDigests, content);
  const standing = standingOpinions(all, question);
  const onOpen = [...(head.draft?.open ?? [])].map((symbolId) => standing.get(symbolId) ?? []);
  const onNew = isBlind ? opinionsOnNewLabels(base, head, content, standing, roster) : [];
  const required = [...onOpen, ...onNew];
  // As for `label`, which writes no draft's labels on one opinion once either roster is blind.
  const needed = opinionsNeeded(roster.blind || roster.proposed?.blind === true);
  if (required.some(({ length }) => length < needed)) {
    const outdated = all.filter((opinion) => opinion.question !== question);
    return { withheld: true, problems: [waitingProblem(head, annotatorsOfAll(required), outdated, roster)] };
  }
  const current = all.filter((opinion) => opinion.question === question && !opinion.retired);
  const differences = disagreements(head, content, current, approval);
  if (!head.draft) return { withheld: false, problems: differences };
  const state = onOpen.some(differ)
    ? 'Its annotators differ. It is the turn of whoever changes their mind, or of a third.'
    : `It has its opinions, but the labels are not written. It is the turn of ${listNames(annotatorsOfAll(onOpen), 'or')}.`;
  return { withheld: true, problems: [turnProblem(head, state), ...differences] };
}

/** For each new or changed label, the opinions that count towards it. */
function opinionsOnNewLabels(
  base: UnsealedSample | undefined,
  head: UnsealedSample,
  { truth, facts }: Labelled,
  standing: OpinionsByTarget,
  { keyring }: Roster,
): Opinion[][] {
  const keyOf = ({ sequence, annotator }: Opinion): string => `${String(sequence)} ${annotator}`;
  const atBase = new Set(base && readOpinions(base, keyring).map(keyOf));
  // The opinions that made the old label cannot also vouch for its opposite.
  const counts = (opinion: Opinion, target: Target): boolean =>
    !atBase.has(keyOf(opinion)) || supportsLabel(opinion, target, facts);
  return newlyLabelled(base, truth.targets)
    .filter(({ symbolId }) => !head.draft?.open.has(symbolId))
    .map((target) => (standing.get(target.symbolId) ?? []).filter((opinion) => counts(opinion, target)));
}

/** It names no target: to say which label changed is to say what it changed to. */
function waitingProblem(
  sample: UnsealedSample,
  heard: string[],
  outdated: readonly Opinion[],
  { keyring }: Roster,
): Problem {
  const lapsed = outdated.map(({ annotator }) => annotator).filter((name) => !heard.includes(name));
  const sentences = [
    heard.length === 0 ? 'No opinion counts yet.' : `It has the opinion of ${listNames(heard, 'and')}.`,
    lapsed.length > 0 && `The sample changed after ${listNames(lapsed, 'and')} judged it.`,
    `It is the turn of ${whoseTurn(keyring, heard)}.`,
  ];
  return turnProblem(sample, sentences.filter(Boolean).join(' '));
}

function turnProblem(sample: UnsealedSample, state: string): Problem {
  const what = sample.draft
    ? 'is a draft'
    : 'has new labels, which are withheld until two people have given their opinion';
  return error({
    code: sample.draft ? 'draft' : 'opinions-missing',
    // At the first line, since a review comment shows the lines above its own.
    ...placeOf(sample),
    message: `${quote(nameOf(sample))} ${what}. ${state}`,
    fix: `They run ${quote(labelCommand(sample.folder.path))} and commit the result.`,
  });
}
