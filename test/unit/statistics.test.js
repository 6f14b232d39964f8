import { expect, test } from 'vitest';
import { holm, signTest, wilson } from '../../src/scoring/statistics.ts';

// From statsmodels: proportion_confint(part, whole, method='wilson').
test.each([
  [0, 10, 0, 0.27753279986288926],
  [10, 10, 0.7224672001371106, 1],
  [1, 1, 0.2065493143772374, 1],
  [8, 10, 0.49016247153664183, 0.9433178485456247],
  [1, 5000, 3.530578343936526e-5, 0.0011320890808397368],
])('the Wilson interval of %i in %i', (part, whole, low, high) => {
  expect(wilson(part, whole)).toEqual([expect.closeTo(low, 13), expect.closeTo(high, 13)]);
});

// From SciPy: binomtest(wins, wins + losses).pvalue.
test.each([
  [5, 0, 0.0625],
  [0, 6, 0.03125],
  [9, 1, 0.021484375],
  [12, 4, 0.076812744140625],
  [3, 4, 1],
  [60, 40, 0.05688793364098088],
  [1000, 0, 1.8665272370064378e-301],
  [520, 560, 0.23531854854046505],
  [2600, 2400, 0.00488364973751758],
  [1000, 2000, 1.0090148627940651e-75],
  [50500, 49500, 0.0015823598788515165],
])('the sign test of %i against %i', (wins, losses, p) => {
  expect(signTest(wins, losses) / p).toBeCloseTo(1, 9);
});

test('a tie is no evidence, and a p too small to hold is 0', () => {
  expect([signTest(0, 0), signTest(7, 7), signTest(99_000, 1000)]).toEqual([1, 1, 0]);
});

// From statsmodels: multipletests(p, method='holm').
test.each([
  { p: [0.01, 0.04, 0.03, 0.005], adjusted: [0.03, 0.06, 0.06, 0.02] },
  { p: [0.5, 0.6, 0.01, 0.01], adjusted: [1, 1, 0.04, 0.04] },
  { p: [], adjusted: [] },
])("Holm's correction of $p", ({ p, adjusted }) => {
  expect(holm(p)).toEqual(adjusted.map((each) => expect.closeTo(each, 13)));
});
