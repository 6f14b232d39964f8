import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { draft } from '../support/labelling.js';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { CALLS_WITHOUT_VULN, folderOf, graph, sample, signedDataset, target } from '../support/samples.js';
import { replaying, scannedDataset, scannedSample } from '../support/scanners.js';

async function history(repository, ...flags) {
  const file = join(scratch(), 'history.json');
  const result = await repository.cli('history', '--output', file, ...flags);
  return { ...result, ...JSON.parse(readFileSync(file, 'utf8')) };
}

const subjects = ({ points }) => points.map(({ subject }) => subject);

describe('with an external analyzer', () => {
  let repository, starts, first, cache, firstStarts;
  beforeAll(async () => {
    const dataset = externalDataset(2, { paths: ['reachable'] });
    ({ repository, starts } = dataset);
    const hard = sample('hard', { truth: { targets: [target('hidden', 'SR')], expectedGateDecisions: [] } });
    repository
      .writeAll(folderOf('hard'), { ...hard, 'richgraph-v1.json': undefined })
      .commit('Add a hard sample');
    repository.write('README.md', 'New words').commit('Reword');
    repository.write(ANALYZERS, dataset.config('crash')).commit('Crash');
    repository
      .write(ANALYZERS, dataset.config())
      .write('reachable', 'sym:go:vuln sym:go:dead')
      .commit('Regress');
    repository.write('reachable', 'sym:go:vuln\n').commit('Revert');
    repository.write('reachable', 'uncommitted');
    cache = scratch();
    first = await history(repository, '--cache-dir', cache);
    firstStarts = starts();
  });

  test('a hard sample is told from a regression, across a gap', () => {
    // F1 is 2TP / (2TP + FP + FN): two hits; then a miss too; then two false alarms too.
    const [perfect, withMiss, withAlarms] = [1, 4 / 5, 4 / 7];
    const near = (value) => (value === null ? null : expect.closeTo(value, 9));
    expect(
      first.points.map((each) => [
        each.subject,
        ...[each.metrics, each.deltaFromAnalyzer, each.deltaFromLabels].map((rates) => rates?.f1 ?? null),
      ]),
    ).toEqual(
      [
        ['Add the dataset', perfect, null, null],
        ['Add a hard sample', withMiss, 0, withMiss - perfect],
        ['Crash', null, null, null],
        ['Regress', withAlarms, withAlarms - withMiss, 0],
        ['Revert', withMiss, withMiss - withAlarms, 0],
      ].map(([subject, ...figures]) => [subject, ...figures.map(near)]),
    );
    expect(first.points[3].covers).toEqual([first.points[2].commit]);
    expect(first.stdout).toMatch(/step at \w+ also covers \w+, which had no score/);
    expect(first.points[2].gap).toContain('exited with code 3');
    expect([first.status, first.schema]).toEqual([0, 'reach-groundtruth-history-v1']);
  });

  test('each pair of input and analyzer runs once, and never in the work tree', () => {
    expect(firstStarts).toHaveLength(3 * 3);
    expect(firstStarts.filter(({ cwd }) => cwd === repository.root)).toEqual([]);
    expect([
      repository.git('status', '--porcelain'),
      repository.git('worktree', 'list').split('\n').length,
    ]).toEqual(['M reachable', 1]);
  });

  test('--last counts from the newest, and a warm cache starts nothing', async () => {
    expect([subjects(await history(repository, '--last', '2', '--cache-dir', cache)), starts()]).toEqual([
      ['Regress', 'Revert'],
      [],
    ]);
  });
});

