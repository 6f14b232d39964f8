import { readFileSync } from 'node:fs';
import { roster } from '../test/support/keys.js';
import { madeOnce } from '../test/support/processes.js';
import { DATASET, Repository } from '../test/support/repository.js';
import { BOTH, folderOf, gate, revise, ROSTER, sample, sym, target } from '../test/support/samples.js';

const TOOL = 'tools/analyzer.cjs';
const TOOL_SOURCE = readFileSync(new URL('analyzer.cjs', import.meta.url), 'utf8');

/** Park and Miller's generator: the same workloads on every machine. */
function seeded(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

/** A random tree makes every node reachable but the last, which nothing calls; the other edges are random. */
function randomSample(name, random, { nodes = 50, edges = 150, withGraph = true, withArtifact = false }) {
  const names = Array.from({ length: nodes }, (_, node) => `x/pkg${node % 97}.Func${node}`);
  const ids = names.map(sym);
  const live = nodes - 1;
  const graph = {
    schema: 'richgraph-v1',
    nodes: ids.map((id, node) => ({ id, display: names[node], lang: 'go', kind: 'function' })),
    edges: Array.from({ length: edges }, (_, edge) => {
      const [from, to] = edge < live - 1 ? [random(edge + 1), edge + 1] : [random(nodes), random(live)];
      return { from: ids[from], to: ids[to], kind: 'call', confidence: 0.9 };
    }),
  };
  const [reached, dead] = [[ids[live - 1], ids[live >> 1]], ids[live]];
  return sample(name, {
    truth: {
      entryPoints: [{ symbolId: ids[0], phase: 'runtime' }],
      targets: [...reached.map((id) => target(id, 'SR')), target(dead, 'SU')],
      expectedGateDecisions: [...reached.map((id) => gate(id, 'block')), gate(dead, 'warn')],
    },
    'richgraph-v1.json': withGraph ? JSON.stringify(graph) : undefined,
    'artifacts/reached.txt': withArtifact ? reached : undefined,
  });
}

export function samples(count, shape = {}) {
  const [repository, random] = [new Repository(), seeded(20261225)];
  for (let index = 0; index < count; index++)
    repository.writeAll(folderOf(`s${index}`), randomSample(`s${index}`, random, shape));
  return repository;
}

/** Signed and packed, as a clone would be. */
function committed(repository) {
  repository.git('init', '-q', '-b', 'main');
  repository.git('config', 'gc.auto', '0');
  repository.write(ROSTER, roster()).sign(BOTH, '--all').commit();
  repository.git('gc', '-q');
  return repository;
}

function withAnalyzers(repository, roles) {
  const command = `"${process.execPath}" ${TOOL}`;
  const analyzers = roles.map((role) => ({ name: role, role, command, paths: ['tools'], batch: true }));
  return repository.write(`${DATASET}/analyzers.json`, { analyzers }).write(TOOL, TOOL_SOURCE);
}

function changeSample(repository, name) {
  revise(repository, name).sign(BOTH, folderOf(name)).commit();
  return repository;
}

function changeAnalyzer(repository) {
  repository.write(TOOL, `${repository.text(TOOL)}// Changed.\n`).commit();
  return repository;
}

export function sampleChanged(count) {
  return changeSample(committed(samples(count)).branch(), 's0');
}

export function analyzerChanged(count) {
  const repository = samples(count, { withGraph: false, withArtifact: true });
  return changeAnalyzer(committed(withAnalyzers(repository, ['required'])).branch());
}

/** Two analyzers and ten commits: the first, one that changes the analyzers, and eight that change a sample. */
export function withHistory(count) {
  return madeOnce(`history of ${count}`, () => {
    const repository = committed(
      withAnalyzers(samples(count, { withArtifact: true }), ['required', 'compared']),
    );
    changeAnalyzer(repository);
    for (let index = 0; index < 8; index++) changeSample(repository, `s${index}`);
    return repository;
  });
}
