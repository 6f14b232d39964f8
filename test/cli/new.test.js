import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { goAdvisory } from '../support/advisories.js';
import { FIRST, label, SECOND, signatureFiles, team } from '../support/labelling.js';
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

  test('gets a named target by its import path, though that follows another advisory of the module', async () => {
    repository
      .write('calls', `${CALLS}\nother.f example.com/lib/sub.Walk\nother.f example.com/lib.helper`)
      .write('second.json', goAdvisory({ 'example.com/lib/sub': ['Walk'] }, { id: 'GO-2', aliases: [] }));
    await draft('--advisory', 'osv.json', '--advisory', 'second.json', '--target', 'helper');
    expect(pairs()).toEqual(['GO-2099-0001 Parse', 'GO-2099-0001 Open', 'GO-2099-0001 helper', 'GO-2 Walk']);
  });

  test('refuses a version that it does not affect, also in a later update', async () => {
    const at = (version) => ['--purl', `pkg:golang/example.com/lib@${version}`];
    const refusal = { status: 1, output: expect.stringContaining('outside its affected versions') };
    expect(await draft('--advisory', 'osv.json', ...at('v1.2.0'))).toMatchObject(refusal);
    expect(existsSync(repository.path(DATASET))).toBe(false);
    await draft('--advisory', 'osv.json', ...at('v1.0.0'));
    expect(await repository.remove('osv.json').cli('update', SAMPLE, ...at('v1.2.0'))).toMatchObject(refusal);
    await repository.cli('update', SAMPLE, ...at('v1.1.0'));
    expect(manifest().vulnerabilities[0].purl).toBe(at('v1.1.0')[1]);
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

describe('with a graph of source positions', () => {
  const OWN = { id: 'sym:node:app.js:2:1:2:30', display: 'templatePath (app.js:2)' };
  const LODASH = {
    id: 'sym:node:node_modules/lodash/t.js:1:1:9:2',
    display: 'baseTemplate (node_modules/lodash/t.js:1)',
  };
  const fromNodes = (nodes, ...more) =>
    repository
      .write('graph.json', { schema: 'richgraph-v1', nodes, edges: [], roots: [{ id: OWN.id }] })
      .cli('new', SAMPLE, '--graph', 'graph.json', '--purl', 'pkg:npm/lodash@4.17.20', ...more);

  test("--purl takes only that package's functions", async () => {
    expect((await fromNodes([OWN], '--target', 'template')).stderr).toMatch(/No symbol[^]*--program/);
    await fromNodes([OWN, LODASH], '--target', 'emplate');
    expect(truth().targets).toMatchObject([{ symbolId: LODASH.id }]);
  });

  test('a position at which the graph has no function is refused', async () => {
    expect(await fromNodes([OWN], '--target', LODASH.id)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--program'),
    });
  });

  test('update leaves a target in a file that neither graph has', async () => {
    await fromNodes([OWN, LODASH], '--target', 'baseTemplate');
    for (const file of ['graph.json', `${SAMPLE}/richgraph-v1.json`])
      repository.edit(file, (value) => (value.nodes = [OWN]));
    expect((await repository.cli('update', SAMPLE, '--graph', 'graph.json')).status).toBe(0);
    expect(truth().targets).toMatchObject([{ symbolId: LODASH.id }]);
  });
});

test.each([
  ['its own .gitignore', 'app/.gitignore', () => 'app'],
  ['its own .gitignore, outside any repository', 'app/.gitignore', (other) => other.path('app')],
  ['the repository that it lies in', '.gitignore', (other) => (other.git('init', '-q'), other.path('app'))],
])('a folder is copied without what %s ignores', async (_, rules, placeOf) => {
  const other = new Repository();
  const folder = placeOf(other);
  (folder === 'app' ? repository : other)
    .writeAll('app', { 'main.go': '', '.env': 'secret', 'node_modules/a/index.js': '' })
    .write(rules, 'node_modules\n.env\n');
  await draft('--target', 'lib.Parse', '--artifact', folder);
  expect(
    readdirSync(repository.path(`${SAMPLE}/artifacts/app`)).filter((name) => name !== '.gitignore'),
  ).toEqual(['main.go']);
});

test('a folder that git ignores as a whole, such as a build, is copied', async () => {
  repository.write('.gitignore', '/build\n').write('build/app.jar', '');
  await draft('--target', 'lib.Parse', '--artifact', 'build');
  expect(manifest().artifacts).toMatchObject([{ path: 'artifacts/build/app.jar' }]);
});

test('it says where --omits-unreachable is missing, and update sets it and keeps the opinions', async () => {
  repository = team({ files: {} }).write('.git/calls', CALLS);
  const answers = { 'archive/zip.OpenReader': false };
  const { stderr } = await draft('--graph', '.git/calls', '--target', 'sym:go:archive/zip.OpenReader');
  expect(stderr).toMatch(/lacks 1 target.*update SAMPLE --omits-unreachable/);
  await label(repository, FIRST, answers, SAMPLE);
  expect(signatureFiles(repository, 's')).toEqual([expect.stringMatching(/^opinions\/annotator-1/)]);
  expect((await repository.cli('update', SAMPLE, '--omits-unreachable')).status).toBe(0);
  await label(repository, SECOND, answers, SAMPLE);
  await repository.signByCommand(FIRST, SAMPLE);
  const { stdout } = await repository.cli('agreement', '--output', '.git/agreement.json');
  expect([(await repository.check()).errors, stdout]).toEqual([[], expect.stringMatching(/1 target/)]);
});
