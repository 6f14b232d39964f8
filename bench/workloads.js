import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { roster } from '../test/support/keys.js';
import { CLI, mustRun } from '../test/support/processes.js';
import { Repository } from '../test/support/repository.js';
import { BOTH, folderOf, gate, ROSTER, sample, sym, target } from '../test/support/samples.js';

/** Park and Miller's generator: the same workloads on every machine. */
function seeded(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

function labelledSample(name, graphText, entries, reached, dead) {
  const truth = {
    entryPoints: entries.map((symbolId) => ({ symbolId, phase: 'runtime' })),
    targets: [...reached.map((id) => target(id, 'SR')), ...dead.map((id) => target(id, 'SU'))],
    expectedGateDecisions: [...reached.map((id) => gate(id, 'block')), ...dead.map((id) => gate(id, 'warn'))],
  };
  return sample(name, { truth, 'richgraph-v1.json': graphText });
}

/**
 * A random tree makes every node reachable but the last, which nothing calls; the other edges are random.
 * A bare graph has longer ids and no optional field. Every byte of it is then work for us, which is our worst case.
 */
function randomSample(name, nodeCount, edgeCount, random, bare = false) {
  const names = Array.from(
    { length: nodeCount },
    (_, node) => `${bare ? 'example.com/app/' : 'x/'}pkg${node % 97}.${bare ? 'Function' : 'Func'}${node}`,
  );
  const ids = names.map(sym);
  const live = nodeCount - 1;
  const nodes = ids.map((id, node) =>
    bare ? { id } : { id, display: names[node], lang: 'go', kind: 'function' },
  );
  const edges = Array.from({ length: edgeCount }, (_, edge) => {
    const [from, to] = edge < live - 1 ? [random(edge + 1), edge + 1] : [random(nodeCount), random(live)];
    return { from: ids[from], to: ids[to], ...(!bare && { kind: 'call', confidence: 0.9 }) };
  });
  const text = JSON.stringify({ schema: 'richgraph-v1', nodes, edges });
  return labelledSample(name, text, [ids[0]], [ids[live - 1], ids[live >> 1]], [ids[live]]);
}

export function samples(count, nodeCount, edgeCount, { bare = false } = {}) {
  const [repository, random] = [new Repository(), seeded(20261225)];
  for (let index = 0; index < count; index++) {
    repository.writeAll(folderOf(`s${index}`), randomSample(`s${index}`, nodeCount, edgeCount, random, bare));
  }
  return repository;
}

/** A packed repository of signed samples, and a branch that adds one more. */
export function oneSampleAdded(count) {
  const repository = samples(count, 50, 150).write(ROSTER, roster());
  repository.git('init', '-q', '-b', 'main');
  repository.git('config', 'gc.auto', '0');
  repository.sign(BOTH, '--all').commit();
  repository.git('gc', '-q');
  repository.branch().writeAll(folderOf('added'), randomSample('added', 50, 150, seeded(1)));
  repository.sign(BOTH, folderOf('added')).commit();
  return repository;
}

/** The call graph of the go command: from a saved digraph, or made now by Go's callgraph. */
export function goCommand(savedFile) {
  const saved = savedFile && readFileSync(savedFile);
  const made = () =>
    mustRun('callgraph', ['-algo=cha', '-format=digraph', 'cmd/go'], { env: { GOPROXY: 'off' } });
  const repository = new Repository().write(
    'calls',
    savedFile?.endsWith('.gz') ? gunzipSync(saved) : (saved ?? made()),
  );
  const text = mustRun(process.execPath, [CLI, 'import', '--format', 'digraph', repository.path('calls')]);
  const entries = ['cmd/go.main', 'cmd/go.init'].map(sym);
  return repository.writeAll(
    folderOf('s0'),
    labelledSample('s0', text, entries, ['archive/zip.NewReader', 'os/exec.Command'], []),
  );
}
