// REACH_TEST_NPMS lists the npm-cli.js of other releases of npm, as the PATH lists folders.
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { copyExamples } from '../support/examples.js';
import { key, roster } from '../support/keys.js';
import { answersFile, RIGHT, team } from '../support/labelling.js';
import { NPM, withMailer } from '../support/npm-programs.js';
import { mustRun, ROOT, run, scratch } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { BOTH, folderOf, ROSTER } from '../support/samples.js';

const npm = (cwd, ...args) =>
  mustRun('npm', [...args, '--offline', '--no-audit'], { cwd, shell: process.platform === 'win32' });
const codeIn = (page, language) =>
  new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readFileSync(join(ROOT, page), 'utf8'))[1];
const EXAMPLE_FILES = readdirSync(join(ROOT, 'examples'), { recursive: true }).map((name) =>
  join(ROOT, 'examples', name),
);
const EXAMPLE_COUNT = EXAMPLE_FILES.filter((file) => file.endsWith('ground-truth.json')).length;
const INSTALL_FLAGS = /^npm install (.+) github:/m
  .exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1]
  .split(' ');
const NPMS = ['npm', ...(process.env.REACH_TEST_NPMS?.split(delimiter) ?? [])];

/** What a clone holds: no node_modules. */
function freshClone() {
  const clone = Repository.create();
  for (const name of ['package.json', 'dist', 'schema', 'scripts', 'examples', 'test/support'])
    cpSync(join(ROOT, name), clone.path(name), { recursive: true });
  clone.commit();
  return clone;
}

test('the demo needs no install, and prints the comment that the README shows', () => {
  const comment = npm(freshClone().root, 'run', '--silent', 'demo');
  expect(comment).toMatch(/failed: .*1 false allow[^]*\| F1 \| [\d.]+ \| [\d.]+ \| \*\*-/);
  const shown = /<!-- demo -->\n([^]*)<!-- \/demo -->/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1];
  const words = (text) => text.replace(/^> ?/gm, '').replace(/-{2,}/g, '-').replace(/\s+/g, ' ').trim();
  expect(words(comment)).toContain(words(shown));
});

