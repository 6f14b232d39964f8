import { describe, expect, test } from 'vitest';
import { failingOf, failureKey } from '../../src/workspace/known-failures.ts';
import { thresholdProblems } from '../../src/check/verdict/thresholds.ts';
import { judgeSample } from '../../src/check/verdict/judge-sample.ts';
import { expectationsOf } from '../../src/scoring/compare.ts';
import { answerFor, outcome } from '../support/outcomes.js';
import { target } from '../support/samples.js';

const one = (label, given) => outcome({ targets: [[label, given]] });
const gated = (...pair) => outcome({ gates: [pair] });
const unsure = (expected, actual, riskScore = 0) =>
  outcome({
    uncertainty: [
      { aggregateTier: expected, riskScore: 0 },
      { aggregateTier: actual, riskScore },
    ],
  });
const missed = one('SR', 'SU');
const edited = (more) => one(target('t0', 'SR', more), 'SU');
const standings = (head, baseline, excuses = new Map()) =>
  judgeSample('id', head, baseline, excuses).map(({ standing }) => standing);

test.each([
  ['a label that holds', one('SR', 'SR'), missed, []],
  ['a label in a new sample', missed, 'absent', ['failing']],
  ['a label with no base result', missed, 'no-result', ['failing']],
  [
    'a new label beside an old failure',
    outcome({
      targets: [
        ['SR', 'SU'],
        ['SR', 'SU'],
      ],
    }),
    missed,
    ['older', 'failing'],
  ],
  ['a label that held', missed, one('SR', 'SR'), ['failing']],
  ['a label that failed in the same way', missed, missed, ['older']],
  ['a label with one more wrong field', missed, one('SR', 'RO'), ['failing']],
  ['a label with one wrong field fewer', one('SR', 'RO'), missed, ['older']],
  [
    'a label with new reasoning',
    one({ ...target('t0', 'SR'), reasoning: 'New', display: 'New' }, 'SU'),
    missed,
    ['older'],
  ],
  ['a label with a null for an absent path', edited({ path: null, pathLength: null }), missed, ['older']],
  ['a label with a new confidence', edited({ confidence: 0.86 }), missed, ['failing']],
  ['a label with a new bucket', edited({ bucket: 'runtime' }), missed, ['failing']],
  ['a label with a new path', edited({ path: ['a'] }), missed, ['failing']],
  ['a new false allow', gated('block', 'warn'), gated('block', 'block'), ['failing']],
  [
    'a false allow that was a wrong blocker',
    gated('block', 'warn', { expectedBlockedBy: 'A' }),
    gated('block', 'block', { expectedBlockedBy: 'A' }),
    ['failing'],
  ],
  ['an old false allow', gated('block', 'allow'), gated('block', 'warn'), ['older']],
  ['a false allow under an edited test', gated('block', 'warn'), gated('allow', 'warn'), ['failing']],
  [
    'a gate test with a new reason',
    gated('block', 'warn', { expectedReason: 'x' }),
    gated('block', 'warn'),
    ['failing'],
  ],
  [
    'a gate test for another status',
    gated('block', 'warn', { requestedStatus: 'affected' }),
    gated('block', 'warn'),
    ['failing'],
  ],
  [
    'a gate test for another vulnerability',
    gated('block', 'warn', { vulnId: 'VULN-2' }),
    gated('block', 'warn'),
    ['failing'],
  ],
  ['an old uncertainty mismatch', unsure('T4', 'T1'), unsure('T4', 'T2'), ['older']],
  ['a worse uncertainty mismatch', unsure('T4', 'T1', 0.5), unsure('T4', 'T1'), ['failing']],
  ['an edited uncertainty', unsure('T3', 'T1'), unsure('T4', 'T1'), ['failing']],
  ['a label in an audit', missed, 'audit', ['older']],
  ['a false block in an audit', gated('allow', 'block'), 'audit', ['older']],
  ['a false allow in an audit', gated('block', 'warn'), 'audit', ['failing']],
])('%s', (_, head, baseline, expected) => {
  expect(standings(head, baseline)).toEqual(expected);
});

describe('a known failure', () => {
  const entryFor = (failing, isNew, sampleId = 'id') => {
    const entry = failingOf(sampleId, expectationsOf(failing)[0]);
    return new Map([[failureKey(entry), [{ entry, isNew }]]]);
  };

  test.each([
    ['that is new excuses a regression', true, one('SR', 'SR'), 'known'],
    ['that base needed still excuses', false, missed, 'known'],
    ['excuses in an audit', false, 'audit', 'known'],
    ['excuses where base has no result', false, 'no-result', 'known'],
    ['that base no longer needed does not', false, one('SR', 'SR'), 'failing'],
    ['for an answer that base did not give does not', false, one('SR', 'RO'), 'failing'],
    ['that was planted before its sample does not', false, 'absent', 'failing'],
  ])('%s', (_, isNew, baseline, expected) => {
    expect(standings(missed, baseline, entryFor(missed, isNew))).toEqual([expected]);
  });

  test('about uncertainty is stored under its kind alone', () => {
    expect(failingOf('id', unsure('T4', 'T1').uncertainty).expectation).toStrictEqual({
      kind: 'uncertainty',
    });
  });

  test('does not excuse an answer that held at base for want of runtime facts', () => {
    const [lenient, strict] = [false, true].map((facts) => outcome({ targets: [['CR', 'SR']], facts }));
    expect(standings(strict, lenient, entryFor(strict, false))).toEqual(['failing']);
  });

  test.each([
    ['answer', missed, one('SR', 'U')],
    ['confidence', missed, one('SR', answerFor('SU', { confidence: 0.1 }))],
    ['label', missed, one('RO', 'SU')],
    ['target', missed, one(target('other', 'SR'), 'SU')],
    ['sample', missed, missed, 'other'],
    ['decision', gated('block', 'warn'), gated('block', 'allow')],
    [
      'blocker',
      gated('allow', 'block', {}, { blockedBy: 'A' }),
      gated('allow', 'block', {}, { blockedBy: 'B' }),
    ],
    ['tier', unsure('T4', 'T1'), unsure('T4', 'T2')],
  ])('excuses no other %s', (_, head, accepted, sampleId) => {
    expect(standings(head, 'absent', entryFor(accepted, true, sampleId))).toEqual(['failing']);
  });
});

describe.each(['f1', 'gateAccuracy'])('the threshold on %s', (name) => {
  const rates = (rate) => ({ f1: 1, gateAccuracy: 1, [name]: rate });

  test.each([
    [0.9, [1, 0.9], []],
    [null, undefined, []],
    [0.89999, undefined, ['error'], '0.8999, below its threshold of 0.9.'],
    [0.8, [0.95, 0.94], ['error'], 'fell from 0.95 to 0.94'],
    [0.8, [null, 0], ['error'], 'fell from 1 to 0'],
    [0.8, [0.8, 0.8], ['warning'], 'did not fall'],
    [0.8, [0.7, 0.8], ['warning'], 'did not fall'],
    [0.8, [0, null], ['warning'], 'did not fall'],
  ])('at %s, with the unchanged samples at %j, gives %j', (rate, unchanged, severities, words) => {
    const sides = unchanged && { base: rates(unchanged[0]), head: rates(unchanged[1]) };
    expect(thresholdProblems(rates(rate), { f1: 0.9, gateAccuracy: 0.9 }, sides)).toEqual(
      severities.map((severity) => ({
        code: 'threshold',
        severity,
        message: expect.stringContaining(words),
        fix: expect.stringContaining('analyzer'),
      })),
    );
  });
});
