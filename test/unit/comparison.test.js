import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderComparisonCsv } from '../../src/report/comparison-csv.ts';
import { renderComparison } from '../../src/report/comparison-terminal.ts';
import { NO_PAINT } from '../../src/report/terminal.ts';
import { comparisonOf } from '../../src/scoring/comparison.ts';

const VERDICTS = { y: true, n: false, '?': null };

/** A word for each sample and a letter for each of its questions: y, n, or ? for no answer. */
function samples(labels, answersOf, { language = 'go', unit = 'vulnerabilities' } = {}) {
  const wordsOf = Object.entries(answersOf).map(([analyzer, answers]) => [analyzer, answers.split(' ')]);
  return labels.split(' ').map((label, sample) => {
    const about = { sampleId: `${language}-${sample}`, language };
    const attempts = wordsOf.flatMap(([analyzer, words]) => {
      const word = words[sample];
      const questions = [...(word ?? '')].map((letter, at) => ({
        expected: VERDICTS[label[at]],
        answer: VERDICTS[letter],
      }));
      return word ? { ...about, analyzer, seconds: 0.1, vulnerabilities: [], [unit]: questions } : [];
    });
    const vulnerabilities = [...label].map((letter, at) => ({
      ...about,
      vulnId: `CVE-${at}`,
      expected: VERDICTS[letter],
    }));
    return { vulnerabilities: unit === 'vulnerabilities' ? vulnerabilities : [], attempts };
  });
}
const compared = (...args) => comparisonOf(samples(...args));
const printed = (comparison) =>
  renderComparison({ origin: { version: '1' }, leftOut: [], ...comparison }, NO_PAINT);
const times = (count, word) => Array(count).fill(word).join(' ');
const between = (low, high) => ({ low: expect.closeTo(low, 12), high: expect.closeTo(high, 12) });
const namesOf = (rows) => rows.map(({ name }) => name);

test('no answer is wrong on either label', () => {
  expect(compared('yyyy nnn', { tool: 'yyn? yn?' }).analyzers[0].vulnerabilities).toMatchObject({
    questions: 7,
    truePositives: 2,
    falsePositives: 2,
    falseNegatives: 2,
    trueNegatives: 1,
    unanswered: 2,
    score: expect.closeTo(2 / 4 + 1 / 3 - 1, 12),
    precision: 2 / 4,
    recall: 2 / 4,
    f1: 4 / 8,
    falseAlarmRate: 2 / 3,
    // From statsmodels' proportion_confint.
    intervals: {
      precision: between(0.15003898915214947, 0.8499610108478506),
      recall: between(0.15003898915214947, 0.8499610108478506),
      falseAlarmRate: between(0.2076596008020477, 0.9385080552796037),
    },
  });
});

describe("the score's interval", () => {
  const intervalOf = (labels, tool) =>
    compared(labels, { tool }).analyzers[0].vulnerabilities.intervals.score;
  const [labels, answers] = [
    `${times(10, 'y')} ${times(12, 'n')}`,
    `${times(8, 'y')} n n y y y ${times(9, 'n')}`,
  ];

  // From statsmodels' confint_proportions_2indep(method='newcomb'). Five questions beside three single ones weigh as 64/28.
  test.each([
    [labels, answers, 0.13083941481070166, 0.7655917250068687],
    ['y y y y y n n n n n n n', 'y y y y y n n n n n n n', 0.4393529903596999, 1],
    ['yyyyy y y y n n n n', 'yyyyy y n n y n n n', -0.19770216107393812, 0.80049117719842],
  ])('of %s answered %s is that of statsmodels', (expected, tool, low, high) => {
    expect(intervalOf(expected, tool)).toEqual(between(low, high));
  });

  test('does not narrow when each sample asks the same ten times', () => {
    const tenfold = (words) => words.replace(/\S/g, (letter) => letter.repeat(10));
    expect(intervalOf(tenfold(labels), tenfold(answers))).toEqual(
      between(0.13083941481070166, 0.7655917250068687),
    );
  });

  test("is the sum of Wilson's two where every sample has both kinds", () => {
    // statsmodels gives these for 6 of 8 and for 4 of 8.
    expect(intervalOf(times(8, 'yn'), 'yn yn yn yn yy yy ny ny')).toEqual(
      between(0.40927543031016883 + 0.2152160622138775 - 1, 0.9285207872478909 + 0.7847839377861225 - 1),
    );
  });
});

