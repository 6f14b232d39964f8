import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { key } from '../support/keys.js';
import { cli } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runPullRequest } from '../support/runner.js';
import { BOTH, CALLS_WITHOUT_VULN, facts, folderOf, graph, ROSTER, sample } from '../support/samples.js';

const PEOPLE = BOTH.map((name) => `${name}=${key(name).file}.pub`);
const DIGRAPH =
  '"example.com/app.main" "archive/zip.OpenReader"\n"example.com/app.main" "archive/zip.NewReader"\n"x" "archive/tar.NewReader"\n';
const draft = (repository, ...more) =>
  repository
    .write('calls', DIGRAPH)
    .cli('new', 'zip', '--graph', 'calls', '--format', 'digraph', '--entry', 'main', ...more);

test('init, new, label and two signatures give a green check', async () => {
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const repository = Repository.create();
  repository.commit();
  expect((await repository.branch().cli('init', ...PEOPLE)).status).toBe(0);
  expect(
    (
      await draft(
        repository.write('main.go', 'abc'),
        '--target',
        'OpenReader',
        '--vuln',
        'CVE-2024-24789',
        '--artifact',
        'main.go',
      )
    ).status,
  ).toBe(0);

  const [manifest, truth] = ['manifest', 'ground-truth'].map((name) => `${folderOf('zip')}/${name}.json`);
  expect((await repository.cli('validate')).status).toBe(1);
  repository.edit(manifest, (value) =>
    Object.assign(value, { category: 'positive', description: 'Opens an archive.' }),
  );
  repository.edit(truth, ({ targets, expectedGateDecisions }) => {
    targets[0].expected = { latticeState: 'SR', bucket: 'direct', reachable: true, confidence: 0.85 };
    expectedGateDecisions[0].expectedDecision = 'block';
  });
  expect((await repository.cli('validate')).stdout).toMatch(/"targets\[0\].reasoning" is empty[^]*1 error/);
  repository.edit(truth, ({ targets }) => (targets[0].reasoning = 'main calls it.'));
  await repository.signByCommand(BOTH, '--all');

  expect(repository.json(manifest).artifacts).toEqual([
    { path: 'artifacts/main.go', hash: expect.stringMatching(/^sha256:ba7816bf/) },
  ]);
  expect((await repository.cli('check', '--base', 'none')).status).toBe(0);
  expect(await runPullRequest(repository, github)).toMatchObject({ status: 0, warnings: ['roster'] });
});

describe('init', () => {
  test('overwrites nothing, and adds its lines once', async () => {
    const workflow = '.github/workflows/reach-groundtruth.yml';
    const repository = Repository.create()
      .write(workflow, 'mine')
      .write('CODEOWNERS', '* @org/all')
      .write('.gitattributes', '*.png binary\r\n');
    await repository.cli(
      'init',
      ...PEOPLE,
      '--security',
      `security-1=${key('security-1').file}.pub`,
      '--owner',
      'org/security',
    );
    expect([repository.text(workflow), repository.json(ROSTER).annotators.map(({ roles }) => roles)]).toEqual(
      ['mine', [undefined, undefined, ['security']]],
    );
    expect(repository.text('CODEOWNERS')).toMatch(
      /^\* @org\/all\n[^]*\n\/datasets\/reachability\/analyzers.json @org\/security\n/,
    );
    expect(
      repository.git('check-attr', 'text', `${folderOf('a')}/artifacts/src/main.go`, 'logo.png'),
    ).toMatch(/unset\n.*unset$/);
    repository.commit();
    expect([
      (await repository.cli('init', PEOPLE[0])).status,
      repository.git('status', '--porcelain'),
    ]).toEqual([0, '']);
  });

  test("takes the user's own key, and says that one annotator is not enough", async () => {
    const repository = Repository.create();
    repository.git('config', 'user.signingkey', `key::${key('annotator-1').line}`);
    repository.git('config', 'user.name', 'annotator-1');
    expect((await repository.cli('init')).stdout).toContain('Add another annotator');
    expect(repository.json(ROSTER).annotators).toEqual([
      { name: 'annotator-1', keys: [key('annotator-1').line.replace(/ \S+$/, '')] },
    ]);
  });
});

describe('new', () => {
  test.each([
    ['NewReader', 'sym:go:archive/tar.NewReader'],
    ['archive/zip.OpenRaeder', 'Did you mean "archive/zip.OpenReader"?'],
  ])('writes nothing for the target %s, and shows what it could mean', async (name, words) => {
    const repository = new Repository();
    expect(await draft(repository, '--target', name)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
    expect(existsSync(repository.path('datasets'))).toBe(false);
  });

  test('overwrites no sample', async () => {
    const repository = new Repository().writeAll(folderOf('zip'), sample('zip'));
    expect([
      (await draft(repository, '--target', 'OpenReader')).status,
      (await repository.cli('validate')).status,
    ]).toEqual([2, 0]);
  });
});

test("explain shows the evidence, the path, the state and each gate's decision", async () => {
  const repository = new Repository().writeAll(
    folderOf('a'),
    sample('a', { 'runtime-facts.ndjson': facts({ vuln: 3 }) }),
  );
  const { stdout } = await repository.cli('explain', folderOf('a'), 'vuln');
  expect(stdout).toMatch(
    /SR, a path of 3 nodes\n +1\. main\n +2\. helper\n +3\. vuln\n.*RO, 3 hits\n.*CR .*DOES NOT HOLD[^]*LatticeState: block/,
  );
  expect(stdout).not.toContain('dead');
  expect(
    (
      await repository
        .write(`${folderOf('a')}/richgraph-v1.json`, graph(CALLS_WITHOUT_VULN))
        .remove(`${folderOf('a')}/runtime-facts.ndjson`)
        .cli('explain', 'sample:go:a:001')
    ).stdout,
  ).toMatch(/LatticeState: warn.*\n.*UncertaintyTier: allow.*\n.*FALSE ALLOW/);
});

test('every command has help with examples, and a wrong flag is exit 2', async () => {
  for (const command of [
    'check',
    'validate',
    'bench',
    'sign',
    'accept',
    'import',
    'init',
    'new',
    'explain',
  ]) {
    expect(await cli([command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Examples:\n  reach-groundtruth ${command}`),
    });
  }
  expect([(await cli(['check', '--treshold-f1', '1'])).status, (await cli([])).status]).toEqual([2, 2]);
});

test('colour honours NO_COLOR', async () => {
  const { root } = new Repository().writeAll(folderOf('a'), sample('a'));
  const isColoured = async (env) => (await cli(['bench'], { cwd: root, env })).stdout.includes('\x1b[');
  const settings = [{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }];
  expect(await Promise.all(settings.map(isColoured))).toEqual([false, true, false]);
});
