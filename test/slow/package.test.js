import { cpSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { copyExamples } from '../support/examples.js';
import { mustRun, ROOT, run } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const npm = (cwd, ...args) =>
  mustRun('npm', [...args, '--offline', '--no-audit'], { cwd, shell: process.platform === 'win32' });
const codeIn = (page, language) =>
  new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readFileSync(join(ROOT, page), 'utf8'))[1];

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
  expect(comment).toMatch(/failed: 1 false allow[^]*\| F1 \| 0.963 \| 0.923 \| \*\*-0.040/);
  const shown = /<!-- demo -->\n([^]*)<!-- \/demo -->/.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1];
  const words = (text) => text.replace(/^> ?/gm, '').replace(/-{2,}/g, '-').replace(/\s+/g, ' ').trim();
  expect(words(comment)).toContain(words(shown));
});

describe.each([
  ['npm pack', (clone) => clone.path(npm(clone.root, 'pack', '--silent'))],
  ['a git URL', (clone) => `git+${pathToFileURL(clone.root)}`],
])('installed from %s', (_, sourceOf) => {
  test('it runs bench, and the library example passes and has types', () => {
    const project = copyExamples(new Repository().write('package.json', { type: 'module' }));
    npm(project.root, 'install', sourceOf(freshClone()));
    expect(
      npm(
        project.root,
        'exec',
        '--call',
        process.platform === 'win32' ? '"reach-groundtruth bench"' : 'reach-groundtruth bench',
      ),
    ).toContain('Check passed: 13 samples');

    symlinkSync(join(ROOT, 'node_modules/vitest'), project.path('node_modules/vitest'), 'junction');
    project
      .write('reach.test.ts', codeIn('docs/library.md', 'ts'))
      .remove('datasets/reachability/corpus/negative/native-impossible-branch');
    const tool = (script, ...args) =>
      run(process.execPath, [join(ROOT, 'node_modules', script), ...args], {
        cwd: project.root,
        env: { NO_COLOR: '1' },
      });
    expect(tool('vitest/vitest.mjs', 'run').output).toMatch(/Tests +14 passed/);
    const types = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    project.write('types.ts', "import { join } from 'reach-groundtruth';\njoin('SR', 'maybe');\n");
    expect(tool('typescript/bin/tsc', ...types, '--skipLibCheck', 'reach.test.ts').output).toBe('');
    expect(tool('typescript/bin/tsc', ...types, 'types.ts').output).toMatch(
      /^types.ts\(2,12\): error TS2345[^\n]*\s*$/,
    );
  });
});

test('the examples cover all eleven kinds, are unsigned and model-labelled, and stay under 5 MB', () => {
  const files = readdirSync(join(ROOT, 'examples'), { recursive: true }).map((name) =>
    join(ROOT, 'examples', name),
  );
  const parsed = (ending) =>
    files.filter((file) => file.endsWith(ending)).map((file) => JSON.parse(readFileSync(file, 'utf8')));
  expect(new Set(parsed('manifest.json').map(({ subcategory }) => subcategory)).size).toBe(11);
  expect(new Set(parsed('ground-truth.json').map(({ generator }) => generator.name))).toEqual(
    new Set(['model-labelled']),
  );
  expect(files.filter((file) => /signatures|annotators/.test(file.slice(ROOT.length)))).toEqual([]);
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(5e6);
});