describe.each([
  ['npm pack', (clone) => clone.path(npm(clone.root, 'pack', '--silent'))],
  ['a git URL', (clone) => `git+${pathToFileURL(clone.root)}`],
])('installed from %s', (_, sourceOf) => {
  test.skipIf(process.platform === 'win32').each(NPMS)(
    "by the README's command with %s, it runs label, check, compare and site",
    (program) => {
      const [prefix, clone] = [scratch(), freshClone()];
      mustRun(
        program,
        ['install', ...INSTALL_FLAGS, '--prefix', prefix, '--offline', '--no-audit', sourceOf(clone)],
        { cwd: prefix },
      );
      clone.remove('dist');
      const dataset = team();
      const installed = (...args) => run(join(prefix, 'bin/reach-groundtruth'), args, { cwd: dataset.root });

      expect(installed('check', '--base', 'main')).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('draft'),
      });
      for (const who of BOTH) {
        const flags = ['--key', key(who).file, '--answers', answersFile(who, RIGHT)];
        expect(installed('label', ...flags, folderOf('b'))).toMatchObject({ status: 0 });
      }
      dataset.commit();
      expect(installed('check', '--base', 'main')).toMatchObject({ status: 0 });

      // Each of the two samples has one reachable target and one that is not.
      expect(installed('compare', '--output', 'comparison.json')).toMatchObject({ status: 0 });
      const precisions = dataset
        .json('comparison.json')
        .analyzers.map(({ name, targets }) => [name, targets?.precision]);
      expect(Object.fromEntries(precisions)).toEqual({ 'built-in': 1, 'always-reachable': 0.5 });

      expect(installed('site', 'public')).toMatchObject({ status: 0 });
      expect(dataset.text('public/index.html')).toContain('sample:go:b:001');
      expect(dataset.text('public/badge.svg')).toContain('<svg');
    },
  );

  test('it makes, replays, checks and compares a real program, with ready-made analyzers', () => {
    const prefix = scratch();
    npm(prefix, 'install', ...INSTALL_FLAGS, '--prefix', prefix, sourceOf(freshClone()));
    const source = withMailer(new Repository(), '1.2.5');
    const dataset = Repository.create().write(ROSTER, roster());
    dataset.commit();
    const succeed = (...args) =>
      mustRun(join(prefix, 'bin/reach-groundtruth'), args, { cwd: dataset.root, env: NPM });

    dataset
      .branch()
      .write(`${DATASET}/analyzers.json`, { analyzers: [{ use: 'jelly' }, { use: 'osv-scanner' }] });
    const program = ['--program', source.path('app'), '--run', 'node cli.js --to team'];
    succeed(
      'new',
      'mailer',
      ...program,
      '--advisory',
      source.path('osv.json'),
      '--target',
      'minimist:setKey',
    );
    const folder = `${DATASET}/samples/node/mailer`;
    const [{ symbolId }] = dataset.json(`${folder}/ground-truth.json`).targets;
    source.write('answers.json', { targets: [{ symbolId, reachable: true, reasoning: 'It ran.' }] });
    for (const who of BOTH)
      succeed('label', folder, '--key', key(who).file, '--answers', source.path('answers.json'));
    succeed('replay');
    expect(succeed('check', '--base', 'main')).toContain('Check passed');
    const comparison = succeed('compare');
    expect(comparison).toMatch(/^jelly +0\/1 /m);
    expect(comparison).toContain('"osv-scanner" is not ranked: it gave no verdict on any node sample.');
  });

  test('it runs bench, and the library example passes and has types', () => {
    const project = copyExamples(new Repository().write('package.json', { type: 'module' }));
    npm(project.root, 'install', '--allow-git=root', sourceOf(freshClone()));
    expect(
      npm(
        project.root,
        'exec',
        '--call',
        process.platform === 'win32' ? '"reach-groundtruth bench"' : 'reach-groundtruth bench',
      ),
    ).toContain(`Check passed: ${EXAMPLE_COUNT} samples`);

    symlinkSync(join(ROOT, 'node_modules/vitest'), project.path('node_modules/vitest'), 'junction');
    project
      .write('reach.test.ts', codeIn('docs/library.md', 'ts'))
      .remove('datasets/reachability/corpus/negative/native-impossible-branch');
    const tool = (script, ...args) =>
      run(process.execPath, [join(ROOT, 'node_modules', script), ...args], {
        cwd: project.root,
        env: { NO_COLOR: '1' },
      });
    // One case for each sample but the removed one, and two more.
    expect(tool('vitest/vitest.mjs', 'run').output).toMatch(new RegExp(`Tests +${EXAMPLE_COUNT + 1} passed`));
    const types = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    project.write('types.ts', "import { join } from 'reach-groundtruth';\njoin('SR', 'maybe');\n");
    expect(tool('typescript/bin/tsc', ...types, '--skipLibCheck', 'reach.test.ts').output).toBe('');
    expect(tool('typescript/bin/tsc', ...types, 'types.ts').output).toMatch(
      /^types.ts\(2,12\): error TS2345[^\n]*\s*$/,
    );
  });
});

test('the examples cover all eleven kinds, are unsigned and model-labelled, and stay under 5 MB', () => {
  const parsed = (ending) =>
    EXAMPLE_FILES.filter((file) => file.endsWith(ending)).map((file) =>
      JSON.parse(readFileSync(file, 'utf8')),
    );
  expect(new Set(parsed('manifest.json').map(({ subcategory }) => subcategory)).size).toBe(11);
  expect(new Set(parsed('ground-truth.json').map(({ generator }) => generator.name))).toEqual(
    new Set(['model-labelled']),
  );
  expect(EXAMPLE_FILES.filter((file) => /signatures|annotators/.test(file.slice(ROOT.length)))).toEqual([]);
  expect(EXAMPLE_FILES.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(5e6);
});
