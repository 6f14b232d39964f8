import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import schema from '../../schema/comparison.schema.json';
import { ANALYZERS } from '../support/external.js';
import { scratch } from '../support/processes.js';
import { CALLS_WITHOUT_VULN, facts, folderOf, graph, ROSTER, target } from '../support/samples.js';
import {
  compareIn,
  countsOf,
  noting,
  replaying,
  scannedDataset,
  scannedSample,
  vex,
} from '../support/scanners.js';

const RIGHT = vex({ 'CVE-1': true, 'CVE-2': false });
const ENTRIES = [replaying('scanner', 'openvex', { role: 'compared' }), replaying('grapher', 'digraph')];
const NO_GRAPH = { 'richgraph-v1.json': undefined };

// The scanner crashes on b. The grapher misses the call in a, and has no node for dead in c.
function dataset(analyzers = ENTRIES) {
  return scannedDataset(
    {
      a: scannedSample('a', { scanner: RIGHT, grapher: 'main helper\nvuln\ndead\n' }),
      b: scannedSample('b', { grapher: 'main vuln dead\n' }),
      c: scannedSample('c', { scanner: RIGHT, grapher: 'main vuln\n' }, NO_GRAPH),
    },
    analyzers,
  );
}

test('every entry is ranked beside the baselines, and a crash leaves its questions unanswered', async () => {
  const repository = dataset();
  const { status, stdout, stderr, comparison } = await compareIn(repository, '--csv', 'table.csv');
  expect(status).toBe(0);
  expect(new Ajv().validate(schema, comparison)).toBe(true);
  expect(countsOf(comparison)).toEqual([
    ['scanner', [2, 1, 1, 2, 2]],
    ['always-reachable', [3, 3, 0, 0, 0]],
    ['grapher', [2, 2, 1, 1, 1]],
  ]);
  expect(countsOf(comparison, 'targets').filter((_, place) => place !== 1)).toEqual([
    ['scanner', null],
    ['grapher', [2, 2, 1, 1, 1]],
  ]);
  expect(comparison.analyzers.map(({ errors, rank }) => [errors, rank])).toEqual([
    [1, 1],
    [0, 2],
    [0, 2],
  ]);
  expect(comparison.pairs).toContainEqual(
    expect.objectContaining({ a: 'scanner', b: 'grapher', aBetter: 2, bBetter: 1, p: 1, ahead: null }),
  );
  expect(comparison.disagreements[0]).toEqual({
    sampleId: 'sample:go:a:001',
    language: 'go',
    vulnId: 'CVE-1',
    expected: true,
    answers: { scanner: true, grapher: false, 'built-in': true, 'always-reachable': true },
  });
  expect(stdout).toMatch(/^scanner +1\/3 +2\/3 +0\.333 \(-0\.585 to 0\.877\) +0\.667 +2 /m);
  expect(stdout).toMatch(/On "sample:go:b:001", "scanner" exited.*\n {2}\| cp: /);
  expect(stdout).toContain('"CVE-1" in "sample:go:a:001" is reachable: missed by "grapher".');
  expect(stdout).toContain('"built-in" is not ranked: it takes only 2 of the 3 samples');
  expect(stdout.trimEnd()).toMatch(/\ngrapher .*\nNo lead is significant on this dataset\.$/);
  expect(stderr).toContain('Analyzing');
  expect(repository.text('table.csv')).toMatch(/^scanner,go,vulnerabilities,3,1,[\d.]+,6,2,1,1,2,2,0\.66/m);
});

test('the comparison names the commit, uncommitted changes, versions, and who got the runtime facts', async () => {
  const tool = replaying('scanner', 'openvex', { version: 'echo 4.2', runtimeFacts: true });
  const repository = scannedDataset({ a: scannedSample('a', { scanner: RIGHT }) }, [
    tool,
    replaying('absent', 'snyk', { role: 'compared' }),
  ]);
  const { comparison, stdout } = await compareIn(repository.write('table.csv', ''), '--csv', 'table.csv');
  const { version } = manifest;
  expect(comparison.origin).toEqual({
    version,
    commit: repository.git('rev-parse', 'HEAD'),
    uncommitted: false,
  });
  expect(comparison.analyzers).toContainEqual(
    expect.objectContaining({ name: 'scanner', version: '4.2', runtimeFacts: true }),
  );
  expect(stdout).toContain('"scanner" was handed the runtime facts');
  expect(stdout).toContain(
    '"absent" is not ranked: it gave no verdict on any go sample: it exited with code 1.',
  );
  expect((await compareIn(repository)).stdout).toContain('with uncommitted changes');
});

