import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toAnswer } from '../../src/evaluate/to-answer.ts';
import { indexGraph } from '../../src/reach/call-graph.ts';
import { decideGates, runGates } from '../../src/reach/gates.ts';
import { searchGraph } from '../../src/reach/graph-evidence.ts';
import { join, meet } from '../../src/reach/lattice.ts';
import { aggregateUncertainty } from '../../src/reach/uncertainty.ts';
import { graph, sym } from '../support/samples.js';

const STATES = ['U', 'SR', 'SU', 'RO', 'RU', 'CR', 'CU', 'X'];

describe('the lattice', () => {
  const ABOVE = {
    U: STATES,
    SR: ['SR', 'CR', 'X'],
    RO: ['RO', 'CR', 'X'],
    SU: ['SU', 'CU', 'X'],
    RU: ['RU', 'CU', 'X'],
    CR: ['CR', 'X'],
    CU: ['CU', 'X'],
    X: ['X'],
  };
  const atMost = (a, b) => ABOVE[a].includes(b);
  const state = fc.constantFrom(...STATES);

  test('join and meet are the least upper and greatest lower bounds of the stated order', () => {
    for (const [a, b] of STATES.flatMap((first) => STATES.map((second) => [first, second]))) {
      const upper = STATES.filter((each) => atMost(a, each) && atMost(b, each));
      const lower = STATES.filter((each) => atMost(each, a) && atMost(each, b));
      expect(join(a, b)).toBe(upper.find((each) => upper.every((other) => atMost(each, other))));
      expect(meet(a, b)).toBe(lower.find((each) => lower.every((other) => atMost(other, each))));
    }
  });

  test('both are commutative, associative, idempotent and absorb each other', () => {
    fc.assert(
      fc.property(state, state, state, (a, b, c) => {
        for (const [one, other] of [
          [join, meet],
          [meet, join],
        ]) {
          expect([one(a, b), one(one(a, b), c), one(a, a), one(a, other(a, b))]).toEqual([
            one(b, a),
            one(a, one(b, c)),
            a,
            a,
          ]);
        }
      }),
    );
  });
});

function answer(richGraph, entries, targets, facts) {
  const entryPoints = entries.map((entry) => (typeof entry === 'string' ? { symbolId: sym(entry) } : entry));
  const request = {
    entryPoints,
    targets: targets.map((name) => ({ symbolId: sym(name) })),
    gates: [],
    vulnerabilities: [],
  };
  const records =
    facts && new Map(Object.entries(facts).map(([name, record]) => [sym(name), { purls: [], ...record }]));
  return toAnswer(request, searchGraph(indexGraph(richGraph).graph, request, records), records, false)
    .targets;
}