describe('nothing is credited to an analyzer', () => {
  const easy = (name) => ({ ...sample(name), 'richgraph-v1.json': undefined });

  test('that broke and was put back, while easy samples came', async () => {
    const { repository } = externalDataset(2, { paths: ['reachable'] });
    repository.write('reachable', 'sym:go:vuln sym:go:dead').commit('Break');
    for (const name of ['x', 'y', 'z']) repository.writeAll(folderOf(name), easy(name));
    repository.commit('Add samples');
    repository.write('reachable', 'sym:go:vuln').commit('Revert');
    const { overall, stdout } = await history(repository);
    expect([overall.samples, overall.delta.f1]).toEqual([2, 0]);
    expect(stdout).toContain('moved F1 by 0,');
  });

  test('whose sample was made easier', async () => {
    const tool = replaying('grapher', 'digraph');
    const repository = scannedDataset({ a: scannedSample('a', { grapher: 'main helper\nvuln\ndead\n' }) }, [
      tool,
    ]);
    repository.write(`${folderOf('a')}/artifacts/grapher`, 'main vuln\ndead\n').commit('Call it directly');
    const [, step] = (await history(repository)).points;
    expect([step.deltaFromAnalyzer.f1, step.deltaFromLabels.f1]).toEqual([0, 1]);
  });
});

test.skipIf(process.platform === 'win32')(
  'a tool that was built before the run gives no old commit its figures',
  async () => {
    const built = new Repository();
    const install = (graph) => {
      built.write('graph', graph);
      return repository.write('source', graph);
    };
    const tool = {
      name: 'tool',
      format: 'digraph',
      command: `cp "${built.path('graph')}" "$REACH_OUTPUT"`,
      paths: ['source'],
    };
    const [good, bad] = ['main vuln\ndead\n', 'main helper\nvuln\ndead\n'];
    const repository = scannedDataset({ a: scannedSample('a', {}) }, [tool], { source: good });
    const f1s = async (graph) => {
      await install(graph).cli('accept', '--base', 'none', '--reason', 'Later');
      repository.commit();
      return (await history(repository)).points.map(({ metrics }) => metrics?.f1 ?? 'gap');
    };
    expect([await f1s(bad), await f1s(good)]).toEqual([
      ['gap', 0],
      [1, 'gap', 1],
    ]);
  },
);

describe('with committed graphs', () => {
  let repository;
  beforeAll(() => {
    repository = signedDataset();
    repository
      .branch('side')
      .write(`${folderOf('a')}/richgraph-v1.json`, graph(CALLS_WITHOUT_VULN))
      .commit('On the side');
    repository.git('switch', '-q', 'main');
    repository.write('README.md', 'Words').commit('Unrelated');
    repository.git('merge', '-q', '--no-ff', '-m', 'Merge ##[error]', 'side');
    repository.write(`${folderOf('b')}/ground-truth.json`, '{').commit('Break a file');
  });

  test('only first parents that changed the dataset count, and an invalid sample is a gap', async () => {
    const result = await history(repository);
    expect(subjects(result)).toEqual(['Add the dataset', 'Merge ##[error]', 'Break a file']);
    expect(result.points[1].deltaFromAnalyzer.recall).toBe(-0.5);
    expect(result.points[2]).toMatchObject({
      metrics: null,
      gap: expect.stringContaining('b/ground-truth.json'),
    });
    expect([result.shallow, result.stdout.includes('##[')]).toEqual([false, false]);
  });

  test('the headline starts at the first commit that has a label', async () => {
    const late = Repository.create().writeAll(folderOf('b'), draft('b'));
    late.commit('Draft');
    for (const name of ['a', 'c']) late.writeAll(folderOf(name), sample(name)).commit(name);
    expect((await history(late)).overall.samples).toBe(1);
  });

  test('a shallow clone says how much it saw, and how to fetch more', async () => {
    const clone = new Repository();
    clone.git('clone', '-q', '--depth=2', pathToFileURL(repository.root).href, '.');
    const { shallow, stdout } = await history(clone);
    expect([shallow, stdout]).toEqual([
      true,
      expect.stringMatching(/only 2 such commits.*git fetch --unshallow/),
    ]);
  });
});

test('a repository with no commit has no history', async () => {
  expect(await history(Repository.create())).toMatchObject({ status: 1, points: [] });
});
