import type { Interval, Score } from '../model/generated/comparison.js';
import { wilson, youdenInterval, type SampleCounts } from './statistics.js';

export interface Question {
  expected: boolean;
  answer: boolean | null;
}

export function isRight({ expected, answer }: Question): boolean {
  return answer === expected;
}

/** The figures of one analyzer, given each sample's questions. No answer is wrong on either label. */
export function scoreOf(samples: readonly (readonly Question[])[]): Score {
  const counts = samples.map(countsOf);
  const total = countsOf(samples.flat());
  const { positives, negatives, truePositives, trueNegatives } = total;
  const [falseNegatives, falsePositives] = [positives - truePositives, negatives - trueNegatives];
  const pairs = positives * negatives;
  return {
    // Over one denominator, so that equal scores are equal numbers.
    score: pairs === 0 ? null : (truePositives * negatives - falsePositives * positives) / pairs,
    precision: shareOf(truePositives, falsePositives),
    recall: shareOf(truePositives, falseNegatives),
    f1: shareOf(2 * truePositives, falsePositives + falseNegatives),
    falseAlarmRate: shareOf(falsePositives, trueNegatives),
    intervals: {
      score: pairs === 0 ? null : asInterval(youdenInterval(counts)),
      precision: intervalOf(truePositives, falsePositives),
      recall: intervalOf(truePositives, falseNegatives),
      falseAlarmRate: intervalOf(falsePositives, trueNegatives),
    },
    questions: positives + negatives,
    truePositives,
    falsePositives,
    falseNegatives,
    trueNegatives,
    unanswered: samples.flat().filter(({ answer }) => answer === null).length,
  };
}

function countsOf(questions: readonly Question[]): SampleCounts {
  const positives = questions.filter(({ expected }) => expected);
  const truePositives = positives.filter(isRight).length;
  return {
    positives: positives.length,
    negatives: questions.length - positives.length,
    truePositives,
    trueNegatives: questions.filter(isRight).length - truePositives,
  };
}

function shareOf(part: number, rest: number): number | null {
  return part + rest === 0 ? null : part / (part + rest);
}

function intervalOf(part: number, rest: number): Interval {
  return part + rest === 0 ? null : asInterval(wilson(part, part + rest));
}

function asInterval([low, high]: [number, number]): Interval {
  return { low, high };
}
