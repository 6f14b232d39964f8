import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAnswers } from '../../src/authoring/label/answers.ts';
import { deriveLabels } from '../../src/authoring/label/derive-labels.ts';
import { requestOf } from '../../src/dataset/input.ts';
import { indexGraph } from '../../src/reach/call-graph.ts';
import { searchGraph } from '../../src/reach/graph-evidence.ts';
import { supportsLabel } from '../../src/signing/consensus.ts';
import { mutationsOf } from '../support/mutation.js';
import { CALLS, gate, graph, sample, sym, target } from '../support/samples.js';

function derive(reachable, { name = 'vuln', hits, ranIn = [], graph: given = graph(CALLS), manifest } = {}) {
  const symbolId = sym(name);
  const targets = [{ ...target(name, 'U'), purl: 'pkg:golang/example.test/lib@v2.0.0' }];
  const files = sample('a', { manifest, truth: { targets, expectedGateDecisions: [gate(name, 'block')] } });
  const facts = hits === undefined ? undefined : new Map([[symbolId, { hits, purls: ranIn }]]);
  const content = { manifest: files['manifest.json'], truth: files['ground-truth.json'], facts };
  content.committed = searchGraph(indexGraph(given).graph, requestOf(content.manifest, content.truth), facts);
  const derived = deriveLabels(content, [{ symbolId, reachable, reasoning: 'Why.' }]);
  const {
    targets: [labelled],
    expectedGateDecisions: [{ expectedDecision }],
  } = derived.truth;
  const { latticeState, confidence, bucket } = labelled.expected;
  expect(supportsLabel({ reachable }, labelled, facts)).toBe(true);
  return [
    latticeState,
    labelled.expected.reachable,
    confidence,
    bucket,
    expectedDecision,
    derived.manifest.category,
  ];
}

// The tables of docs/rules.md.
test.each([
  [true, {}, ['SR', true, 0.85, 'direct', 'block', 'positive']],
  [true, { name: 'dead' }, ['SR', true, 0.85, 'unknown', 'block', 'positive']],
  [true, { hits: 3 }, ['CR', true, 0.95, 'direct', 'block', 'positive']],
  [true, { hits: 0 }, ['X', true, 0.5, 'direct', 'block', 'contested']],
  [false, {}, ['SU', false, 0.85, 'unreachable', 'warn', 'negative']],
  [false, { hits: 3 }, ['X', true, 0.5, 'runtime', 'block', 'contested']],
  [false, { hits: 0 }, ['CU', false, 0.9, 'unreachable', 'allow', 'negative']],
  [null, {}, ['U', null, 0.4, 'unknown', 'block', 'negative']],
  [null, { hits: 3 }, ['CR', true, 0.95, 'direct', 'block', 'positive']],
  [null, { hits: 0 }, ['U', null, 0.4, 'unknown', 'block', 'negative']],
  [true, { name: 'main' }, ['SR', true, 0.85, 'entrypoint', 'block', 'positive']],
  [true, { name: 'absent', hits: 1 }, ['CR', true, 0.95, 'runtime', 'block', 'positive']],
  [true, { manifest: { category: 'contested' } }, ['SR', true, 0.85, 'direct', 'block', 'contested']],
  [
    false,
    { hits: 0, ranIn: ['pkg:golang/example.test/lib@v1.0.0'] },
    ['X', false, 0.5, 'unreachable', 'block', 'contested'],
  ],
  [
    false,
    { graph: graph(CALLS, { uncertainty: [{ code: 'U1', entropy: 0.8 }] }) },
    ['SU', false, 0.85, 'unreachable', 'block', 'negative'],
  ],
])('case %#: the answer %s gives its label, gate decision and category', (answer, given, expected) => {
  expect(derive(answer, given)).toEqual(expected);
});

test.each([
  [false, 'CR', 3],
  [null, 'CU', 0],
  [true, 'CU', 0],
  [null, 'SU', undefined],
  [false, 'X', 0],
])('the answer %s does not support the label %s with %s hits', (reachable, state, hits) => {
  const facts = new Map(hits === undefined ? [] : [[sym('vuln'), { hits, purls: [] }]]);
  expect(supportsLabel({ reachable }, target('vuln', state), facts)).toBe(false);
});

test('a damaged answers file gives complete answers or a problem with a line', () => {
  const ids = [sym('vuln'), sym('dead')];
  const targets = ids.map((symbolId) => ({ symbolId, reachable: true, reasoning: 'Why.' }));
  const { 'manifest.json': manifest, 'ground-truth.json': truth } = sample('a');
  const asked = [{ content: { manifest, truth, request: requestOf(manifest, truth) }, earlier: new Map() }];
  const holds = (bytes) => {
    const { value, problems } = parseAnswers('answers.json', bytes, asked, new Set());
    if (value) expect([...value.answers[0].keys()]).toEqual(ids);
    else expect(problems[0]).toMatchObject({ file: 'answers.json', line: expect.any(Number) });
  };
  fc.assert(fc.property(mutationsOf(JSON.stringify({ targets }, null, 2)), holds));
});