describe('the search', () => {
  // Long names that differ only at the start all want one slot of the id table.
  const names = Array.from({ length: 14 }, (_, index) =>
    sym(index % 2 ? `n${index}` : `${index % 10}${index > 9}${'.same'.repeat(8)}`),
  );
  const name = fc.constantFrom(...names);
  const edges = fc.array(
    fc.record({ from: name, to: name, confidence: fc.constantFrom(0, 0.1, 1, undefined) }),
    { maxLength: 40, size: 'max' },
  );
  const entries = fc.array(fc.record({ symbolId: name, phase: fc.constantFrom('runtime', 'load', 'test') }), {
    minLength: 1,
    maxLength: 4,
  });
  const nodes = names.map((id) => ({ id }));

  test('finds what a naive one finds, by a real and shortest path', () => {
    fc.assert(
      fc.property(edges, entries, (allEdges, entryPoints) => {
        const calls = allEdges.filter(({ confidence }) => confidence !== 0);
        const starts = entryPoints.filter(({ phase }) => phase !== 'test').map(({ symbolId }) => symbolId);
        const lengths = Object.fromEntries(names.map((id) => [id, starts.includes(id) ? 1 : Infinity]));
        for (let round = 0; round < names.length; round++) {
          for (const { from, to } of calls) lengths[to] = Math.min(lengths[to], lengths[from] + 1);
        }
        answer({ nodes, edges: allEdges }, entryPoints, names).forEach(
          ({ path, pathLength, latticeState }, index) => {
            expect([pathLength ?? Infinity, latticeState]).toEqual([
              lengths[names[index]],
              path ? 'SR' : 'SU',
            ]);
            if (!path) return;
            expect([starts.includes(path[0]), path.at(-1), path.length]).toEqual([
              true,
              names[index],
              pathLength,
            ]);
            expect(
              path
                .slice(1)
                .every((callee, at) => calls.some(({ from, to }) => from === path[at] && to === callee)),
            ).toBe(true);
          },
        );
      }),
    );
  });

  test('gives the same paths whatever the order of nodes, edges and entry points', () => {
    const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
    const twice = fc
      .tuple(edges, entries)
      .chain((both) => fc.tuple(fc.constant(both), ...[nodes, ...both].map(shuffled)));
    fc.assert(
      fc.property(twice, ([[firstEdges, firstEntries], otherNodes, otherEdges, otherEntries]) => {
        expect(answer({ nodes: otherNodes, edges: otherEdges }, otherEntries, names)).toEqual(
          answer({ nodes, edges: firstEdges }, firstEntries, names),
        );
      }),
    );
  });

  test("starts from the graph's roots only where there is no entry point", () => {
    const rooted = graph(['a>b', 'c>d', 'e'], { roots: [{ id: sym('a') }, { id: sym('c'), phase: 'test' }] });
    expect(answer(rooted, [], ['b', 'd']).map(({ reachable }) => reachable)).toEqual([true, false]);
    expect(answer(rooted, ['e'], ['b'])[0].reachable).toBe(false);
  });

  test('keeps two nodes of one symbol apart', () => {
    const symbols = { 1: 'main', 2: 'shared', 3: 'shared', 4: 'vuln' };
    const cloned = {
      nodes: Object.entries(symbols).map(([id, each]) => ({ id, symbol_id: sym(each) })),
      edges: [
        { from: '1', to: '3' },
        { from: '2', to: '4' },
      ],
    };
    expect(answer(cloned, ['main'], ['shared', 'vuln']).map(({ path }) => path)).toEqual([
      [sym('main'), sym('shared')],
      null,
    ]);
  });
});

describe('evidence', () => {
  const calls = graph(['main>one', 'one>two', 'two>three', 'dead']);
  const [hit, idle] = [{ hits: 1 }, { hits: 0 }];

  test.each([
    ['main', undefined, 'SR', true, 0.85, 'entrypoint'],
    ['two', undefined, 'SR', true, 0.85, 'direct'],
    ['three', undefined, 'SR', true, 0.85, 'unknown'],
    ['two', hit, 'CR', true, 0.95, 'direct'],
    ['three', hit, 'CR', true, 0.95, 'runtime'],
    ['three', idle, 'X', true, 0.5, 'unknown'],
    ['dead', undefined, 'SU', false, 0.85, 'unreachable'],
    ['dead', idle, 'CU', false, 0.9, 'unreachable'],
    ['dead', hit, 'X', true, 0.5, 'runtime'],
    ['absent', undefined, 'U', null, 0.4, 'unknown'],
    ['absent', hit, 'RO', true, 0.9, 'runtime'],
    ['absent', idle, 'RU', false, 0.6, 'unreachable'],
  ])('%s with %j is %s', (name, record, latticeState, reachable, confidence, bucket) => {
    expect(answer(calls, ['main'], [name], record && { [name]: record })).toMatchObject([
      { latticeState, reachable, confidence, bucket },
    ]);
  });

  test('an absent symbol is SU in a graph that omits the unreachable', () => {
    expect(answer({ ...calls, omitsUnreachable: true }, ['main'], ['absent'])[0].latticeState).toBe('SU');
  });

  test.each([
    ['pkg:npm/%40a/b@1.0.0', 'CU'],
    ['pkg:npm/%40a/b@1.0.0?arch=x64', 'CU'],
    ['pkg:npm/%40a/b', 'CU'],
    ['pkg:npm/%40a/b@1.0.1', 'X'],
    ['pkg:%/b@1.0.0', 'X'],
  ])('an idle fact from %s gives %s', (purl, latticeState) => {
    const tagged = {
      ...calls,
      nodes: calls.nodes.map((node) => ({ ...node, purl: 'pkg:npm/%40a/b@1.0.0' })),
    };
    const facts = { dead: { hits: 0, purls: ['pkg:npm/%40a/b@1.0.0', purl] } };
    expect(answer(tagged, ['main'], ['dead'], facts)).toMatchObject([{ latticeState, reachable: false }]);
  });
});

