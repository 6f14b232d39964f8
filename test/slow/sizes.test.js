// Inputs within the limits that once took quadratic time or too much memory. The time-out only ends a hang.
import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { CLI, run, scratch } from '../support/processes.js';
import { Repository, summarize } from '../support/repository.js';
import { folderOf, gate, graph, sample, sym, target } from '../support/samples.js';

const MIB = 1024 * 1024;
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));
const dataset = (files) => new Repository().writeAll(folderOf('a'), sample('a', files));
const labels = (targets) => ({ targets, expectedGateDecisions: [] });

function benchInto(output, { root }, heapMiB) {
  const args = [`--max-old-space-size=${heapMiB}`, CLI, 'bench', '--output', output];
  const { status, stderr } = run(process.execPath, args, { cwd: root, timeout: 110_000 });
  expect(stderr).not.toMatch(/Could not run|heap/);
  return status;
}

/** With the number of problems of each severity and code. */
function bench(repository) {
  const status = benchInto(repository.path('report.json'), repository, 512);
  const { report } = summarize(repository.json('report.json'));
  const counts = {};
  for (const { severity, code } of report.problems)
    counts[`${severity} ${code}`] = (counts[`${severity} ${code}`] ?? 0) + 1;
  return { status, report, counts };
}

const inPercent = (count) => listOf(count, (index) => target(`f${index}`, 'SR', { confidence: 85 }));

test('50,000 targets with a confidence in percent get the first 1,000 errors', () => {
  const { status, counts, report } = bench(dataset({ truth: labels(inPercent(50_000)) }));
  expect([status, counts]).toEqual([1, { 'error schema': 1000 }]);
  expect(report.problems.at(-1).message).toContain('"targets[999].expected.confidence" is 85');
});

test('200,000 of them get the limit', () => {
  const { status, counts } = bench(dataset({ truth: labels(inPercent(200_000)) }));
  expect([status, counts]).toEqual([1, { 'error limit': 1 }]);
});

test('2,000,000 edges under the wrong keys get schema errors, in a heap that the right keys fit', () => {
  const withKeys = (from, to) => {
    const edge = JSON.stringify({ [from]: sym('main'), [to]: sym('vuln') });
    const text = JSON.stringify({ ...graph(['main', 'vuln', 'dead']), edges: ['EDGES'] });
    return dataset({ 'richgraph-v1.json': text.replace('"EDGES"', Array(2_000_000).fill(edge).join()) });
  };
  expect(bench(withKeys('from', 'to'))).toMatchObject({ status: 0, counts: {} });
  const { status, counts, report } = bench(withKeys('source', 'target'));
  expect([status, counts]).toEqual([1, { 'error schema': 1000 }]);
  expect(report.problems[0].message).toBe('"edges[0]" lacks "from".');
});

test('of 50,000 labelled paths through one caller, just the one with a missing call is suspect', () => {
  const through = (index) => ({ path: ['main', 'hub', `f${index}`].map(sym) });
  const calls = ['main>hub', 'main>f49999', ...listOf(49_999, (index) => `hub>f${index}`)];
  const { counts, report } = bench(
    dataset({
      truth: labels(listOf(50_000, (index) => target(`f${index}`, 'SR', through(index)))),
      'richgraph-v1.json': graph(calls),
    }),
  );
  expect(counts['warning label-suspect']).toBe(1);
  expect(report.problems.find(({ code }) => code === 'label-suspect').message).toContain('"sym:go:f49999"');
  expect(report.metrics.head.counts.truePositives).toBe(50_000);
});

test.each([
  ['unknown-symbol', labels(listOf(50_000, (index) => target(`f${index}`, 'SR')))],
  ['unknown-symbol', { expectedGateDecisions: listOf(50_000, (index) => gate(`f${index}`, 'block')) }],
  ['duplicate-target', labels(listOf(50_000, () => target('vuln', 'SR')))],
  [
    'label-inconsistent',
    labels(listOf(50_000, (index) => target(`f${index}`, 'U', { bucket: 'unreachable' }))),
  ],
])('50,000 of %s in one file are cut to 1,000', (code, truth) => {
  const { status, counts } = bench(dataset({ truth }));
  expect([status, counts[`error ${code}`]]).toEqual([1, 1000]);
});

test('100 samples of 1,000 targets with paths of 33 nodes give a report longer than a string may be', async () => {
  const chain = ['main', ...listOf(31, (index) => `${'example.com/app/'.repeat(11)}step${index}`)];
  const leaves = listOf(1000, (index) => `leaf${index}`);
  const calls = [
    ...chain.slice(1).map((name, index) => `${chain[index]}>${name}`),
    ...leaves.map((name) => `${chain.at(-1)}>${name}`),
  ];
  const files = {
    truth: labels(leaves.map((name) => target(name, 'SR'))),
    'richgraph-v1.json': graph(calls),
  };
  const repository = new Repository();
  for (let index = 0; index < 100; index++)
    repository.writeAll(folderOf(`s${index}`), sample(`s${index}`, files));
  const output = join(scratch(), 'report.json');
  expect(benchInto(output, repository, 512)).toBe(0);
  expect(statSync(output).size).toBeGreaterThan(512 * MIB);

  const pathLengths = [];
  for await (const line of createInterface(createReadStream(output))) {
    if (!line.startsWith('    {"sampleId"')) continue;
    pathLengths.push(...JSON.parse(line.replace(/,$/, '')).targets.map(({ actual }) => actual.path.length));
  }
  expect(pathLengths).toEqual(Array(100_000).fill(33));
});
