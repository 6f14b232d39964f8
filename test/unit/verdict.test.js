import { expect, test } from 'vitest';
import { wrongAnswersOf } from '../../src/scoring/compare.ts';
import { failingOf, failureKey } from '../../src/workspace/known-failures.ts';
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
const keyOf = (wrong, sampleId = 'id') => failureKey(failingOf(sampleId, wrongAnswersOf(wrong)[0]));

test('a known failure still names its answer once the reasoning, the display name or the bucket is edited', () => {
  const edited = { ...target('t0', 'SR', { bucket: 'runtime' }), reasoning: 'New', display: 'New' };
  expect(keyOf(one(edited, 'SU'))).toBe(keyOf(missed));
});

test('a known failure about uncertainty is stored under its kind alone', () => {
  expect(failingOf('id', unsure('T4', 'T1').uncertainty).expectation).toStrictEqual({ kind: 'uncertainty' });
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
  ['status', gated('block', 'warn'), gated('block', 'warn', { requestedStatus: 'affected' })],
  ['vulnerability', gated('block', 'warn'), gated('block', 'warn', { vulnId: 'VULN-2' })],
])('a known failure names no other %s', (_, head, accepted, sampleId) => {
  expect(keyOf(head)).not.toBe(keyOf(accepted, sampleId));
});
