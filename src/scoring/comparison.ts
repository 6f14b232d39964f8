import { groupBy, itemAt } from '../model/collections.js';
import type { Comparison, Disagreement } from '../model/generated/comparison.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { compareText } from '../model/text.js';
import { hasVerdict, rank, type Attempt } from './ranking.js';

/** A sample's labelled vulnerabilities, in the order of each attempt's, and every analyzer's attempt at it. */
export interface ComparedSample {
  vulnerabilities: Omit<Disagreement, 'answers'>[];
  attempts: Attempt[];
}

export function comparisonOf(
  samples: readonly ComparedSample[],
): Omit<Comparison, 'schema' | 'origin' | 'leftOut'> {
  const attempts = samples.flatMap((sample) => sample.attempts);
  const speaking = new Set(attempts.filter(hasVerdict).map(inLanguage));
  const weight = ({ expected, ran, replay }: Disagreement): number =>
    [expected, ran, replay].filter(Boolean).length;
  return {
    ...rank(attempts),
    languages: [...groupBy(attempts, ({ language }) => language)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([language, its]) => ({ language, ...rank(its) })),
    disagreements: samples
      .flatMap((sample) => disagreementsOn(sample, speaking))
      .sort((a, b) => weight(b) - weight(a)),
    failures: attempts.flatMap(({ analyzer, sampleId, failure }) =>
      failure ? [{ analyzer, sampleId, ...failure }] : [],
    ),
  };
}

function inLanguage({ language, analyzer }: Attempt): string {
  return `${language} ${analyzer}`;
}

function disagreementsOn(
  { vulnerabilities, attempts }: ComparedSample,
  speaking: ReadonlySet<string>,
): Disagreement[] {
  const heard = attempts.filter((attempt) => speaking.has(inLanguage(attempt)));
  return vulnerabilities.flatMap((vulnerability, index) => {
    const answers = heard.map((each) => [each.analyzer, itemAt(each.vulnerabilities, index).answer] as const);
    const isMissed = answers.some(
      ([name, answer]) => name !== ALWAYS_REACHABLE && answer !== vulnerability.expected,
    );
    return isMissed ? [{ ...vulnerability, answers: Object.fromEntries(answers) }] : [];
  });
}
