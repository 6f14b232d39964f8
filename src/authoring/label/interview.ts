import type { Labelled } from '../../dataset/sample.js';
import type { GivenAnswer } from '../../model/generated/answers.js';
import type { Target } from '../../model/generated/ground-truth.js';
import { bareName, readableName } from '../../model/text.js';
import { groupsOf } from './own-answers.js';

/** What one prompt asks about: one target or, with `vulnId`, all of a vulnerability's. */
export interface Prompt {
  vulnId?: string;
  targets: Target[];
}

/** One question for each large vulnerability, unless the person has begun to answer for each of its targets. */
export function interviewOf(content: Labelled, soFar: readonly GivenAnswer[]): Prompt[] {
  const single = new Set(soFar.filter(({ vulnId }) => vulnId === undefined).map(({ symbolId }) => symbolId));
  const groups = groupsOf(content);
  const whole = groups.filter(
    ({ isLarge, targets }) => isLarge && !targets.some(({ symbolId }) => single.has(symbolId)),
  );
  const covered = new Set(whole.flatMap(({ targets }) => targets));
  const needed = new Set(groups.filter((group) => !whole.includes(group)).flatMap(({ targets }) => targets));
  const others = content.truth.targets.filter((target) => needed.has(target) || !covered.has(target));
  return [...whole, ...others.map((target) => ({ targets: [target] }))];
}

/** The questions, with one for each target in place of that for a whole vulnerability. */
export function oneByOne(questions: readonly Prompt[], whole: Prompt): Prompt[] {
  const asked = new Set(questions.flatMap(({ vulnId, targets }) => (vulnId === undefined ? targets : [])));
  const added = whole.targets.filter((target) => !asked.has(target)).map((target) => ({ targets: [target] }));
  return questions.flatMap((question) => (question === whole ? added : question));
}

export function answerTo(
  { vulnId, targets }: Prompt,
  answers: readonly GivenAnswer[],
): GivenAnswer | undefined {
  if (vulnId === undefined)
    return answers.find((each) => each.vulnId === undefined && each.symbolId === targets[0]?.symbolId);
  const parts = answers.filter((each) => each.vulnId === vulnId);
  return parts.find(({ reachable }) => reachable) ?? parts[0];
}

/** The one target with this name or, failing that, the one whose name ends with it. */
export function targetNamed(targets: readonly Target[], name: string): Target | undefined {
  const namesOf = (target: Target): string[] => [
    target.symbolId,
    bareName(target.symbolId),
    readableName(target),
  ];
  const exact = targets.filter((target) => namesOf(target).includes(name));
  const found =
    exact.length > 0
      ? exact
      : targets.filter((target) => namesOf(target).some((each) => each.endsWith(`.${name}`)));
  return found.length === 1 ? found[0] : undefined;
}
