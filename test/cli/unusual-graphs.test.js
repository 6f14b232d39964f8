import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import {
  CALLS,
  CALLS_WITHOUT_VULN,
  facts,
  folderOf,
  gate,
  graph,
  sample,
  sym,
  target,
} from '../support/samples.js';

const GRAPH = 'richgraph-v1.json';
const LENIENT = ['--threshold-f1', '0', '--threshold-gate-accuracy', '0'];

/** Its target is its own, so another sample's graph cannot pass for its graph. */
function plainSample(name) {
  const truth = { targets: [target(name, 'SR')], expectedGateDecisions: [gate(name, 'block')] };
  return sample(name, { truth, [GRAPH]: graph([`main>${name}`]) });
}

function pinned(hash) {
  const text = JSON.stringify(graph(CALLS));
  const right = createHash('sha256').update(text).digest('hex');
  return { [GRAPH]: text, manifest: { artifacts: [{ path: GRAPH, hash: `sha256:${hash ?? right}` }] } };
}

function withNodes(change) {
  const calls = graph(CALLS);
  return { ...calls, nodes: calls.nodes.map(change) };
}

const deepList = '['.repeat(20_000) + ']'.repeat(20_000);
const UNUSUAL = {
  absent: { [GRAPH]: undefined },
  aliased: {
    [GRAPH]: {
      schema: 'richgraph-v1',
      nodes: ['main', 'vuln', 'dead'].map((name, at) => ({ id: `n${at}`, symbol_id: sym(name) })),
      edges: [{ from: 'n0', to: 'n1' }],
    },
  },
  broken: { [GRAPH]: '{\n"schema": }' },
  dangling: { [GRAPH]: { ...graph(CALLS), edges: [...graph(CALLS).edges, { from: 'x', to: sym('dead') }] } },
  deep: {
    [GRAPH]: JSON.stringify(
      graph(CALLS, { uncertainty: [{ code: 'U3', entropy: 0, more: 'DEEP' }] }),
    ).replace('"DEEP"', deepList),
  },
  large: { [GRAPH]: graph(CALLS, { padding: 'x'.repeat(200_000) }) },
  lost: { [GRAPH]: graph(CALLS_WITHOUT_VULN) },
  named: { [GRAPH]: withNodes((node) => ({ ...node, display: `the ${node.id}` })) },
  'other-version': {
    [GRAPH]: withNodes((node) => ({ ...node, purl: 'pkg:npm/a@1.0.0' })),
    'runtime-facts.ndjson': facts({ vuln: 1 }, 'pkg:npm/a@2.0.0'),
  },
  'pinned-right': pinned(),
  'pinned-wrong': pinned('0'.repeat(64)),
  rooted: { [GRAPH]: graph(CALLS, { roots: [{ id: sym('main') }] }), truth: { entryPoints: [] } },
  uncertain: { [GRAPH]: graph(CALLS, { uncertainty: [{ code: 'U1', entropy: 0.9 }] }) },
};

let repository, run;
beforeAll(async () => {
  repository = new Repository();
  for (let index = 0; index < 30; index++)
    repository.writeAll(folderOf(`f${index}`), plainSample(`f${index}`));
  for (const [name, files] of Object.entries(UNUSUAL))
    repository.writeAll(folderOf(name), sample(name, files));
  run = await repository.bench(...LENIENT);
});

test('bench finds each fault in its own sample, and none elsewhere', () => {
  const found = new Set(
    run.report.problems.map(({ sampleId, code }) => `${sampleId?.split(':')[2]} ${code}`),
  );
  expect(run.status).toBe(1);
  expect([...found].sort()).toEqual([
    'absent file-missing',
    'broken json-syntax',
    'dangling dangling-edge',
    'lost false-allow',
    'lost target-mismatch',
    'other-version target-mismatch',
    'pinned-wrong artifact-hash',
    'uncertain gate-mismatch',
  ]);
});

test('a cache changes nothing in the report', async () => {
  expect((await repository.bench(...LENIENT, '--cache-dir', scratch())).report).toEqual(run.report);
});

test('a selection that matches no sample cannot run', async () => {
  const { status, output } = await repository.cli('bench', '--samples', 'nowhere');
  expect([status, output]).toEqual([2, expect.stringContaining('no sample at "nowhere"')]);
});
