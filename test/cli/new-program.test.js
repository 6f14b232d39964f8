// `new --program` and `update --program`, with packages that `prepare` copies in place of a registry.
import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { npmAdvisory } from '../support/advisories.js';
import { scratch } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { sample } from '../support/samples.js';

const SAMPLE = `${DATASET}/samples/node/s`;
const PREPARE = ['--prepare', 'cp -R packages node_modules'];
const RUN = ['--run', 'node cli.js'];
const LIB = 'exports.parse = function () {};\nexports.merge = function () {};\n';
let repository;

function install(name, version, source, folder = name) {
  return repository.writeAll(`app/packages/${folder}`, {
    'package.json': { name, version },
    'index.js': source,
  });
}

beforeEach(() => {
  repository = Repository.create()
    .writeAll('app', {
      'package.json': { name: 'app', bin: { app: './cli.js' } },
      'cli.js': "function parse() {}\nrequire('lib').parse();\n",
    })
    .write('a.json', npmAdvisory('GHSA-a', 'lib', '2.0.0'))
    .write('b.json', npmAdvisory('GHSA-b', 'lib', '3.0.0'))
    .write('c.json', npmAdvisory('GHSA-c', 'idle', '2.0.0'));
  install('lib', '1.0.0', LIB);
  install('idle', '1.5.0', 'function parse() {}\n');
});

const words = (line) => line.split(' ');
const draft = (line, ...more) =>
  repository.cli('new', 's', '--program', 'app', ...PREPARE, ...words(line), ...more);
const [manifest, truth] = ['manifest', 'ground-truth'].map(
  (name) => () => repository.json(`${SAMPLE}/${name}.json`),
);
const pairs = () =>
  truth().expectedGateDecisions.map(({ vulnId, targetSymbol }) => `${vulnId} ${targetSymbol}`);
const hits = () =>
  Object.fromEntries(
    repository
      .text(`${SAMPLE}/runtime-facts.ndjson`)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ symbolId, hitCount }) => [symbolId, hitCount]),
  );
const PARSE = 'sym:node:node_modules/lib/index.js:1:17:1:31';
const MERGE = 'sym:node:node_modules/lib/index.js:2:17:2:31';
const IDLE = 'sym:node:node_modules/idle/index.js:1:1:1:20';

