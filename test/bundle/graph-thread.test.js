import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLI, ROOT, run, scratch } from '../support/processes.js';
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
const PLAIN_SAMPLES = 1003;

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

describe.skipIf(availableParallelism() === 1)('bench on over a thousand graphs', () => {
  const repository = new Repository();
  const bench = (bundle, ...flags) => {
    const file = join(scratch(), 'report.json');
    const preload = ['--require', join(ROOT, 'test/support/opened-graphs.cjs')];
    const args = [...preload, bundle, 'bench', '--output', file, ...flags];
    const { status, stderr } = run(process.execPath, args, { cwd: repository.root });
    const opened = [...stderr.matchAll(/^opened (.+)$/gm)].map(([, name]) => name);
    return { status, opened, report: JSON.parse(readFileSync(file, 'utf8')) };
  };
  let threaded;

  beforeAll(() => {
    for (let index = 0; index < PLAIN_SAMPLES; index++)
      repository.writeAll(folderOf(`f${index}`), plainSample(`f${index}`));
    for (const [name, files] of Object.entries(UNUSUAL))
      repository.writeAll(folderOf(name), sample(name, files));
    threaded = bench(CLI);
  });

  test('leaves to the main thread only the graphs that are large, faulty or hashed', () => {
    expect(threaded.opened).toEqual(['broken', 'dangling', 'large', 'pinned-right', 'pinned-wrong']);
  });

  test('finds each fault in its own sample, and none elsewhere', () => {
    const found = new Set(
      threaded.report.problems.map(({ sampleId, code }) => `${sampleId?.split(':')[2]} ${code}`),
    );
    expect(threaded.status).toBe(1);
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

  test('gives the same report where the thread cannot start', () => {
    const alone = join(scratch(), 'cli');
    cpSync(dirname(CLI), alone, { recursive: true });
    const { opened, report } = bench(join(alone, 'index.js'));
    expect(new Set(opened).size).toBe(PLAIN_SAMPLES + Object.keys(UNUSUAL).length - 1);
    expect(report).toEqual(threaded.report);
  });

  test('reads every graph itself when it has to hash them for the cache', () => {
    const { opened, report } = bench(CLI, '--cache-dir', scratch());
    expect(opened).toHaveLength(PLAIN_SAMPLES + Object.keys(UNUSUAL).length - 1);
    expect(report).toEqual(threaded.report);
  });

  test('gives the same report where the thread ends half-way', () => {
    const copy = scratch();
    cpSync(dirname(CLI), join(copy, 'cli'), { recursive: true });
    cpSync(join(ROOT, 'dist/thread'), join(copy, 'thread'), { recursive: true });
    appendFileSync(
      join(copy, 'thread/index.js'),
      `\nconst { workerData: asked } = await import('node:worker_threads');
       asked.on('message', (paths) => paths.some((path) => path?.includes('/f500/')) && process.exit(1));`,
    );
    const { opened, report } = bench(join(copy, 'cli/index.js'));
    expect([opened.includes('f1'), opened.includes('f999')]).toEqual([false, true]);
    expect(report).toEqual(threaded.report);
  });

  test('ends when the run stops before any graph is read', () => {
    const { status, output } = repository.cli('bench', '--samples', 'nowhere');
    expect([status, output]).toEqual([2, expect.stringContaining('matches no sample')]);
  });
});
