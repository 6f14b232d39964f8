import { existsSync, symlinkSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { goAdvisory } from '../support/advisories.js';
import { DATASET, Repository } from '../support/repository.js';
import { folderOf } from '../support/samples.js';

const SAMPLE = folderOf('s');
const CALLS = [
  'example.com/app.main fmt.Println',
  'example.com/app.init example.com/app.init#1',
  'example.com/app.init#1 example.com/lib.Parse',
  'other.f (*example.com/lib.Reader).Open',
  'other.f vendor/example.com/lib.Close',
].join('\n');
let repository;
beforeEach(
  () => void (repository = Repository.create().write('calls', CALLS).write('osv.json', goAdvisory())),
);

const draft = (...more) =>
  repository.cli('new', 's', '--graph', 'calls', '--format', 'digraph', '--entry', 'app.main', ...more);
const [manifest, truth] = ['manifest', 'ground-truth'].map(
  (name) => () => repository.json(`${SAMPLE}/${name}.json`),
);
const names = (list) => list.map(({ symbolId }) => symbolId.replace('sym:go:', ''));
const pairs = () =>
  truth().expectedGateDecisions.map(
    ({ vulnId, targetSymbol }) => `${vulnId} ${targetSymbol.split('.').at(-1)}`,
  );

describe('an advisory', () => {
  test('gives the ids, the targets and a description', async () => {
    const { stdout, stderr } = await draft(
      '--advisory',
      'osv.json',
      '--purl',
      'pkg:golang/example.com/lib@v1.1.0',
    );
    expect([stdout.trim().split('\n').at(-1), stderr]).toEqual([`  reach-groundtruth label ${SAMPLE}`, '']);
    expect(names(truth().targets)).toEqual(['example.com/lib.Parse', '(*example.com/lib.Reader).Open']);
    expect(manifest()).toMatchObject({
      description: expect.stringContaining('Overflow in lib'),
      vulnerabilities: [{ vulnId: 'GO-2099-0001', aliases: ['CVE-2099-1'] }],
    });
  });

  test('is asked only about its own functions, and counts once under all of its names', async () => {
    repository
      .write('second.json', goAdvisory({ fmt: ['Println'] }, { id: 'GO-2099-0002', aliases: [] }))
      .write('same.json', { id: 'GHSA-1', aliases: ['cve-2099-1'] });
    await draft(
      ...['osv.json', 'second.json', 'same.json'].flatMap((file) => ['--advisory', file]),
      '--vuln',
      'CVE-2099-1',
    );
    expect(pairs()).toEqual(['CVE-2099-1 Parse', 'CVE-2099-1 Open', 'GO-2099-0002 Println']);
    expect(manifest().vulnerabilities).toEqual([
      { vulnId: 'CVE-2099-1', aliases: ['GO-2099-0001', 'GHSA-1'] },
      { vulnId: 'GO-2099-0002', affectedSymbol: 'fmt.Println' },
    ]);
  });

  test('names a function that the graph lacks: it is a target only where the tool leaves out unreachable code', async () => {
    repository.write(
      'osv.json',
      goAdvisory({ 'example.com/lib': ['Parse', 'Close', 'Writer.Flush'], 'a.b/yaml.v2': ['Load'] }),
    );
    expect((await draft('--advisory', 'osv.json')).stderr).toMatch(
      /lacks "example.com\/lib.Close".*--omits-unreachable/,
    );
    expect(names(truth().targets)).toEqual(['example.com/lib.Parse']);
    repository.remove(SAMPLE);
    await draft('--advisory', 'osv.json', '--omits-unreachable');
    expect(names(truth().targets).slice(1)).toEqual([
      'example.com/lib.Close',
      '(*example.com/lib.Writer).Flush',
      'a.b/yaml.v2.Load',
    ]);
  });

  test.each([
    ['pkg:golang/example.com/lib@master', {}, 'were not checked'],
    ['pkg:golang/example.com/other@v1.0.0', {}, 'does not list the package'],
    ['pkg:golang/example.com/lib@v1.0.0', { withdrawn: '2099-01-01T00:00:00Z' }, 'withdrawn'],
  ])('warns for %s %j', async (purl, more, words) => {
    repository.write('osv.json', goAdvisory(undefined, more));
    expect(await draft('--advisory', 'osv.json', '--purl', purl)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(words),
    });
  });

  test.each([
    [
      'affects a whole package',
      goAdvisory({ 'example.com/lib': undefined }),
      2,
      /affects all of[^]*--target/,
    ],
    ['is a list of advisories', { vulns: [] }, 1, /osv.json:1[^]*lacks "id"/],
    ['is past the limit', ' '.repeat(2 ** 24 + 1), 1, /the limit is 16 MiB/],
  ])('that %s gives no draft', async (_, content, status, words) => {
    repository.write('osv.json', content);
    expect(await draft('--advisory', 'osv.json')).toMatchObject({
      status,
      stderr: expect.stringMatching(words),
    });
    expect(existsSync(repository.path(DATASET))).toBe(false);
  });
});