describe.skipIf(process.platform === 'win32')('new --program', () => {
  test('stores the program, what ran and the facts of each advisory, also for a package that is never loaded', async () => {
    repository.writeAll('app', { '.gitignore': '.env\n', '.env': 'secret', 'node_modules/old/index.js': '' });
    const { status, stdout } = await draft(
      '--advisory a.json --advisory c.json --target idle:parse --target lib:parse',
      ...RUN,
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('{"use":"jelly"} was added')]);
    expect(manifest()).toMatchObject({
      language: 'node',
      program: { entry: 'cli.js', prepare: PREPARE[1], runs: [RUN[1]] },
      vulnerabilities: [
        { vulnId: 'GHSA-a', purl: 'pkg:npm/lib@1.0.0' },
        { vulnId: 'GHSA-c', purl: 'pkg:npm/idle@1.5.0' },
      ],
    });
    expect(pairs()).toEqual([`GHSA-a ${PARSE}`, `GHSA-c ${IDLE}`]);
    expect(hits()).toMatchObject({ [PARSE]: 1, [IDLE]: 0 });
    expect(readdirSync(repository.path(`${SAMPLE}/artifacts`)).sort()).toEqual(
      words('.gitignore cli.js package.json packages'),
    );
    const { id, modified, affected } = repository.json('a.json');
    expect(repository.json(`${SAMPLE}/advisories/GHSA-a.json`)).toEqual({ id, modified, affected });
    expect(repository.json(`${DATASET}/analyzers.json`)).toEqual({ analyzers: [{ use: 'jelly' }] });
    expect((await repository.cli('validate')).stdout).toMatch(/error draft[^]*1 error, 0 warnings/);
  });

  test('gives a target to the advisory that it follows, where two name its package', async () => {
    await draft('--advisory a.json --target lib:merge --advisory b.json --target lib/index.js:1');
    expect(pairs()).toEqual([`GHSA-a ${MERGE}`, `GHSA-b ${PARSE}`]);
  });

  test('takes the version that holds the target, where two are installed', async () => {
    install('lib', '2.5.0', LIB, 'idle/node_modules/lib');
    repository.move('app/packages/idle/node_modules', 'app/packages/idle/inner');
    const nested = `${PREPARE[1]} && mv node_modules/idle/inner node_modules/idle/node_modules`;
    const fixed = '--target node_modules/idle/node_modules/lib/index.js:1';
    expect((await draft(`--advisory a.json ${fixed}`, '--prepare', nested)).stderr).toContain(
      'does not affect "pkg:npm/lib@2.5.0"',
    );
    await draft(`--advisory b.json ${fixed} --target node_modules/lib/index.js:1`, '--prepare', nested);
    expect(manifest().vulnerabilities.map(({ purl }) => purl)).toEqual([
      'pkg:npm/lib@2.5.0',
      'pkg:npm/lib@1.0.0',
    ]);
  });

  test('adds no analyzer for a language that has one, and keeps the other entries', async () => {
    const own = { name: 'own', command: 'true', languages: ['go'] };
    repository.write(
      `${DATASET}/analyzers.json`,
      `\ufeff${JSON.stringify({ analyzers: [own] }, null, 2).replaceAll('\n', '\r\n')}`,
    );
    for (const name of ['s', 't'])
      await repository.cli('new', name, '--program', 'app', '--target', 'cli.js:1');
    expect(JSON.parse(repository.text(`${DATASET}/analyzers.json`).slice(1)).analyzers).toEqual([
      own,
      { use: 'jelly' },
    ]);
  });

  const USUAL = '--advisory a.json --target lib:parse';
  test.each([
    [
      'a fixed version, which lacks the function',
      USUAL,
      1,
      'does not affect "pkg:npm/lib@2.0.0"',
      () => install('lib', '2.0.0', ''),
    ],
    [
      'an advisory of another package',
      USUAL,
      2,
      'does not have',
      () => repository.remove('app/packages/lib'),
    ],
    [
      'a target of no advisory',
      `${USUAL} --target cli.js:1`,
      2,
      "program's own code, which no advisory names",
    ],
    [
      'a target of either advisory',
      '--target lib:parse --advisory a.json --advisory b.json',
      2,
      'could belong to',
    ],
    ['an advisory with no target', `--advisory b.json ${USUAL}`, 2, '"GHSA-b" has no function to label'],
    [
      'a made-up id',
      '--advisory a.json --target sym:node:node_modules/lib/index.js:1:1:9:2',
      2,
      'has no function',
    ],
    ['an entry outside', `${USUAL} --entry ../a.json`, 2, 'program.entry'],
    ['a file name that no sample may have', USUAL, 2, 'backslash', () => repository.write('app/a\\b', '')],
    [
      'a run that starts elsewhere than package.json says',
      `${USUAL} --run ./cli.js`,
      2,
      'does not start at the entry "index.js"',
      () => {
        repository.writeAll('app', {
          'package.json': { name: 'app', main: 'index.js' },
          'index.js': '',
          'cli.js': "#!/usr/bin/env node\nrequire('.');\nrequire('lib').parse();\n",
        });
        chmodSync(repository.path('app/cli.js'), 0o755);
      },
    ],
    ['a prepare that fails', `${USUAL} --prepare false`, 1, 'error program'],
    ['a run that leaves no coverage', `${USUAL} --run true`, 1, 'left no coverage'],
    [
      'a link out of the folder',
      USUAL,
      1,
      'error program app/out',
      () => symlinkSync('..', repository.path('app/out')),
    ],
  ])('refuses %s, and writes nothing', async (_, line, status, message, change) => {
    change?.();
    expect(await draft(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(existsSync(repository.path(DATASET))).toBe(false);
  });

  test('takes the functions of another language from the report that its run writes', async () => {
    const report = 'SF:a.c\nFN:1,main\nFN:5,parse\nFNDA:1,main\nFNDA:0,parse\nend_of_record\n';
    repository.write('app/recorded', report);
    const run = ['--run', 'cp recorded "$REACH_COVERAGE/a.info"'];
    const native = (line) => draft(`--language native --vuln CVE-1 ${line}`, ...run);
    expect((await native('--entry main --target parse')).stderr).toContain('No analyzer takes "native"');
    repository.write(`${DATASET}/analyzers.json`, { analyzers: [{ name: 'own', command: 'true' }] });
    expect((await native('--entry start --target parse')).stderr).toContain('no function "sym:native:start"');
    expect((await native('--entry parse --target main')).stderr).toContain('not start at the entry "parse');
    await native('--entry main --target parse');
    const folder = `${DATASET}/samples/native/s`;
    expect(repository.json(`${folder}/ground-truth.json`)).toMatchObject({
      entryPoints: [{ symbolId: 'sym:native:main' }],
      targets: [{ symbolId: 'sym:native:parse' }],
    });
    expect((await repository.cli('replay', folder)).status).toBe(0);

    const renamed = ['--run', 'sed s/main/start/ recorded > "$REACH_COVERAGE/a.info"'];
    const update = (entry) => repository.cli('update', folder, ...renamed, '--entry', entry);
    expect((await update('main')).stderr).toContain('no function "sym:native:main"');
    await update('start');
    expect(repository.json(`${folder}/ground-truth.json`).entryPoints).toMatchObject([
      { symbolId: 'sym:native:start' },
    ]);
  });

  test('refuses dependencies that no lock file pins', async () => {
    repository.edit('app/package.json', (value) => (value.dependencies = { lib: '*' }));
    const { stderr } = await repository.cli('new', 's', '--program', 'app', ...words(USUAL));
    expect(stderr).toContain('no package-lock.json');
  });
});

describe.skipIf(process.platform === 'win32')('update', () => {
  let log;
  beforeEach(async () => {
    log = join(scratch(), 'ran');
    await draft('--advisory a.json --target lib:parse', '--run', `node cli.js && touch ${log}`);
    repository.commit();
  });
  const update = (...more) => repository.cli('update', SAMPLE, ...more);
  const changed = () => repository.git('status', '--porcelain', DATASET);

  test('--program follows a target by its name, though another function has its place, and records again', async () => {
    install('lib', '1.1.0', 'exports.merge = function () {};\nexports.parse = function () {};\n');
    repository.write('app/cli.js', `\n${repository.text('app/cli.js')}`).remove('app/packages/idle');
    expect((await update('--program', 'app')).status).toBe(0);
    const moved = 'sym:node:node_modules/lib/index.js:2:17:2:31';
    expect(truth()).toMatchObject({
      targets: [{ symbolId: moved, purl: 'pkg:npm/lib@1.1.0' }],
      entryPoints: [{ symbolId: 'sym:node:cli.js:1:1:4:1' }],
    });
    expect([pairs(), hits()[moved], manifest().vulnerabilities[0].purl, manifest().version]).toEqual([
      [`GHSA-a ${moved}`],
      1,
      'pkg:npm/lib@1.1.0',
      '1.0.1',
    ]);
    expect(existsSync(repository.path(`${SAMPLE}/artifacts/packages/idle`))).toBe(false);
  });

  test('asks where a function has another name now, and --move answers', async () => {
    install('lib', '1.1.0', 'exports.other = function () {};\nexports["pa" + "rse"] = () => {};\n');
    expect([(await update('--program', 'app')).stderr, changed()]).toEqual([
      expect.stringContaining('--move'),
      '',
    ]);
    await update('--program', 'app', '--move', 'parse=lib/index.js:2');
    expect(truth().targets[0].symbolId).toBe('sym:node:node_modules/lib/index.js:2:25:2:33');
  });

  test('refuses the fixed version, from the stored facts', async () => {
    install('lib', '2.0.0', LIB).remove('a.json');
    const { status, stdout } = await update('--program', 'app');
    expect([status, stdout, changed()]).toEqual([
      1,
      expect.stringContaining('does not affect "pkg:npm/lib@2.0.0"'),
      '',
    ]);
  });

  test('runs nothing unless asked, and --run replaces the runs', async () => {
    new Repository(join(log, '..')).remove('ran');
    expect([(await update()).status, (await update('--entry', 'other.js')).status]).toEqual([0, 2]);
    repository.write(`${SAMPLE}/artifacts/other.js`, "require('lib').merge();\n");
    expect((await update('--run', 'node other.js')).stderr).toContain('not start at the entry "cli.js"');
    await update('--run', 'node other.js', '--entry', 'other.js');
    expect([existsSync(log), manifest().program, hits()[PARSE]]).toMatchObject([
      false,
      { entry: 'other.js', runs: ['node other.js'] },
      0,
    ]);
  });
});

test.skipIf(process.platform === 'win32')(
  'the analyzer that it adds leaves older samples to their graphs',
  async () => {
    repository.writeAll(`${DATASET}/samples/node/old`, sample('old', { manifest: { language: 'node' } }));
    expect((await draft('--advisory a.json --target lib:parse')).status).toBe(0);
    const { report } = await repository.bench('--samples', `${DATASET}/samples/node/old`);
    expect(report.samples.find(({ path }) => path.endsWith('old')).analyzer).toBe('built-in');
  },
);

test.skipIf(process.platform === 'win32')(
  "a program's own attributes cannot make git change what was hashed",
  async () => {
    repository.writeAll('app', { '.gitattributes': '* text=auto\n', 'notes.txt': 'one\r\ntwo\r\n' });
    expect((await draft('--advisory a.json --target lib:parse')).status).toBe(0);
    expect((await repository.cli('validate')).stdout.match(/^error \S+/gm)).toEqual(['error draft']);
  },
);
