import { readdirSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { draft, label, RIGHT } from '../support/labelling.js';
import { BOTH, facts, folderOf, gate, graph, sample, signedDataset, target } from '../support/samples.js';

const SAMPLE = folderOf('a');
const [MANIFEST, TRUTH, GRAPH] = ['manifest', 'ground-truth', 'richgraph-v1'].map(
  (name) => `${SAMPLE}/${name}.json`,
);
const at = (line) => `sym:node:lib.js:${line}:1:${line}:30`;
const MAIN = 'sym:node:app.js:1:1:3:1';

/** A graph of lib.js with one function a line, in which app.js calls wrap, and wrap calls template. */
function library(...names) {
  const idOf = (name) => at(names.indexOf(name) + 1);
  const nodes = names.map((name, index) => ({ id: at(index + 1), display: `${name} (lib.js:${index + 1})` }));
  const calls = [
    [MAIN, idOf('wrap')],
    [idOf('wrap'), idOf('template')],
  ].filter(([, to]) => to !== at(0));
  return {
    schema: 'richgraph-v1',
    nodes: [{ id: MAIN, display: 'app.js' }, ...nodes],
    edges: calls.map(([from, to]) => ({ from, to })),
  };
}

const positional = sample('a', {
  manifest: {
    language: 'node',
    vulnerabilities: [{ vulnId: 'VULN-1', purl: 'pkg:npm/lib@1.0.0', affectedSymbol: at(2) }],
  },
  truth: {
    entryPoints: [{ symbolId: MAIN }],
    targets: [{ ...target(at(2), 'SR', { path: [MAIN, at(1), at(2)] }), display: 'template (lib.js:2)' }],
    expectedGateDecisions: [gate(at(2), 'block')],
  },
  'richgraph-v1.json': library('wrap', 'template', 'toLower'),
});
let repository;
const update = (...more) => repository.cli('update', SAMPLE, ...more);
const upgrade = (next, ...more) => (
  repository.write('.git/next.json', next),
  update('--graph', '.git/next.json', ...more)
);

describe('where ids are source positions', () => {
  let original;
  beforeEach(() => void (repository = (original ??= signedDataset({ a: positional })).copy().branch()));

  test('each follows its name, though another function now has its position', async () => {
    await upgrade(library('added', 'toLower', 'wrap', 'template'), '--purl', 'pkg:npm/lib@2.0.0');
    expect(repository.json(TRUTH)).toMatchObject({
      targets: [
        { symbolId: at(4), display: 'template (lib.js:4)', expected: { path: [MAIN, at(3), at(4)] } },
      ],
      expectedGateDecisions: [{ targetSymbol: at(4) }],
    });
    expect(repository.json(MANIFEST)).toMatchObject({
      version: '1.0.1',
      vulnerabilities: [{ purl: 'pkg:npm/lib@2.0.0', affectedSymbol: at(4) }],
    });
    expect(await repository.sign(BOTH, SAMPLE).check()).toMatchObject({ errors: [], warnings: [] });
  });

  test.each([
    [
      'two functions have the name',
      library('wrap', 'toLower', 'template', 'template'),
      '2 functions have that name',
    ],
    ['none has', library('wrap', 'toLower', 'compile'), '0 functions have that name'],
    ['the new graph has no names', graph([MAIN, at(1), at(2)]), '--coverage'],
  ])('it writes nothing and asks where %s', async (_, next, words) => {
    expect(await upgrade(next)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test('--move answers', async () => {
    await upgrade(library('wrap', 'toLower', 'template', 'template'), '--move', 'template=lib.js:3:1:3:30');
    expect(repository.json(TRUTH).targets[0].symbolId).toBe(at(3));
  });

  test('old runtime facts are not left to speak of other functions', async () => {
    repository.write(`${SAMPLE}/runtime-facts.ndjson`, facts({ [at(2)]: 1 })).commit();
    expect((await upgrade(library('wrap', 'toLower', 'template'))).stderr).toContain('Record them again');
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test('after an import by hand, a label on another function is suspect, and update moves it', async () => {
    const next = library('wrap', 'toLower', 'template');
    const { stdout } = await repository.write(GRAPH, next).cli('validate');
    expect(stdout).toMatch(
      /label-suspect[^]*its id is "toLower \(lib.js:2\)". Did you mean "sym:node:lib.js:3:1:3:30"/,
    );
    repository.edit(TRUTH, ({ targets }) => delete targets[0].expected.path);
    await upgrade(next);
    expect(repository.json(TRUTH).targets[0].symbolId).toBe(at(3));
  });

  test('an id that the graph lacks gets a suggestion by name, and never the nearest position', async () => {
    repository.edit(TRUTH, ({ targets }) => (targets[0].symbolId = 'sym:node:lib.js:3:1:3:31'));
    const { stdout } = await repository.cli('validate');
    expect(stdout).toContain(`labelled SR. Did you mean "${at(2)}"`);
    expect(stdout).not.toContain(`mean "${at(3)}`);
  });

  test("a display in a person's own words is not suspect", async () => {
    repository.edit(TRUTH, ({ targets }) => (targets[0].display = '_.template'));
    expect((await repository.cli('validate')).stdout).toContain('0 warnings');
  });
});

describe('update', () => {
  const listed = (path) => ({ path, hash: 'sha256:0', type: 'text/plain' });
  beforeEach(() => void (repository = signedDataset().branch()));

  test("rehashes, and raises the version above base's once", async () => {
    repository.on('main', (main) => main.edit(MANIFEST, (value) => (value.version = '1.4.0')));
    repository
      .write(`${SAMPLE}/artifacts/a`, 'abc')
      .edit(MANIFEST, (value) => (value.artifacts = [listed('artifacts\\a')]));
    await update();
    const { stdout } = await update();
    expect(repository.json(MANIFEST)).toMatchObject({
      version: '1.4.1',
      artifacts: [{ hash: expect.stringMatching(/^sha256:ba7816bf/), type: 'text/plain' }],
    });
    expect(stdout).toContain('reach-groundtruth sign --changed');
    expect(repository.git('status', '--porcelain')).not.toContain('ground-truth');
  });

  test('replaces a folder of artifacts as a whole', async () => {
    await repository.writeAll('app', { old: '1', kept: '2' }).cli('update', SAMPLE, '--artifact', 'app');
    repository.write(`${SAMPLE}/artifacts/app/unlisted`, '4');
    await repository.remove('app/old').write('app/new', '3').cli('update', SAMPLE, '--artifact', 'app');
    expect(repository.json(MANIFEST).artifacts.map(({ path }) => path)).toEqual([
      'artifacts/app/kept',
      'artifacts/app/new',
    ]);
    expect([
      readdirSync(repository.path(`${SAMPLE}/artifacts/app`)),
      (await repository.cli('validate')).status,
    ]).toEqual([['kept', 'new'], 0]);
  });

  test.each(['--artifact', '--program'])('refuses %s for several samples', async (flag) => {
    const { status, stderr } = await repository
      .write('.git/app/a', '')
      .cli('update', `${SAMPLE}/..`, flag, '.git/app');
    expect([status, stderr, repository.git('status', '--porcelain')]).toEqual([
      2,
      expect.stringContaining('belongs to one sample'),
      '',
    ]);
  });

  test('keeps what the old graph said of its tool', async () => {
    repository.edit(GRAPH, (value) => (value.omitsUnreachable = true));
    await upgrade(graph(['main>vuln']));
    expect((await repository.sign(BOTH, SAMPLE).check()).errors).toEqual([]);
  });

  test('writes no graph that lacks a target which is labelled reachable', async () => {
    const { status, stdout } = await upgrade(graph(['main>helper', 'dead']));
    expect([status, repository.git('status', '--porcelain')]).toEqual([1, '']);
    expect(stdout).toContain('The graph lacks "sym:go:vuln"');
  });

  test('says which states new runtime facts no longer fit, and the command that it names fixes them', async () => {
    repository.write('.git/ran.ndjson', facts({ vuln: 2 }));
    const { stdout } = await update('--coverage', '.git/ran.ndjson');
    expect(stdout.match(/do not fit.*/g)).toEqual(['do not fit the state SR of "vuln".']);
    expect(stdout).toContain(`reach-groundtruth label --relabel ${SAMPLE}`);
    await label(repository, 'annotator-1', RIGHT, '--relabel', SAMPLE);
    expect((await repository.sign('annotator-2', SAMPLE).check()).errors).toEqual([]);
  });

  test('takes a draft, and leaves its labels open', async () => {
    repository.writeAll(SAMPLE, draft('a'));
    const { status, stdout } = await upgrade(graph(['main>vuln', 'dead']));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/reach-groundtruth label .*\n$/)]);
    expect([repository.json(GRAPH).edges.length, repository.json(TRUTH)]).toEqual([
      1,
      draft('a')['ground-truth.json'],
    ]);
  });

  test('writes no sample while one cannot be read', async () => {
    repository.write(`${folderOf('b')}/manifest.json`, '{').commit();
    expect([(await update(folderOf('b'))).status, repository.git('status', '--porcelain')]).toEqual([1, '']);
  });
});
