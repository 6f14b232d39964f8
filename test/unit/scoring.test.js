import { describe, expect, test } from 'vitest';
import { toAnswer } from '../../src/evaluate/to-answer.ts';
import { compare } from '../../src/scoring/compare.ts';
import { addUp, metrics, subtract } from '../../src/scoring/metrics.ts';
import { answerFor, outcome } from '../support/outcomes.js';
import { gate, sym, target } from '../support/samples.js';

describe('an expectation', () => {
  test.each([
    ['SR', 'SR', []],
    ['SR', answerFor('SR', { confidence: 0.9 }), []],
    ['SR', answerFor('SR', { confidence: 0.8 }), []],
    ['SR', answerFor('SR', { confidence: 0.901 }), ['confidence']],
    ['SR', answerFor('SR', { confidence: 0.799 }), ['confidence']],
    ['SR', answerFor('SR', { confidence: null, bucket: 'runtime' }), []],
    ['SR', 'RO', ['latticeState']],
    ['SR', 'SU', ['latticeState', 'reachable']],
    ['X', answerFor('X', { reachable: false }), ['reachable']],
    [target('t', 'U', { reachable: true }), 'U', []],
    ['U', 'SU', ['latticeState', 'reachable', 'confidence']],
    ['SU', 'U', ['latticeState', 'reachable', 'confidence']],
    ['CR', 'SR', ['latticeState', 'confidence']],
  ])('of %j answered with %j differs in %j', (label, given, mismatches) => {
    expect(
      outcome({
        targets: [
          [label, given],
          ['SR', 'SR'],
        ],
      }),
    ).toMatchObject({ holds: mismatches.length === 0, targets: [{ mismatches }, {}] });
  });

  test.each([
    ['CR', 'SR', true, 0],
    ['CU', 'SU', true, 0],
    ['CR', 'SU', false, 0],
    ['CU', 'SR', false, 0],
    ['CR', answerFor('SR', { derived: false }), false, 1],
    ['RO', 'SR', false, 1],
    ['RU', 'SU', false, 1],
  ])('of %s without runtime facts, answered with %j', (label, given, holds, comparedStates) => {
    const result = outcome({ targets: [[label, given]], facts: false });
    expect([result.holds, metrics([result]).counts.comparedStates]).toEqual([holds, comparedStates]);
  });

  test.each([
    [['block', 'block', {}, { blockedBy: 'Any' }], []],
    [
      ['block', 'block', { expectedBlockedBy: 'A', expectedReason: 'x' }, { blockedBy: 'A', reason: 'y' }],
      [],
    ],
    [['block', 'block', { expectedBlockedBy: 'A' }, { blockedBy: 'B' }], ['blockedBy']],
    [['allow', 'warn'], ['decision']],
  ])('of a gate, %j, differs in %j', (pair, mismatches) => {
    expect(outcome({ gates: [pair, ['warn', 'warn']] })).toMatchObject({
      holds: mismatches.length === 0,
      gates: [{ mismatches }, {}],
    });
  });

  test.each([
    [{ aggregateTier: 'T2', riskScore: 0.3 }, []],
    [{ aggregateTier: 'T2', riskScore: 0.31 }, ['riskScore']],
    [{ aggregateTier: 'T3', riskScore: 0.25 }, ['aggregateTier']],
    [undefined, undefined],
  ])('of uncertainty, answered with %j, differs in %j', (given, mismatches) => {
    const { holds, uncertainty } = outcome({
      uncertainty: [{ aggregateTier: 'T2', riskScore: 0.25 }, given],
    });
    expect([holds, uncertainty?.mismatches]).toEqual([!mismatches?.length, mismatches]);
  });

  test('is optional for gates', () => {
    expect(compare({ targets: [] }, { targets: [], gates: [] }, true)).toMatchObject({
      holds: true,
      gates: [],
    });
  });
});

