import { groupBy, itemAt } from '../../model/collections.js';
import type { Target } from '../../model/generated/ground-truth.js';
import { differ, opinionsNeeded, prevailingAnswer, supportsLabel } from '../../signing/consensus.js';
import { opinionsInForce, type Opinion } from '../../signing/opinions.js';
import { ownAnswers, type Assignment } from './assignment.js';
import { deriveLabels } from './derive-labels.js';

export interface Dispute {
  target: Target;
  hasLabel: boolean;
  opinions: readonly Opinion[];
}

/** What follows from the opinions, for the annotator who has just given theirs. */
type Settlement =
  | { kind: 'agrees' }
  | { kind: 'differs'; disputes: Dispute[] }
  /** `waits`: these answers make the labels, but only once somebody else gives them too. */
  | { kind: 'settles' | 'waits'; answers: readonly Opinion[] };

export function settle(assignment: Assignment, mayRelabel: boolean): Settlement {
  const { context, signer, sample, content, opinions } = assignment;
  const inForce = opinionsInForce(opinions);
  const needed = opinionsNeeded(context.roster.blind);
  const afresh = mayRelabel
    ? deriveLabels(content, [...ownAnswers(assignment).values()]).truth.targets
    : content.truth.targets;
  const contended = content.truth.targets.flatMap((target, at) => {
    const given = inForce.get(target.symbolId) ?? [];
    const own = given.find(({ annotator }) => annotator === signer.person.name);
    const hasLabel = !sample.draft?.open.has(target.symbolId);
    if (!own) return [];
    const agrees = hasLabel && supportsLabel(own, target, content.facts);
    // New runtime facts give the same answer another state.
    const { expected, unsure } = itemAt(afresh, at);
    if (agrees && expected.latticeState === target.expected.latticeState && unsure === target.unsure)
      return [];
    const prevails = agrees || ((!hasLabel || mayRelabel) && prevailingAnswer(given, needed) === own.answer);
    return { target, hasLabel, opinions: given, own, prevails };
  });
  if (contended.length === 0) return { kind: 'agrees' };
  const disputes = contended.filter(
    (each) => !each.prevails && (each.hasLabel || differ(each.opinions, 'answer')),
  );
  if (disputes.length > 0) return { kind: 'differs', disputes };

  // Somebody who gave the same answers earlier has signed the labels with their reasoning, so that is the one to write.
  const seconding = contended.flatMap(({ opinions: given, own }) =>
    given.filter((opinion) => opinion !== own && opinion.answer === own.answer),
  );
  const earlier = [...groupBy(seconding, ({ annotator }) => annotator).values()].find(
    ({ length }) => length === contended.length,
  );
  return {
    kind: contended.every(({ prevails }) => prevails) ? 'settles' : 'waits',
    answers: earlier ?? contended.map(({ own }) => own),
  };
}
