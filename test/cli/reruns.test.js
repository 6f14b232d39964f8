// Changes that alter an analyzer's answers without touching anything that people sign.
import { readdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { cli, scratch } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { BOTH, CALLS_WITHOUT_VULN, folderOf, graph, sample, signedDataset } from '../support/samples.js';
import {
  addSubmodule,
  analyzedBy,
  analyzersFile,
  answering,
  graphless,
  moveSubmodule,
  RIGHT,
  setExecutable,
  WRONG,
} from '../support/shell-analyzer.js';

const REGRESSION = ['false-allow', 'target-mismatch'];

/** The one reachable target was found at base, and is missed at head. */
function expectRegression({ status, errors, report }) {
  expect([status, errors]).toEqual([1, expect.arrayContaining(REGRESSION)]);
  expect([report.metrics.base.f1, report.metrics.head.f1]).toEqual([1, 0]);
}

const audit = (repository, ...flags) => repository.reported('check', '--base', 'none', ...flags);

describe.skipIf(process.platform === 'win32')('a change fails that breaks', () => {
  test.each(['GITHUB_WORKSPACE', 'REACH_ROOT'])(
    "a script below $%s, and head's answer is not cached as base's",
    async (variable) => {
      const command = `sh "$${variable}/tools/reach.sh"`;
      const repository = analyzedBy({ command }, { 'tools/reach.sh': RIGHT });
      const { root } = repository.write('tools/reach.sh', WRONG);
      const [cache, output] = [scratch(), new Repository()];
      const flags = ['--cache-dir', cache, '--output', output.path('report.json')];
      const run = (base) =>
        cli(['check', '--base', base, ...flags], { cwd: root, env: { GITHUB_WORKSPACE: root } });
      expect((await run('main')).status).toBe(1);
      expect(output.json('report.json').metrics).toMatchObject({ base: { f1: 1 }, head: { f1: 0 } });
      repository.write('tools/reach.sh', RIGHT);
      expect([(await run('none')).status, output.json('report.json').metrics.head.f1]).toEqual([0, 1]);
    },
  );

  test('a file in the dataset that the script loads, and a warm cache fools no audit', async () => {
    const repository = analyzedBy(
      { command: `node ${DATASET}/tools/run.cjs` },
      {
        [`${DATASET}/tools/run.cjs`]: "require('node:child_process').execSync(require('./lib.cjs'));",
        [`${DATASET}/tools/lib.cjs`]: `module.exports = ${JSON.stringify(RIGHT)};`,
      },
    );
    const cache = ['--cache-dir', scratch()];
    expect((await audit(repository, ...cache)).status).toBe(0);
    repository.write(`${DATASET}/tools/lib.cjs`, `module.exports = ${JSON.stringify(WRONG)};`);
    expectRegression(await repository.check());
    expect((await audit(repository, ...cache)).errors).toEqual(['false-allow', 'threshold']);
  });

  test.each([
    ['command', { command: 'sh tools/reach.sh' }],
    ['command, below a variable', { command: 'sh "$REACH_ROOT/tools/reach.sh"' }],
    ['setup', { setup: 'cp tools/reach.sh built', command: 'sh ./built' }],
  ])('a script outside paths that is named by %s', async (_, entry) => {
    const files = { 'src/main': '', 'tools/reach.sh': RIGHT, '.gitignore': 'built\n' };
    const repository = analyzedBy({ ...entry, paths: ['src'] }, files);
    expectRegression(await repository.write('tools/reach.sh', WRONG).check());
  });

  test('the target of a link in paths', async () => {
    const files = { 'src/main.sh': '. src/link.sh', 'shared/reach.sh': RIGHT };
    const repository = analyzedBy({ command: 'sh src/main.sh', paths: ['src'] }, files);
    symlinkSync('../shared/reach.sh', repository.path('src/link.sh'));
    expectRegression(await repository.merge().write('shared/reach.sh', WRONG).check());
  });

  test('a submodule, though a stale known failure names that very answer', async () => {
    const repository = analyzedBy({ command: 'sh engine/reach.sh' });
    const [bad, good] = addSubmodule(repository, 'engine', 'reach.sh', [WRONG, RIGHT]);
    expect((await repository.cli('accept', '--base', 'none', '--reason', 'Long ago')).status).toBe(0);
    moveSubmodule(repository, 'engine', good).merge();
    expect((await moveSubmodule(repository, 'engine', bad).check()).errors).toEqual(
      expect.arrayContaining(REGRESSION),
    );
    repository.commit();
    expect((await repository.check()).errors).toEqual(expect.arrayContaining(REGRESSION));
  });

  test("a submodule's checked-out file, which the cache must not hide", async () => {
    const repository = analyzedBy({ command: 'sh engine/reach.sh' });
    addSubmodule(repository, 'engine', 'reach.sh', [RIGHT]);
    const cache = ['--cache-dir', scratch()];
    expect((await audit(repository.merge(), ...cache)).status).toBe(0);
    expectRegression(await repository.write('engine/reach.sh', WRONG).check(...cache));
  });

  test('the mode of an artifact, which needs no new signature', async () => {
    const probe = `${folderOf('a')}/artifacts/probe`;
    const repository = analyzedBy(
      { command: answering('$("$REACH_SAMPLE_DIR/artifacts/probe" || echo false)') },
      {},
      { a: graphless('a', { 'artifacts/probe': '#!/bin/sh\necho true\n' }) },
    );
    const cache = ['--cache-dir', scratch()];
    expect((await audit(setExecutable(repository, probe, true).merge(), ...cache)).status).toBe(0);
    setExecutable(repository, probe, false);
    for (const run of [await repository.check(), await repository.check(...cache)]) {
      expectRegression(run);
      expect([run.report.signaturesNeeded, run.report.samples[0].signers]).toEqual([[], BOTH]);
    }
  });
});

test.each(['affected', 'dataset'])(
  'a sample that a move makes valid is analyzed (scope %s)',
  async (scope) => {
    const [wrong, right] = ['negative', 'positive'].map((category) => `${DATASET}/corpus/${category}/hard`);
    const repository = signedDataset().branch();
    repository.writeAll(wrong, sample('hard', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }));
    repository.sign(BOTH, wrong).merge().move(wrong, right);
    expect((await repository.check('--scope', scope)).errors).toEqual(REGRESSION);
  },
);