test('to call everything reachable scores 0, and leads no tool that scores more', () => {
  const answers = {
    'always-reachable': `${times(30, 'y')} y y`,
    tool: `${times(15, 'y')} ${times(17, 'n')}`,
  };
  const { analyzers, pairs } = compared(`${times(30, 'y')} n n`, answers);
  expect(analyzers.map(({ name, vulnerabilities }) => [name, vulnerabilities.score])).toEqual([
    ['tool', 0.5],
    ['always-reachable', 0],
  ]);
  expect(pairs).toMatchObject([{ aBetter: 2, bBetter: 15, ahead: null }]);
});

test.each([
  ['y y', { half: 'y n', whole: 'y y' }, 'labelled unreachable'],
  ['n n', { half: 'y n', whole: 'n n' }, 'labelled reachable'],
])('with the labels %s there is no score, and the table says what is missing', (labels, answers, missing) => {
  const comparison = compared(labels, answers);
  expect(comparison.analyzers).toMatchObject([
    { name: 'whole', vulnerabilities: { score: null } },
    { name: 'half' },
  ]);
  expect(printed(comparison)).toContain(missing);
});

test('a tool with no verdict, or with a part of the samples, has no rank and is in no pair', () => {
  const { analyzers, unranked, pairs, disagreements } = compared('y n', {
    mute: '? ?',
    part: 'y',
    a: 'y n',
    b: 'y n',
  });
  expect(analyzers).toMatchObject([
    { name: 'a', rank: 1 },
    { name: 'b', rank: 1 },
  ]);
  expect(unranked).toEqual([
    { name: 'mute', reason: 'gave no verdict on any go sample' },
    { name: 'part', reason: 'takes only 1 of the 2 samples' },
  ]);
  expect([pairs.length, disagreements]).toEqual([1, []]);
});

test('a sample counts once in a pair, however many vulnerabilities it has', () => {
  expect(compared('yyyyyyyy n yn', { a: 'yyyyyyyy ? yn', b: 'nnnnnnnn n yn' }).pairs).toEqual([
    { a: 'a', b: 'b', samples: 3, aBetter: 1, bBetter: 1, p: 1, adjustedP: 1, ahead: null },
  ]);
});

test('samples with no vulnerability are ranked and paired by their targets', () => {
  const comparison = compared(times(6, 'yn'), { a: times(6, 'nn'), b: times(6, 'yn') }, { unit: 'targets' });
  expect(comparison).toMatchObject({
    unit: 'targets',
    pairs: [{ a: 'b', aBetter: 6, p: 2 / 2 ** 6, ahead: 'b' }],
  });
  expect(printed(comparison)).toMatch(/^b +0\/6 +6\/6 +1\.000/m);
});

test.each([
  [6, 0.03125, 0.09375, null],
  [7, 0.015625, 0.046875, 'good'],
])("of three analyzers, %i wins give p %f, and %f after Holm's correction", (count, p, adjustedP, ahead) => {
  const [yes, no] = [times(count, 'y'), times(count, 'n')];
  const { pairs } = compared(yes, { bad: no, good: yes, worse: no });
  expect(pairs[0]).toMatchObject({ a: 'good', b: 'bad', aBetter: count, bBetter: 0, p, adjustedP, ahead });
});

