import { expect, test } from 'vitest';
import { cohenKappa, krippendorffAlpha } from '../../src/scoring/agreement-statistics.ts';

/** One row for each person, one column for each item, and a dash where a person gave no value. */
const itemsOf = (...rows) =>
  [...rows[0]]
    .map((_, column) => rows.map((row) => row[column]).filter((value) => value !== '-'))
    .filter(({ length }) => length > 1);

const [A, B, C] = ['yynnuyny-nyyunny', 'ynnnuyyyyn-ynnuy', 'y-nuyyn--nyyu-nn'];

// Expected values: nltk.metrics.agreement.AnnotationTask.alpha.
test.each([
  [['123321412---', '1233224125-3', '-3332342251-', '12332441251-'], 0.743421052631579],
  [[A, B, C], 0.45736434108527124],
])('alpha with missing values in %j is that of NLTK', (rows, expected) => {
  expect(krippendorffAlpha(itemsOf(...rows))).toBeCloseTo(expected, 12);
});

// Expected values: sklearn.metrics.cohen_kappa_score.
test.each([
  [A, B, 0.5333333333333333],
  [A, C, 0.6],
  [B, C, 0.1428571428571429],
])('kappa of %s and %s is that of scikit-learn', (first, second, expected) => {
  expect(cohenKappa(itemsOf(first, second))).toBeCloseTo(expected, 12);
});

test.each([
  ['no item', '', '', null, null],
  ['one answer throughout', 'yyy', 'yyy', null, null],
  ['full agreement', 'ynu', 'ynu', 1, 1],
  ['opposite answers', 'yn', 'ny', -0.5, -1],
  ['one item on which they differ', 'y', 'n', 0, 0],
])('%s', (_, first, second, alpha, kappa) => {
  const items = itemsOf(first, second);
  expect([krippendorffAlpha(items), cohenKappa(items)]).toEqual([alpha, kappa]);
});