describe('metrics', () => {
  test('are summed over targets, not averaged over samples', () => {
    const first = outcome({
      targets: [
        ['SR', 'SR'],
        ['SR', 'SR'],
        ['RO', 'RO'],
        ['SR', 'SU'],
        ['SR', 'U'],
        ['SU', 'SR'],
        ['SU', 'U'],
        ['SU', 'SU'],
        ['U', 'SR'],
      ],
      gates: [
        ['block', 'block'],
        ['block', 'warn'],
        ['block', 'allow'],
        ['allow', 'block'],
        ['warn', 'block'],
        ['allow', 'warn'],
        ['warn', 'allow'],
        ['warn', 'warn'],
      ],
    });
    // 4 true positives (one only by a hit), 1 false positive and 2 false negatives, one of them unanswered.
    expect(metrics([first, outcome({ targets: [['SR', 'SR']] })])).toMatchObject({
      precision: 4 / 5,
      recall: 4 / 6,
      f1: 8 / 11,
      staticRecall: 3 / 6,
      stateAccuracy: 5 / 10,
      bucketAccuracy: 5 / 10,
      gateAccuracy: 2 / 8,
      falseAllow: 2 / 3,
      falseBlock: 2 / 5,
    });
  });

  test.each([
    ['SR', 'SR', { truePositives: 1, staticTruePositives: 1, correctBuckets: 1 }],
    ['RO', 'RO', { truePositives: 1, staticTruePositives: 0 }],
    ['SU', 'SR', { falsePositives: 1, correctBuckets: 0 }],
    ['U', 'SR', { truePositives: 0, falsePositives: 0, falseNegatives: 0 }],
  ])('count a label %s answered with %s', (label, given, counts) => {
    expect(metrics([outcome({ targets: [[label, given]] })]).counts).toMatchObject(counts);
  });

  test('of groups add up by their counts', () => {
    const groups = [
      [
        ['SR', 'SR'],
        ['SR', 'SR'],
        ['SU', 'SR'],
      ],
      [['SR', 'SU']],
    ].map((targets) => metrics([outcome({ targets })]).counts);
    expect(addUp(groups)).toMatchObject({ precision: 2 / 3, recall: 2 / 3, counts: { targets: 4 } });
  });

  test('are null for 0/0, and so is a delta with one', () => {
    const none = metrics([outcome({ targets: [['SU', 'SU']] })]);
    const [half, all] = [
      [
        ['SR', 'SR'],
        ['SR', 'SU'],
      ],
      [['SR', 'SR']],
    ].map((targets) => metrics([outcome({ targets })]));
    expect(none).toMatchObject({
      precision: null,
      recall: null,
      f1: null,
      gateAccuracy: null,
      falseAllow: null,
      stateAccuracy: 1,
    });
    expect(
      [subtract(half, all), subtract(half, none), subtract(none, half)].map(({ recall }) => recall),
    ).toEqual([-0.5, null, null]);
  });
});

describe("an analyzer's own result", () => {
  const complete = (stated, hits, more = {}) => {
    const request = {
      entryPoints: [],
      targets: [{ symbolId: sym('t') }],
      gates: [gate('t'), gate('t', '', { vulnId: 'VULN-2' })],
    };
    const facts = hits === undefined ? undefined : new Map([[sym('t'), { hits, purls: [] }]]);
    const result = { targets: [{ symbolId: sym('t'), ...stated }], ...more };
    return toAnswer(request, { kind: 'targets', result }, facts, true);
  };

  test.each([
    [{ reachable: true }, undefined, { latticeState: 'SR', confidence: null, bucket: 'unknown' }, 'block'],
    [
      { reachable: true, path: ['a', 'b'] },
      1,
      { latticeState: 'CR', pathLength: 2, bucket: 'direct' },
      'block',
    ],
    [{ reachable: false }, 0, { latticeState: 'CU', reachable: false }, 'allow'],
    [{ reachable: false }, 1, { latticeState: 'X', reachable: true, staticState: 'SU' }, 'block'],
    [{ reachable: null }, 0, { latticeState: 'U', reachable: null }, 'block'],
    [{ reachable: false, latticeState: 'SU' }, 1, { latticeState: 'SU', derived: false }, 'warn'],
    [{ reachable: true, latticeState: 'RO' }, undefined, { staticState: 'U' }, 'block'],
  ])('%j with %s hits is completed', (stated, hits, expected, decision) => {
    expect(complete(stated, hits)).toMatchObject({
      targets: [expected],
      gates: [{ decision }, { decision }],
      uncertainty: undefined,
    });
  });

  test('keeps the gates that it states, and its uncertainty feeds the others', () => {
    const more = {
      gates: [{ ...gate('t'), decision: 'allow' }],
      uncertainty: { aggregateTier: 'T1', riskScore: 0.5 },
    };
    expect(complete({ reachable: false }, 0, more).gates).toMatchObject([
      { decision: 'allow' },
      { blockedBy: 'UncertaintyTier' },
    ]);
  });
});