test('each language has its own table, and over all only those stand that answer in each', () => {
  const comparison = comparisonOf([
    ...samples('y', { both: 'n', jelly: 'y', scanner: '?' }, { language: 'node' }),
    ...samples('y', { both: 'y', rta: 'n', scanner: 'y' }),
  ]);
  expect([...comparison.languages, comparison].map(({ analyzers }) => namesOf(analyzers))).toEqual([
    ['both', 'scanner', 'rta'],
    ['jelly', 'both'],
    ['both'],
  ]);
});

test("misses that a run proves stand first, and the baseline's false alarms are no disagreement", () => {
  const [sample] = samples('nnyy', { 'always-reachable': 'yyyy', a: 'nnnn', b: 'n?nn' });
  Object.assign(sample.vulnerabilities[3], { ran: ['parse'], replay: 'reach-groundtruth replay there' });
  const comparison = comparisonOf([sample]);
  expect(comparison.disagreements.map(({ vulnId }) => vulnId)).toEqual(['CVE-3', 'CVE-2', 'CVE-1']);
  expect(printed(comparison)).toMatch(/"parse" ran: missed by "a", "b"\.\n.*reach-groundtruth replay there/);
});

test('the table fits 100 columns, and only the leads follow it', () => {
  const [right, wrong] = [times(5000, 'ynyn'), times(5000, 'ny??')];
  const lines = printed(compared(right, { good: right, ['long-'.repeat(20)]: wrong, worse: wrong }))
    .trimEnd()
    .split('\n');
  const rest = lines.slice(lines.findIndex((line) => line.startsWith('Analyzer')));
  expect(Math.max(...rest.slice(0, 4).map(({ length }) => length))).toBeLessThanOrEqual(100);
  expect(rest.slice(4).map((line) => /is ahead of|1 other pair/.exec(line)?.[0])).toEqual([
    'is ahead of',
    'is ahead of',
    '1 other pair',
  ]);
});

test('law 6: no crash or silence improves a figure, a bound or a rank', () => {
  const letters = (...from) => fc.constantFrom(...from);
  const question = fc.record({
    label: letters('y', 'n'),
    a: letters('y', 'n', '?'),
    b: letters('y', 'n'),
    isLost: fc.boolean(),
  });
  const dataset = fc.array(fc.array(question, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 12,
  });
  const neverImproves = (questions) => {
    const words = (letterOf) => questions.map((each) => each.map(letterOf).join('')).join(' ');
    const entrantWith = (a) =>
      compared(
        words(({ label }) => label),
        { a, b: words(({ b }) => b) },
      ).analyzers.find(({ name }) => name === 'a');
    const [before, after] = [
      entrantWith(words(({ a }) => a)),
      entrantWith(words(({ a, isLost }) => (isLost ? '?' : a))),
    ];
    if (!after) return;
    const merits = ({ rank, vulnerabilities: { intervals, ...figures } }) => [
      ...['score', 'precision', 'recall'].flatMap((name) => [
        figures[name],
        intervals[name]?.low,
        intervals[name]?.high,
      ]),
      ...[figures.f1, figures.truePositives, figures.trueNegatives],
      ...[rank, figures.falseAlarmRate, figures.falseNegatives, figures.falsePositives].map((cost) => -cost),
    ];
    for (const [at, merit] of merits(after).entries())
      expect(merit ?? -1).toBeLessThanOrEqual((merits(before)[at] ?? 1) + 1e-12);
  };
  fc.assert(fc.property(dataset, neverImproves), { numRuns: 300, seed: 6 });
});

test.each([
  ['osv-scanner', 'osv-scanner'],
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-1', `"'-1"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['\t=1', `"' =1"`],
  ['1.10', `"'1.10"`],
  ['a;=1,"b"\n=2', '"a;=1,""b""\\n=2"'],
])('the name %j stays text in the CSV', (name, cell) => {
  const lines = renderComparisonCsv(compared('y', { [name]: 'n' })).split('\r\n');
  expect(lines).toHaveLength(3);
  expect(lines[1].split(',0,0,0.79')[0]).toBe(`${cell},go,vulnerabilities,1,0,0.1,1,0,0,1,0,0,0,,,`);
});