test('it says how many samples a model has labelled', async () => {
  const byModel = scannedSample('b', {}, { truth: { generator: { model: 'Claude' } } });
  const { stdout, comparison } = await compareIn(
    scannedDataset({ a: scannedSample('a', {}), b: byModel }, []),
  );
  expect([comparison.modelLabelled, stdout]).toEqual([
    1,
    expect.stringContaining('1 sample is model-labelled.'),
  ]);
});

test('a sample whose program cannot be prepared is left out for every tool', async () => {
  const broken = scannedSample(
    'b',
    { scanner: RIGHT },
    { manifest: { program: { prepare: 'echo no lock file; exit 1' } } },
  );
  const repository = scannedDataset({ a: scannedSample('a', { scanner: RIGHT }), b: broken }, [ENTRIES[0]]);
  const { comparison, stdout } = await compareIn(repository);
  expect(comparison.analyzers.map(({ samples, errors }) => [samples, errors])).toEqual(Array(3).fill([1, 0]));
  expect(stdout).toMatch(
    /"sample:go:b:001" is left out for every tool\. The program could not be prepared.*\n.*no lock file/,
  );
});

test('a file that git ignores takes no signed sample out of a blind dataset', async () => {
  const repository = scannedDataset({ a: scannedSample('a', { scanner: RIGHT }) }, [ENTRIES[0]], {
    '.gitignore': '*.swp',
  })
    .edit(ROSTER, (roster) => (roster.blind = true))
    .write(`${folderOf('a')}/.notes.swp`, 'an editor');
  expect((await compareIn(repository)).comparison.analyzers.map(({ samples }) => samples)).toEqual([1, 1, 1]);
});

test.each(['strength', 'agreement', 'history'])(
  '%s leaves no earlier result where it cannot run',
  async (command) => {
    const repository = dataset();
    for (const flags of [['--dataset', 'nowhere'], ['--misspelt']]) {
      const { status } = await repository
        .write('old.json', 'earlier')
        .cli(command, '--output', 'old.json', ...flags);
      expect([status > 0, repository.text('old.json').includes('earlier')]).toEqual([true, false]);
    }
  },
);

test('a lead that the sign test bears out is called one, in a table for each language', async () => {
  const languages = [...Array(7).fill('go'), 'node'];
  const samples = languages.map((language, at) => [
    `s${at}`,
    scannedSample(`s${at}`, { scanner: RIGHT }, { ...NO_GRAPH, manifest: { language } }),
  ]);
  const { stdout, comparison } = await compareIn(
    scannedDataset(Object.fromEntries(samples), [replaying('scanner', 'openvex')]),
  );
  expect(comparison.languages.map(({ language, pairs: [{ p, ahead }] }) => [language, p, ahead])).toEqual([
    ['go', 2 / 2 ** 7, 'scanner'],
    ['node', 1, null],
  ]);
  expect(stdout).toContain(
    '"scanner" is ahead of "always-reachable": better on 7 of 7 samples, worse on 0 (p = 0.016).',
  );
  expect(stdout).toContain('better on 8 of 8 samples');
});

test('no one is helped by runtime facts, and a miss that may be a spelling is named', async () => {
  const blind = scannedSample(
    'a',
    { scanner: vex({ 'CVE-1': false, 'CVE-2': false }), grapher: 'main Vuln\ndead\n' },
    {
      truth: { targets: [target('vuln', 'CR'), target('dead', 'SU')] },
      'richgraph-v1.json': graph(CALLS_WITHOUT_VULN),
      'runtime-facts.ndjson': facts({ vuln: 3 }),
    },
  );
  const entries = [ENTRIES[0], { ...ENTRIES[1], omitsUnreachable: true }];
  const { stderr, comparison } = await compareIn(scannedDataset({ a: blind }, entries));
  expect(stderr).toContain('finding "sym:go:vuln" unreachable, but its graph has "sym:go:Vuln"');
  expect(comparison.analyzers.map(({ name, vulnerabilities }) => [name, vulnerabilities.recall])).toEqual([
    ['always-reachable', 1],
    ['built-in', 0],
    ['grapher', 0],
    ['scanner', 0],
  ]);
});

