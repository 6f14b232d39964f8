import { groupBy, itemAt } from '../model/collections.js';
import type {
  Comparison,
  Disagreement,
  FailedRun,
  Interval,
  Pair,
  Score,
  Standing,
} from '../model/generated/comparison.js';
import { compareText } from '../model/text.js';
import { holm, signTest, wilson } from './statistics.js';

export const ALWAYS_REACHABLE = 'always-reachable';

const SIGNIFICANCE = 0.05;

interface Question {
  expected: boolean;
  answer: boolean | null;
}

/** One analyzer's own answers on one sample. Every analyzer is asked the same questions, in the same order. */
export interface AnswerSheet {
  analyzer: string;
  sampleId: string;
  language: string;
  seconds: number;
  vulnerabilities: (Question & { vulnId: string })[];
  /** A scanner has none. */
  targets?: Question[];
  failure?: Omit<FailedRun, 'analyzer' | 'sampleId'>;
}

export function comparisonOf(sheets: readonly AnswerSheet[]): Comparison {
  return {
    schema: 'reach-groundtruth-comparison-v1',
    ...rank(sheets),
    languages: [...groupBy(sheets, ({ language }) => language)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([language, its]) => ({ language, ...rank(its) })),
    disagreements: [...groupBy(sheets, ({ sampleId }) => sampleId).values()].flatMap(disagreementsOn),
    failures: sheets.flatMap(({ analyzer, sampleId, failure }) =>
      failure ? [{ analyzer, sampleId, ...failure }] : [],
    ),
  };
}

function rank(sheets: readonly AnswerSheet[]): Pick<Comparison, 'analyzers' | 'pairs'> {
  const entrants = [...groupBy(sheets, ({ analyzer }) => analyzer)]
    .map(([name, its]) => ({ standing: standingOf(name, its), rightAnswers: rightAnswersBySample(its) }))
    .sort((a, b) => bestFirst(a.standing, b.standing));
  const tested = entrants
    .flatMap((a, index) =>
      entrants.slice(index + 1).map((b) => ({
        a: a.standing.name,
        b: b.standing.name,
        ...testPair(a.rightAnswers, b.rightAnswers),
      })),
    )
    .filter(({ samples }) => samples > 0);
  const adjusted = holm(tested.map(({ p }) => p));
  const pairs = tested.map((pair, index): Pair => {
    const adjustedP = itemAt(adjusted, index);
    const better = pair.aBetter > pair.bBetter ? pair.a : pair.b;
    return { ...pair, adjustedP, ahead: adjustedP < SIGNIFICANCE ? better : null };
  });
  return { analyzers: entrants.map(({ standing }) => standing), pairs };
}

function bestFirst(
  { vulnerabilities: a, name }: Standing,
  { vulnerabilities: b, name: other }: Standing,
): number {
  return rankingF1(b) - rankingF1(a) || b.trueNegatives - a.trueNegatives || compareText(name, other);
}

/** F1 with every missing answer counted as wrong, so that crashing on what is unreachable gains no place. */
function rankingF1({ questions, truePositives, trueNegatives }: Standing['vulnerabilities']): number {
  return truePositives === 0 ? 0 : (2 * truePositives) / (questions + truePositives - trueNegatives);
}

function standingOf(name: string, sheets: readonly AnswerSheet[]): Standing {
  const answersTargets = sheets.some(({ targets }) => targets);
  return {
    name,
    samples: sheets.length,
    errors: sheets.filter(({ failure }) => failure).length,
    seconds: Math.round(sheets.reduce((sum, { seconds }) => sum + seconds, 0) * 1000) / 1000,
    vulnerabilities: scoreOf(sheets.flatMap(({ vulnerabilities }) => vulnerabilities)),
    targets: answersTargets ? scoreOf(sheets.flatMap(({ targets = [] }) => targets)) : null,
  };
}

function scoreOf(questions: readonly Question[]): Score {
  const count = (expected: boolean, answer: boolean | null): number =>
    questions.filter((each) => each.expected === expected && each.answer === answer).length;
  const truePositives = count(true, true);
  const falsePositives = count(false, true);
  // A tool that says nothing of a reachable vulnerability has missed it.
  const falseNegatives = count(true, false) + count(true, null);
  const trueNegatives = count(false, false);
  return {
    precision: shareOf(truePositives, falsePositives),
    recall: shareOf(truePositives, falseNegatives),
    f1: shareOf(2 * truePositives, falsePositives + falseNegatives),
    falseAlarmRate: shareOf(falsePositives, trueNegatives),
    intervals: {
      precision: intervalOf(truePositives, falsePositives),
      recall: intervalOf(truePositives, falseNegatives),
      falseAlarmRate: intervalOf(falsePositives, trueNegatives),
    },
    questions: questions.length,
    truePositives,
    falsePositives,
    falseNegatives,
    trueNegatives,
    unanswered: count(true, null) + count(false, null),
  };
}

function shareOf(part: number, rest: number): number | null {
  return part + rest === 0 ? null : part / (part + rest);
}

function intervalOf(part: number, rest: number): Interval {
  if (part + rest === 0) return null;
  const [low, high] = wilson(part, part + rest);
  return { low, high };
}

function isRight({ expected, answer }: Question): boolean {
  return answer === expected;
}

function rightAnswersBySample(sheets: readonly AnswerSheet[]): Map<string, number> {
  return new Map(
    sheets.map(({ sampleId, vulnerabilities }) => [sampleId, vulnerabilities.filter(isRight).length]),
  );
}

/** Samples are the unit, because the questions of one sample are not independent. */
function testPair(
  a: ReadonlyMap<string, number>,
  b: ReadonlyMap<string, number>,
): Pick<Pair, 'samples' | 'aBetter' | 'bBetter' | 'p'> {
  const leads = [...a].flatMap(([sampleId, right]) => {
    const other = b.get(sampleId);
    return other === undefined ? [] : [right - other];
  });
  const aBetter = leads.filter((lead) => lead > 0).length;
  const bBetter = leads.filter((lead) => lead < 0).length;
  return { samples: leads.length, aBetter, bBetter, p: signTest(aBetter, bBetter) };
}

function disagreementsOn(sheets: [AnswerSheet, ...AnswerSheet[]]): Disagreement[] {
  const [{ sampleId, vulnerabilities }] = sheets;
  return vulnerabilities.flatMap(({ vulnId, expected }, index) => {
    const answers = sheets.map(
      (sheet) => [sheet.analyzer, itemAt(sheet.vulnerabilities, index).answer] as const,
    );
    const isMissed = answers.some(([name, answer]) => name !== ALWAYS_REACHABLE && answer !== expected);
    return isMissed ? [{ sampleId, vulnId, expected, answers: Object.fromEntries(answers) }] : [];
  });
}
