import { labelCommand } from '../../dataset/draft.js';
import { nameOf, type UnsealedSample } from '../../dataset/sample.js';
import { error, warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import {
  annotatorsOf,
  annotatorsOfAll,
  differ,
  listNames,
  prevailingAnswer,
  whoseTurn,
} from '../../signing/consensus.js';
import { opinionsInForce, type Opinion } from '../../signing/opinions.js';
import type { Keyring } from '../../signing/roster.js';
import { placeOf } from '../signatures/roster-effects.js';

/**
 * Says whose turn it is, given the opinions of this round. It reads no label and names no target:
 * to say which label changed is to say what it changed to.
 */
export function turnProblems(
  sample: UnsealedSample,
  round: readonly Opinion[],
  keyring: Keyring,
  needed: number,
): Problem[] {
  const inForce = opinionsInForce(sample.draft ? round : sinceLastDecision(round, needed));
  const asked = [...(sample.draft?.open ?? inForce.keys())].map((symbolId) => inForce.get(symbolId) ?? []);
  const heard = annotatorsOfAll(asked);
  const name = quote(nameOf(sample));
  const what = sample.draft
    ? 'is a draft'
    : 'has labels that are withheld until two people have given their opinion';
  const command = labelCommand(sample.folder.path);
  // At the first line, since a review comment shows the lines above its own.
  const place = placeOf(sample);
  const problem = (state: string, more: Partial<Problem> = {}): Problem =>
    error({
      code: sample.draft ? 'draft' : 'opinions-missing',
      ...place,
      message: `${name} ${what}. ${state}`,
      fix: `They run ${quote(command)} and commit the result.`,
      ...more,
    });

  if (asked.some((given) => differ(given, 'answer') && prevailingAnswer(given, needed) === undefined)) {
    const message = `Opinions differ in ${name}. The answers are withheld, so that a third person can give theirs blind.`;
    const fix = `Talk it over. Whoever changes their mind, or a third annotator, runs ${quote(command)}.`;
    return [
      problem('Its annotators differ. It waits for a third opinion, or for a change of mind.'),
      ...(needed > 1 ? [warning({ code: 'annotators-disagree', ...place, message, fix })] : []),
    ];
  }
  if (heard.length >= needed) {
    const turn = `It is the turn of ${listNames(heard, 'or')}.`;
    if (sample.draft) return [problem(`It has its opinions, but the labels are not written. ${turn}`)];
    const fix = `They run ${quote(`${command} --relabel`)} and commit the result.`;
    return [problem(`The opinions that it has do not release them. ${turn}`, { fix, remedy: 'relabel' })];
  }
  const lapsed = annotatorsOf(round.filter(({ isCurrent }) => !isCurrent)).filter(
    (each) => !heard.includes(each),
  );
  const sentences = [
    heard.length === 0 ? 'No opinion counts yet.' : `It has the opinion of ${listNames(heard, 'and')}.`,
    lapsed.length > 0 && `The sample changed after ${listNames(lapsed, 'and')} judged it.`,
    `It is the turn of ${whoseTurn(keyring, heard)}.`,
  ];
  return [problem(sentences.filter(Boolean).join(' '))];
}

/** To say that a later opinion differs from a decision, which may have been published, would give it away. */
function sinceLastDecision(opinions: readonly Opinion[], needed: number): readonly Opinion[] {
  const isDecided = (some: readonly Opinion[]): boolean => {
    const inForce = [...opinionsInForce(some).values()];
    return inForce.length > 0 && inForce.every((given) => prevailingAnswer(given, needed) !== undefined);
  };
  const sequences = [...new Set(opinions.map(({ sequence }) => sequence))];
  const start = sequences.find((next) => isDecided(opinions.filter(({ sequence }) => sequence < next)));
  return start === undefined
    ? opinions
    : sinceLastDecision(
        opinions.filter(({ sequence }) => sequence >= start),
        needed,
      );
}