test('--analyzer and --samples narrow the run', async () => {
  const { analyzers, starts } = noting([...ENTRIES, replaying('idle', 'snyk', { languages: ['golang'] })]);
  const { stdout, stderr, comparison } = await compareIn(
    dataset(analyzers),
    '--analyzer',
    'scanner',
    'idle',
    '--samples',
    folderOf('a'),
  );
  expect(comparison.analyzers.map(({ name, samples }) => [name, samples])).toEqual([
    ['built-in', 1],
    ['scanner', 1],
    ['always-reachable', 1],
  ]);
  expect(starts()).toEqual(['scanner']);
  expect(stderr).toContain('"idle" is in no table');
  expect(stdout).toContain('The check never runs "idle"');
});

test('shards fill the cache, after which only what failed starts again', async () => {
  const { analyzers, starts } = noting(ENTRIES);
  const repository = dataset(analyzers);
  const cache = ['--cache-dir', scratch(), '--jobs', '2'];
  const shards = [];
  for (const shard of ['1/2', '2/2']) {
    expect(await compareIn(repository, ...cache, '--shard', shard)).toMatchObject({
      status: 0,
      comparison: undefined,
    });
    shards.push(starts());
  }
  expect(shards.map((names) => names.length > 0)).toEqual([true, true]);
  expect(shards.flat()).toHaveLength(6);
  const { comparison } = await compareIn(repository, ...cache);
  expect(starts()).toEqual(['scanner']);
  expect(countsOf(comparison)[2]).toEqual(['grapher', [2, 2, 1, 1, 1]]);
  expect(comparison.analyzers[2].seconds).toBeGreaterThan(0);
});

test('an invalid sample is named, and is in no table', async () => {
  const repository = dataset().write(`${folderOf('b')}/ground-truth.json`, '{');
  const { status, output, comparison } = await compareIn(repository);
  expect([status, comparison.analyzers.find(({ name }) => name === 'scanner').samples]).toEqual([0, 2]);
  expect(output).toContain(folderOf('b'));
});

test('a vulnerability with no target is named, and one with an unknown label is not asked', async () => {
  const vulnerabilities = [
    { vulnId: 'CVE-1', affectedSymbol: 'vuln' },
    { vulnId: 'CVE-2', affectedSymbol: 'dead' },
    { vulnId: 'CVE-3' },
  ];
  const changes = {
    manifest: { vulnerabilities },
    truth: { targets: [target('vuln', 'SR'), target('dead', 'U')] },
  };
  const { stdout, comparison } = await compareIn(scannedDataset({ a: scannedSample('a', {}, changes) }, []));
  expect(
    comparison.analyzers.map(({ vulnerabilities, targets }) => [
      vulnerabilities.questions,
      targets.questions,
    ]),
  ).toEqual([
    [1, 1],
    [1, 1],
  ]);
  expect(stdout).toContain('"CVE-3" is left out');
});

test('a sample that waits for blind opinions is in no figure, and no analyzer sees it', async () => {
  const { analyzers, starts } = noting([ENTRIES[0]]);
  const repository = scannedDataset({ a: scannedSample('a', { scanner: RIGHT }) }, analyzers)
    .edit(ROSTER, (roster) => (roster.blind = true))
    .writeAll(folderOf('waiting'), scannedSample('waiting', { scanner: vex({ 'CVE-1': false }) }));
  const { stdout, comparison } = await compareIn(repository);
  expect(comparison.analyzers.map(({ samples }) => samples)).toEqual([1, 1, 1]);
  expect([comparison.disagreements, starts()]).toEqual([[], ['scanner']]);
  expect(stdout).toContain('opinions-missing');
  expect(stdout).not.toContain('CVE-1');
});

describe('what cannot be compared exits 2, and leaves no earlier result behind', () => {
  test.each([
    ['an unknown name', ['--analyzer', 'scaner'], ENTRIES, '"scanner"'],
    ['a broken analyzers.json', [], [{ name: 'scanner' }], 'command'],
    ["an entry with a baseline's name", [], [replaying('always-reachable', 'openvex')], 'always-reachable'],
  ])('%s', async (_, args, analyzers, cause) => {
    const repository = dataset().write('table.csv', 'an earlier result');
    const result = await repository
      .write(ANALYZERS, { analyzers })
      .cli('compare', '--csv', 'table.csv', ...args);
    expect([result.status, result.stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(repository.text('table.csv')).toBe('');
  });
});
