import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import schema from '../../schema/comparison.schema.json';
import { renderComparisonCsv } from '../../src/report/comparison-csv.ts';
import { comparisonOf } from '../../src/scoring/comparison.ts';

const VERDICTS = { y: true, n: false, '?': null };

/** A word for each sample and a letter for each of its vulnerabilities: y, n, or ? for no answer. */
function sheets(labels, answersOf, language = 'go') {
  return Object.entries(answersOf).flatMap(([analyzer, answers]) =>
    answers.split(' ').map((word, sample) => ({
      analyzer,
      sampleId: `${language}-${sample}`,
      language,
      seconds: 0.1,
      vulnerabilities: [...word].map((letter, at) => ({
        vulnId: `CVE-${at}`,
        expected: VERDICTS[labels.split(' ')[sample][at]],
        answer: VERDICTS[letter],
      })),
    })),
  );
}
const times = (count, word) => Array(count).fill(word).join(' ');
const between = (low, high) => ({ low: expect.closeTo(low, 12), high: expect.closeTo(high, 12) });

test('no answer misses a reachable vulnerability, and clears no unreachable one', () => {
  const comparison = comparisonOf(sheets('yyyy nnn', { tool: 'yyn? yn?' }));
  expect(new Ajv().validate(schema, comparison)).toBe(true);
  expect(comparison.analyzers).toEqual([
    {
      name: 'tool',
      samples: 2,
      errors: 0,
      seconds: 0.2,
      targets: null,
      vulnerabilities: {
        questions: 7,
        truePositives: 2,
        falsePositives: 1,
        falseNegatives: 2,
        trueNegatives: 1,
        unanswered: 2,
        precision: 2 / 3,
        recall: 2 / 4,
        f1: 4 / 7,
        falseAlarmRate: 1 / 2,
        // From statsmodels.
        intervals: {
          precision: between(0.2076596008020477, 0.9385080552796037),
          recall: between(0.15003898915214947, 0.8499610108478506),
          falseAlarmRate: between(0.09453120573423068, 0.9054687942657693),
        },
      },
    },
  ]);
});

test('a tool that never answers has no false-alarm rate, and stands last', () => {
  const { analyzers } = comparisonOf(sheets('y n', { mute: '? ?', never: 'n n', right: 'y n' }));
  expect(analyzers.map(({ name, vulnerabilities }) => [name, vulnerabilities.falseAlarmRate])).toEqual([
    ['right', 0],
    ['never', 0],
    ['mute', null],
  ]);
});

test('a sample counts once in a pair, however many vulnerabilities it has', () => {
  const { pairs } = comparisonOf(sheets('yyyyyyyy n yn y', { a: 'yyyyyyyy ? yy y', b: 'nnnnnnnn n nn' }));
  expect(pairs).toEqual([
    { a: 'a', b: 'b', samples: 3, aBetter: 1, bBetter: 1, p: 1, adjustedP: 1, ahead: null },
  ]);
});

test.each([
  [6, 0.03125, 0.09375, null],
  [7, 0.015625, 0.046875, 'good'],
])("of three analyzers, %i wins give p %f, and %f after Holm's correction", (count, p, adjustedP, ahead) => {
  const [yes, no] = [times(count, 'y'), times(count, 'n')];
  const { pairs } = comparisonOf(sheets(yes, { bad: no, good: yes, worse: no }));
  expect(pairs[0]).toMatchObject({ a: 'good', b: 'bad', aBetter: count, bBetter: 0, p, adjustedP, ahead });
});

test('the one that is ahead need not have the higher F1', () => {
  const { pairs } = comparisonOf(
    sheets(`y ${times(9, 'n')}`, { loud: times(10, 'y'), quiet: times(10, 'n') }),
  );
  expect(pairs).toMatchObject([{ a: 'loud', b: 'quiet', aBetter: 1, bBetter: 9, ahead: 'quiet' }]);
});

test('each language has its own table, and analyzers that share no sample make no pair', () => {
  const { languages, pairs } = comparisonOf([
    ...sheets('y', { both: 'n', jelly: 'y' }, 'node'),
    ...sheets('y', { both: 'y', rta: 'n' }),
  ]);
  expect(
    languages.map(({ language, analyzers }) => [language, ...analyzers.map(({ name }) => name)]),
  ).toEqual([
    ['go', 'both', 'rta'],
    ['node', 'jelly', 'both'],
  ]);
  expect(pairs.map(({ a, b }) => [a, b])).toEqual([
    ['jelly', 'both'],
    ['both', 'rta'],
  ]);
});

test("the baseline's false alarms alone are no disagreement", () => {
  const { disagreements } = comparisonOf(sheets('nny', { 'always-reachable': 'yyy', a: 'nnn', b: 'n?n' }));
  expect(disagreements).toEqual([
    {
      sampleId: 'go-0',
      vulnId: 'CVE-1',
      expected: false,
      answers: { 'always-reachable': true, a: false, b: null },
    },
    {
      sampleId: 'go-0',
      vulnId: 'CVE-2',
      expected: true,
      answers: { 'always-reachable': true, a: false, b: false },
    },
  ]);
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
  const lines = renderComparisonCsv(comparisonOf(sheets('y', { [name]: 'n' }))).split('\r\n');
  expect(lines).toHaveLength(3);
  expect(lines[1].split(',0,0,0.79')[0]).toBe(`${cell},go,vulnerabilities,1,0,0.1,1,0,0,1,0,0,0,,,`);
});

test('no answer on what is unreachable gains no place', () => {
  const { analyzers } = comparisonOf(sheets('yy nnn', { crashes: 'yy ???', honest: 'yy ynn' }));
  expect(analyzers.map(({ name, vulnerabilities }) => [name, vulnerabilities.f1])).toEqual([
    ['honest', 0.8],
    ['crashes', 1],
  ]);
});
