import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, cli, environment, mustRun, ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { CALLS, folderOf, graph, sample, target } from '../support/samples.js';

const MIB = 1024 * 1024;
const dataset = (files) => Repository.create().writeAll(folderOf('a'), sample('a', files));

/** A run that read or built the input would die of the heap's cap, or pass the peak. The time-out ends a hang. */
function capped({ root }, ...args) {
  const flags = ['--max-old-space-size=150', '--require', join(ROOT, 'bench/peak-memory.cjs')];
  const options = {
    cwd: root,
    env: environment(),
    encoding: 'utf8',
    stdio: Array(4).fill('pipe'),
    timeout: 60_000,
  };
  const { status, stdout, stderr, output } = spawnSync(process.execPath, [...flags, CLI, ...args], options);
  expect(parseInt(output[3]) * 1024, stderr).toBeLessThan(350 * MIB);
  return { status, stdout, stderr };
}

/** Files that git lists, without the cost of writing them. */
function stageOnly({ root }, paths) {
  const git = (args, input) => mustRun('git', args, { cwd: root, input });
  const blob = git(['hash-object', '-w', '--stdin'], '{');
  git(['update-index', '--index-info'], paths.map((path) => `100644 ${blob}\t${path}\n`).join(''));
  git(['update-index', '--assume-unchanged', '--stdin'], paths.join('\n'));
}

function expectRefusal(result, file) {
  expect(result).toMatchObject({
    status: 1,
    stderr: '',
    stdout: expect.stringContaining(`error limit ${folderOf('a')}/${file}:`),
  });
}

describe('past a limit there is a refusal, under a cap on memory', () => {
  test.each([
    ['richgraph-v1.json', 385],
    ['runtime-facts.ndjson', 385],
    ['ground-truth.json', 65],
    ['artifacts/image.bin', 1025],
  ])('%s of %i MiB', (file, size) => {
    const repository = dataset({ [file]: '' });
    truncateSync(repository.path(`${folderOf('a')}/${file}`), size * MIB);
    for (const command of ['bench', 'validate']) expectRefusal(capped(repository, command), file);
  });

  test('a committed file, while the files after it are still read', async () => {
    const repository = dataset({ 'ground-truth.json': '', 'richgraph-v1.json': '{' });
    truncateSync(repository.path(`${folderOf('a')}/ground-truth.json`), 65 * MIB);
    repository.commit();
    const result = await cli(['validate'], { cwd: repository.root });
    expectRefusal(result, 'ground-truth.json');
    expect(result.stdout).toContain(`error json-syntax ${folderOf('a')}/richgraph-v1.json`);
  });

  test.each(
    [
      ['manifest.json', '['.repeat(65) + ']'.repeat(65)],
      ['ground-truth.json', '{"a":'.repeat(1_000_000)],
      ['richgraph-v1.json', '['.repeat(20_000_000)],
      ['richgraph-v1.json', `[${'0,'.repeat(40_000_000)}0]`],
    ].map(([file, text]) => ({ file, text })),
  )('deep or countless values in $file', ({ file, text }) => {
    expectRefusal(capped(dataset({ [file]: text }), 'bench'), file);
  });

  test('50,001 targets', () => {
    const targets = Array.from({ length: 50_001 }, (_, index) => target(`f${index}`, 'SR'));
    expectRefusal(capped(dataset({ truth: { targets } }), 'bench'), 'ground-truth.json');
  });

  test.each(['h', 'z'])('200,000 files in the folder %s of a sample, which hide no other sample', (inner) => {
    const repository = dataset().writeAll(folderOf('b'), sample('b'));
    const names = Array.from({ length: 200_000 }, (_, index) => String(index).padStart(6, '0'));
    stageOnly(
      repository,
      names.map((name) => `${folderOf('a')}/${inner}/${name}`),
    );
    expect(capped(repository, 'validate').stdout).toMatch(
      /error limit [^]*200,003 files[^]*2 samples: 1 error/,
    );
  });

  test('100,001 samples, none of which is read', () => {
    const repository = Repository.create();
    const paths = Array.from(
      { length: 100_001 },
      (_, index) => `${folderOf(String(index).padStart(6, '0'))}/manifest.json`,
    );
    stageOnly(repository, paths);
    expect(capped(repository, 'check', '--base', 'none')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^error limit [^]*100,001 samples/),
    });
  });
});

test('a chain 200,000 calls deep works, with 10,000 targets along it', async () => {
  const names = ['main', ...Array.from({ length: 200_000 }, (_, index) => `f${index + 1}`)];
  const calls = names.slice(1).map((name, index) => `${names[index]}>${name}`);
  const targets = Array.from({ length: 10_000 }, (_, index) => target(`f${200_000 - 20 * index}`, 'SR'));
  const { report } = await dataset({
    truth: { targets, expectedGateDecisions: [] },
    'richgraph-v1.json': JSON.stringify(graph(calls)),
  }).bench();
  const [deepest, last] = [0, 9999].map((index) => report.samples[0].targets[index].actual);
  expect([
    report.passed,
    report.metrics.head.counts.truePositives,
    deepest.path.length,
    last.pathLength,
  ]).toEqual([true, 10_000, 200_001, 21]);
});

test('memory follows the largest sample: graphs that together pass the cap are all scored', () => {
  const calls = Array.from({ length: 50_000 }, (_, index) => `main>${'long.name.'.repeat(3)}f${index}`);
  const text = JSON.stringify(graph([...CALLS, ...calls]));
  const repository = new Repository();
  for (let index = 0; index < 40; index++)
    repository.writeAll(folderOf(`s${index}`), sample(`s${index}`, { 'richgraph-v1.json': text }));
  expect(40 * text.length).toBeGreaterThan(200 * MIB);
  expect(capped(repository, 'bench').stdout).toContain('Check passed: 40 samples');
});

test('a deep field of its own does not keep a broken graph from being reported', async () => {
  const deep = `{"extra": ${'['.repeat(50_000)}${']'.repeat(50_000)}, "roots": [{"id": "gone"}], ${JSON.stringify(graph(CALLS)).slice(1)}`;
  expect((await dataset({ 'richgraph-v1.json': deep }).bench()).errors).toEqual(['dangling-edge']);
});
