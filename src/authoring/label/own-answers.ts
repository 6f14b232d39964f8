import type { Labelled } from '../../dataset/sample.js';
import { groupBy, itemAt } from '../../model/collections.js';
import type { GivenAnswer } from '../../model/generated/answers.js';
import type { Target } from '../../model/generated/ground-truth.js';
import type { TargetOpinion } from '../../model/generated/opinion.js';
import { readableName } from '../../model/text.js';
import { vulnerabilitiesOf } from '../../model/vulnerabilities.js';

/** A person's answers, by the id of the target. */
export type OwnAnswers = ReadonlyMap<string, TargetOpinion>;

export interface TargetGroup {
  vulnId: string;
  targets: Target[];
  /** It has too many targets to ask about each. One that is reached, or "none of these", answers for all. */
  isLarge: boolean;
}

const MOST_QUESTIONS = 3;

/** Each vulnerability with its targets. */
export function groupsOf({ request, truth }: Labelled): TargetGroup[] {
  return vulnerabilitiesOf(request).map(({ vulnId, targets }) => ({
    vulnId,
    targets: targets.map((at) => itemAt(truth.targets, at)),
    isLarge: targets.length > MOST_QUESTIONS,
  }));
}

export function byTarget(answers: Iterable<TargetOpinion>): Map<string, TargetOpinion> {
  return new Map(
    [...answers].map(({ symbolId, reachable, reasoning, vulnId }) => [
      symbolId,
      { symbolId, reachable, reasoning: reasoning.trim(), vulnId },
    ]),
  );
}

/** Turns what a person gave into an answer for each target that it covers. It claims nothing that they did not say. */
export function spellOut(content: Labelled, given: readonly GivenAnswer[], earlier: OwnAnswers): OwnAnswers {
  const named = byTarget(
    given.flatMap(({ symbolId, reachable, reasoning }) =>
      symbolId === undefined ? [] : { symbolId, reachable, reasoning },
    ),
  );
  const parts = groupsOf(content).flatMap(({ vulnId, targets, isLarge }) => {
    const whole = given.find((each) => each.symbolId === undefined && each.vulnId === vulnId);
    const reached = isLarge ? targets.find(({ symbolId }) => named.get(symbolId)?.reachable) : undefined;
    const rest =
      whole ??
      (reached && { reachable: null, reasoning: `Not judged, since ${readableName(reached)} is reached.` });
    // To name a function that is reached takes back no answer that was given for one target by itself.
    const isLeft = (symbolId: string): boolean =>
      !named.has(symbolId) &&
      (whole !== undefined || !earlier.has(symbolId) || earlier.get(symbolId)?.vulnId !== undefined);
    const isWhole = rest && targets.some(({ symbolId }) => isLeft(symbolId));
    return targets.map(({ symbolId }) => {
      const answer = named.get(symbolId) ?? (isLeft(symbolId) ? rest : undefined);
      return { symbolId, answer: isWhole && answer ? { ...answer, symbolId, vulnId } : undefined };
    });
  });
  const covered = [...groupBy(parts, ({ symbolId }) => symbolId).values()].flatMap((own) => {
    const answers = own.flatMap(({ answer }) => answer ?? []);
    // A target of two vulnerabilities goes unjudged only if neither asks about it.
    return (
      answers.find(({ reachable }) => reachable !== null) ?? (answers.length === own.length ? answers : [])
    );
  });
  return byTarget([...named.values(), ...covered]);
}
