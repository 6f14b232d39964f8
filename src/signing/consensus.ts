import { questionsOf, type UnsealedSample } from '../dataset/sample.js';
import type { RuntimeFacts } from '../model/analysis.js';
import { groupBy } from '../model/collections.js';
import type { Target } from '../model/generated/ground-truth.js';
import { quote } from '../model/text.js';
import { combineEvidence } from '../reach/evidence.js';
import { answerOf, opinionsInForce, type Opinion } from './opinions.js';
import { activePeople, type Keyring } from './roster.js';

type Reachable = Opinion['reachable'];

const MOST_NAMES = 4;

/** How many people's opinions make a label. */
export function opinionsNeeded(blind: boolean): number {
  return blind ? 2 : 1;
}

/** A person reads the code, so their answer is static evidence. */
export function staticStateOf(reachable: Reachable): 'SR' | 'SU' | 'U' {
  return reachable === null ? 'U' : reachable ? 'SR' : 'SU';
}

/** Whether the label says what the person says, or what follows from that and the runtime facts. */
export function supportsLabel(
  { reachable }: Pick<Opinion, 'reachable'>,
  { symbolId, purl, expected }: Target,
  facts: RuntimeFacts | undefined,
): boolean {
  if (expected.latticeState === 'U') return reachable === null;
  if (answerOf({ symbolId, reachable }, facts) === expected.reachable) return true;
  const joined = combineEvidence(staticStateOf(reachable), facts?.get(symbolId), [], purl);
  return (
    joined.reachable === expected.reachable && [joined.latticeState, 'X'].includes(expected.latticeState)
  );
}

/** The opinions in force that go against a label. */
export function opposingOpinions(sample: UnsealedSample, opinions: readonly Opinion[]): Opinion[] {
  const content = questionsOf(sample);
  const inForce = opinionsInForce(opinions);
  return (content?.truth.targets ?? [])
    .filter(({ symbolId }) => !sample.draft?.open.has(symbolId))
    .flatMap(
      (target) =>
        inForce.get(target.symbolId)?.filter((each) => !supportsLabel(each, target, content?.facts)) ?? [],
    );
}

export function annotatorsOf(opinions: readonly Opinion[]): string[] {
  return [...new Set(opinions.map(({ annotator }) => annotator))];
}

/** The answer that at least `needed` people give, and more than give any other. */
export function prevailingAnswer(opinions: readonly Opinion[], needed: number): Reachable | undefined {
  const count = (answer: Reachable): number => opinions.filter((each) => each.answer === answer).length;
  const answers = [true, false, null];
  return answers.find(
    (answer) =>
      count(answer) >= needed && answers.every((other) => other === answer || count(other) < count(answer)),
  );
}

/** By what people said or, with `answer`, by what that comes to. */
export function differ(opinions: readonly Opinion[], by: 'reachable' | 'answer'): boolean {
  return new Set(opinions.map((opinion) => opinion[by])).size > 1;
}

export function describeAnswer(reachable: Reachable): string {
  return reachable === null ? 'unsure' : reachable ? 'reachable' : 'unreachable';
}

/** One line: who, what and why. */
export function describeOpinion({
  annotator,
  reachable,
  reasoning,
}: Pick<Opinion, 'annotator' | 'reachable' | 'reasoning'>): string {
  return `${annotator} says ${describeAnswer(reachable)}: ${reasoning.replace(/\s+/g, ' ')}`;
}

export function describeLabel({ expected: { reachable }, reasoning }: Target): string {
  return describeOpinion({ annotator: 'The label', reachable, reasoning });
}

/** Those who have judged each of some targets, given the opinions on each. */
export function annotatorsOfAll(targets: readonly (readonly Opinion[])[]): string[] {
  const byPerson = groupBy(targets.flat(), ({ annotator }) => annotator);
  return [...byPerson].filter(([, { length }]) => length === targets.length).map(([name]) => name);
}

/** The annotators who could act next, in words. */
export function whoseTurn(keyring: Keyring, done: readonly string[]): string {
  const names = activePeople(keyring, 'annotator').filter((name) => !done.includes(name));
  return names.length === 0 || names.length > MOST_NAMES ? 'another annotator' : listNames(names, 'or');
}

export function listNames(names: readonly string[], conjunction: 'and' | 'or'): string {
  return [...new Set(names)].map(quote).join(` ${conjunction} `);
}