describe.skipIf(process.platform === 'win32')('the files of an analyzer', () => {
  test('that are edited during a run leave nothing in the cache', async () => {
    const [cache, outside] = [scratch(), new Repository().write('edited.sh', WRONG)];
    // The edit happens in the first run only.
    const command = `mv "${outside.path('edited.sh')}" tools/reach.sh; sh tools/reach.sh`;
    const repository = analyzedBy({ command }, { 'tools/reach.sh': RIGHT });
    await repository.bench('--cache-dir', cache);
    expect(repository.text('tools/reach.sh')).toBe(WRONG);
    expect(
      readdirSync(cache, { recursive: true, withFileTypes: true }).filter((item) => item.isFile()),
    ).toEqual([]);
    const { status, report } = await repository.write('tools/reach.sh', RIGHT).bench('--cache-dir', cache);
    expect([status, report.metrics.head.f1]).toEqual([0, 1]);
  });

  test.each([[[]], [['src', '!src']], [['!src']]])('may not be none, as with the paths %j', async (paths) => {
    const repository = analyzedBy({ command: RIGHT }, { 'src/main': '' });
    const { status, report } = await repository
      .writeAll('.', analyzersFile({ command: RIGHT, paths }))
      .check();
    expect(status).toBe(1);
    expect(report.problems).toContainEqual(expect.objectContaining({ severity: 'error', file: ANALYZERS }));
  });
});