test.each([
  ['U1', 0.7, 'T1', 0.5],
  ['U1', 0.69, 'T2', 0.25],
  ['U1', 0.4, 'T2', 0.25],
  ['U1', 0.39, 'T3', 0.1],
  ['U2', 0.5, 'T2', 0.25],
  ['U2', 0.49, 'T3', 0.1],
  ['U3', 0.6, 'T3', 0.1],
  ['U3', 0.59, 'T4', 0],
  ['U4', 0, 'T1', 0.5],
  ['other', 0, 'T1', 0.5],
])(
  'uncertainty %s at %d is %s, whatever milder states stand around it',
  (code, entropy, aggregateTier, riskScore) => {
    const mild = { code: 'U3', entropy: 0 };
    expect(aggregateUncertainty([mild, { code, entropy }, mild])).toEqual({ aggregateTier, riskScore });
  },
);

describe('the gates', () => {
  const decisions = (status, tier) =>
    STATES.map((state) => decideGates(status, state, tier).decision).join(' ');

  test.each([
    ['not_affected', 'T4', 'block block warn block warn block allow block'],
    ['not_affected', 'T3', 'block block warn block warn block allow block'],
    ['not_affected', 'T2', 'block block warn block warn block warn block'],
    ['not_affected', 'T1', 'block block block block block block block block'],
    ['affected', 'T4', 'warn allow warn allow warn allow warn warn'],
    ['affected', 'T3', 'warn allow warn allow warn allow warn warn'],
    ['affected', 'T2', 'warn allow warn allow warn allow warn warn'],
    ['affected', 'T1', 'warn warn warn warn warn warn warn warn'],
    ['fixed', 'T1', 'allow allow allow allow allow allow allow allow'],
    ['under_investigation', 'T1', 'allow allow allow allow allow allow allow allow'],
  ])('decide %s at %s', (status, tier, expected) => {
    expect(decisions(status, tier)).toBe(expected);
    const steps = STATES.flatMap((state) => runGates(status, state, tier));
    for (const { decision } of steps) expect(['allow', 'warn', 'block']).toContain(decision);
  });

  test('run in order, and stop at the first block', () => {
    expect(decideGates('not_affected', 'CR', 'T1')).toEqual({
      decision: 'block',
      blockedBy: 'LatticeState',
      reason: 'CR state incompatible with not_affected',
    });
    expect(decideGates('not_affected', 'SU', 'T1')).toEqual({
      decision: 'block',
      blockedBy: 'UncertaintyTier',
      reason: 'T1 uncertainty incompatible with not_affected',
    });
    expect(decideGates('not_affected', 'CU', 'T2')).toEqual({
      decision: 'warn',
      reason: expect.stringContaining('T2'),
    });
    const trail = (...question) => runGates(...question).map(({ decision }) => decision);
    expect([
      trail('not_affected', 'CR', 'T1'),
      trail('not_affected', 'CU', 'T4'),
      trail('fixed', 'X', 'T1'),
    ]).toEqual([['block'], ['allow', 'allow'], ['allow', 'allow']]);
  });
});
