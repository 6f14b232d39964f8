// A tool gets credit only for what it said itself, and is told no label.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { scratch } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { facts, folderOf, gate, sample, target } from '../support/samples.js';
import { analyzersFile, graphless, RIGHT, WRONG } from '../support/shell-analyzer.js';

const dataset = (entry, files) =>
  Repository.create().writeAll('.', analyzersFile(entry)).writeAll(folderOf('a'), graphless('a', files));
const writing = (calls) => ({ format: 'digraph', command: `printf '${calls}' > "$REACH_OUTPUT"` });

describe.skipIf(process.platform === 'win32')('an external analyzer', () => {
  const observed = {
    truth: { targets: [target('vuln', 'CR'), target('dead', 'SU')] },
    'runtime-facts.ndjson': facts({ vuln: 3 }),
  };

  test.each([
    ['says so', { command: WRONG }],
    ['draws no path', writing('main helper\\nvuln dead\\n')],
  ])('that misses a function that ran has no recall, where it %s', async (_, entry) => {
    const { status, errors, report } = await dataset(entry, observed).bench();
    expect([status, errors]).toEqual([1, ['threshold']]);
    expect(report.metrics.head).toMatchObject({ recall: 0, f1: 0, gateAccuracy: 1 });
    // States and gates still use the runtime facts.
    expect(report.samples[0].targets[0]).toMatchObject({ ownAnswer: false, actual: { latticeState: 'X' } });
    expect(report.samples[0].gates[0].actualDecision).toBe('block');
  });

  test('that finds it has full marks, but none for the bucket that it did not give', async () => {
    const { status, report } = await dataset({ command: RIGHT }, observed).bench();
    expect(status).toBe(0);
    expect(report.metrics.head).toMatchObject({ f1: 1, stateAccuracy: 1, bucketAccuracy: null });
  });

  test.each([
    ['the graph lacks the entry point', {}],
    ['there is no entry point', { entryPoints: [] }],
  ])('has not answered where %s', async (_, truth) => {
    const entry = { ...writing('helper vuln\\nhelper dead\\n'), omitsUnreachable: true };
    const { errors, report } = await dataset(entry, { truth }).bench();
    expect([errors, report.metrics.head.counts.targets]).toEqual([['analyzer'], 0]);
  });

  test.each([
    ['result', { command: RIGHT }],
    ['digraph', writing('main vuln\\ndead vuln\\n')],
  ])('that writes a %s gets no allow from the facts of another version', async (_, entry) => {
    const dead = {
      ...target('dead', 'X', { reachable: false, bucket: 'unreachable' }),
      purl: 'pkg:golang/x@2.0.0',
    };
    const { report } = await dataset(entry, {
      manifest: { category: 'contested' },
      truth: { targets: [target('vuln', 'SR'), dead], expectedGateDecisions: [gate('dead', 'block')] },
      'runtime-facts.ndjson': facts({ dead: 0 }, 'pkg:golang/x@1.0.0'),
    }).bench();
    const [{ targets, gates }] = report.samples;
    expect([targets[1].actual.latticeState, gates[0].actualDecision]).toEqual(['X', 'block']);
  });

  test('finds no label in its copy of a sample', async () => {
    const seen = join(scratch(), 'seen');
    const files = graphless('a', {
      manifest: { description: 'Reachable: main calls it.', subcategory: 'transitive' },
      'artifacts/main.go': 'package main',
      'signatures/opinions/annotator-1.json': { reasoning: 'By the code.' },
    });
    const backups = [
      'ground-truth.json.orig',
      'ground-truth.json~',
      'ground-truth copy.json',
      '.ground-truth.json.swp',
    ];
    for (const name of backups) files[name] = files['ground-truth.json'];
    files['manifest.json.orig'] = files['manifest.json'];
    const command = `cp -R "$REACH_SAMPLE_DIR" "${seen}"; cp "$REACH_REQUEST" "${seen}/request"; ${RIGHT}`;
    expect((await dataset({ command }).writeAll(folderOf('a'), files).bench()).status).toBe(0);
    const text = readdirSync(seen, { recursive: true, withFileTypes: true })
      .filter((item) => item.isFile())
      .map((item) => readFileSync(join(item.parentPath, item.name), 'utf8'))
      .join('\n');
    expect(text).toContain('package main');
    expect(text).not.toMatch(/latticeState|expectedDecision|By the code|Reachable:|positive|transitive/);
  });
});

test('a dataset folder below analyzers.json warns that the built-in analyzer is scored', async () => {
  const repository = dataset({ command: WRONG }).writeAll(folderOf('a'), sample('a'));
  const { report } = await repository.bench('--dataset', `${DATASET}/samples`);
  expect(report.analyzers).toEqual(['built-in']);
  expect(report.problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(ANALYZERS) },
  ]);
});

test.each([
  ['bench', '--threshold-f1', '95'],
  ['check', '--scope', 'all'],
])('%s %s %s leaves no passing report of an earlier run', async (...args) => {
  const repository = Repository.create().writeAll(folderOf('a'), sample('a'));
  await repository.cli('bench', '--output', 'report.json');
  expect(repository.json('report.json').passed).toBe(true);
  expect((await repository.cli(...args, '--output', 'report.json')).status).toBe(2);
  expect(repository.json('report.json')).toMatchObject({ passed: false, run: 'aborted' });
});