test("Go's init is an entry point beside main, so a call from it is found", async () => {
  await draft('--target', 'lib.Parse', '--description', 'Parses at start.');
  expect([names(truth().entryPoints), manifest().description]).toEqual([
    ['example.com/app.main', 'example.com/app.init'],
    'Parses at start.',
  ]);
  repository.edit(`${SAMPLE}/manifest.json`, (value) => (value.category = 'negative'));
  repository.edit(`${SAMPLE}/ground-truth.json`, ({ targets: [target] }) => {
    target.expected = { latticeState: 'SU', bucket: 'unreachable', reachable: false, confidence: 0.85 };
    target.reasoning = 'main does not call it.';
  });
  expect((await repository.bench()).warnings).toContain('target-mismatch');
});

test('a main that makes no call is added to the graph, and still brings its init', async () => {
  repository.write('calls', CALLS.slice(CALLS.indexOf('\n') + 1));
  expect((await draft('--target', 'lib.Parse')).stderr).toContain('so it calls nothing');
  expect(names(truth().entryPoints)).toEqual(['app.main', 'example.com/app.init']);
});

test('it takes no id that another sample has', async () => {
  await draft('--target', 'lib.Parse');
  repository.move(SAMPLE, folderOf('moved'));
  expect((await draft('--target', 'lib.Parse')).stderr).toContain('has the id "sample:go:s:001" already');
});

test('$schema leads to a schema that spells out the states', async () => {
  await draft('--target', 'lib.Parse');
  const [first, second] = [manifest(), truth()].map(({ $schema }) => repository.json(`${SAMPLE}/${$schema}`));
  expect(first.title).toBe('Manifest');
  const { latticeState, label } = second.definitions;
  for (const state of latticeState.enum)
    expect(latticeState.description).toMatch(new RegExp(`^${state}: \\w`, 'm'));
  expect(Object.values(label.properties).filter(({ description, $ref }) => !description && !$ref)).toEqual(
    [],
  );
});

test('a folder gives its files, but no link and nothing that git would ignore', async () => {
  repository
    .writeAll('app', { 'main.go': 'abc', 'lib/manifest.json': '{}', '.DS_Store': '', '.git/HEAD': '' })
    .write('.gitignore', '.DS_Store\n');
  symlinkSync('main.go', repository.path('app/link'));
  expect((await draft('--target', 'lib.Parse', '--artifact', 'app/')).stderr).toContain('Left out 2');
  expect(manifest().artifacts).toEqual([
    { path: 'artifacts/app/lib/manifest.json', hash: expect.any(String) },
    { path: 'artifacts/app/main.go', hash: expect.stringMatching(/^sha256:ba7816bf/) },
  ]);
  expect((await repository.cli('validate')).stdout).not.toContain('artifact');
});

test('it needs no graph just where an external analyzer takes the language', async () => {
  const command = [
    'new',
    's',
    '--language',
    'go',
    '--entry',
    'example.com/app.main',
    '--advisory',
    'osv.json',
  ];
  expect((await repository.cli(...command)).stderr).toContain('so the sample needs a graph');
  repository.write(`${DATASET}/analyzers.json`, {
    analyzers: [{ name: 'a', command: 'true', languages: ['go'] }],
  });
  expect((await repository.cli(...command)).status).toBe(0);
  expect([
    names(truth().entryPoints),
    names(truth().targets),
    existsSync(repository.path(`${SAMPLE}/richgraph-v1.json`)),
  ]).toEqual([
    ['example.com/app.main', 'example.com/app.init'],
    ['example.com/lib.Parse', '(*example.com/lib.Reader).Open'],
    false,
  ]);
});
