import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { facts, folderOf, graph, sample, sym, target } from '../support/samples.js';

const CHAIN = ['main>c1', 'c1>c2', 'c2>c3', 'c3>c4', 'c4>c5', 'c5>c6'];
const GRAPH = graph([...CHAIN, 'main>plugin', 'setup>early', 'suite>tested', 'dead']);
GRAPH.edges.find(({ to }) => to === sym('plugin')).kind = 'reflection';
const entryPoints = Object.entries({ main: 'runtime', setup: 'init', suite: 'test' }).map(
  ([name, phase]) => ({ symbolId: sym(name), phase }),
);

async function strengthOf(...samples) {
  const repository = new Repository();
  samples.forEach(([targets, files], index) => {
    const truth = { targets, entryPoints, expectedGateDecisions: [] };
    const manifest = { category: 'contested', subcategory: 'transitive' };
    repository.writeAll(
      folderOf(index),
      sample(index, { manifest, truth, 'richgraph-v1.json': GRAPH, ...files }),
    );
  });
  const file = join(scratch(), 'strength.json');
  const { stdout, status } = await repository.cli('strength', '--output', file);
  const result = JSON.parse(readFileSync(file, 'utf8'));
  const by = (field) => Object.fromEntries(result.faults.map((fault) => [fault.name, field(fault)]));
  return {
    ...result,
    status,
    stdout,
    counts: by(({ caughtBy }) => caughtBy),
    candidates: by(({ candidate }) => candidate?.symbolId),
  };
}

test('a weak dataset is told which function to label for each fault', async () => {
  const { status, counts, candidates, stdout, missingKinds } = await strengthOf([[target('c2', 'SR')]]);
  expect(Object.keys(counts).filter((name) => counts[name] > 0)).toEqual(['drops-entry-phase:runtime']);
  expect(candidates).toEqual({
    'drops-edge-kind:reflection': sym('plugin'),
    'drops-entry-phase:init': sym('early'),
    'depth-limit:2': sym('c3'),
    'depth-limit:5': sym('c6'),
    'reaches-everything': sym('dead'),
    'follows-test-entries': sym('tested'),
  });
  expect(stdout).toMatch(/To catch depth-limit:10: Label a target[^]*catches 1 of 9 faults/);
  expect([status, missingKinds.length, missingKinds.includes('transitive')]).toEqual([0, 10, false]);
});

test('each fault counts the samples in which a label that held no longer does', async () => {
  const { counts } = await strengthOf(
    [[target('plugin', 'SR'), target('c3', 'SR'), target('c5', 'SR')]],
    [[target('early', 'SR'), target('c6', 'SR'), target('tested', 'SU')]],
    [[target('dead', 'CU')], { 'runtime-facts.ndjson': facts({ dead: 0 }) }],
    // This label never held, so it catches nothing.
    [[target('tested', 'SR')]],
  );
  expect(counts).toEqual({
    'drops-edge-kind:reflection': 1,
    'drops-entry-phase:init': 1,
    'drops-entry-phase:runtime': 2,
    'depth-limit:2': 2,
    'depth-limit:5': 1,
    'depth-limit:10': 0,
    'reaches-everything': 2,
    'follows-test-entries': 1,
    'ignores-runtime-facts': 1,
  });
});

test('no dataset is an error', async () => {
  expect(await new Repository().cli('strength')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no dataset'),
  });
});
