// The graph is what Jelly 0.13 wrote for `jelly -b . -j jelly.json src/app.ts`, less the fields that we do not read.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { mustRun, ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';

function withTypeScript(options) {
  return async (program) => {
    const { default: ts } = await import('typescript');
    for (const name of ['app', 'lib']) {
      const { outputText, sourceMapText } = ts.transpileModule(program.text(`src/${name}.ts`), {
        fileName: `${name}.ts`,
        compilerOptions: { module: 'commonjs', sourceRoot: '../src', ...options },
      });
      program.writeAll('dist', { [`${name}.js`]: outputText, [`${name}.js.map`]: sourceMapText });
    }
  };
}

const bundled = ({ root }) =>
  buildSync({
    absWorkingDir: root,
    entryPoints: ['src/app.ts'],
    bundle: true,
    treeShaking: false,
    sourcemap: true,
    outdir: 'dist',
  });

// By reading src/lib.ts: where each function starts, and whether it runs.
const FUNCTIONS = {
  '10:20': true,
  '10:35': true,
  '11:22': true,
  '11:37': false,
  '14:8': true,
  '17:3': true,
  '18:28': true,
  '21:3': false,
  '25:10': true,
  '30:8': false,
  '36:8': true,
  '40:8': false,
};

test.each([
  ['tsc', withTypeScript({ target: 'es2022', sourceMap: true }), { '1:1': true }],
  [
    'tsc for ES2015, with inline maps',
    withTypeScript({ target: 'es2015', inlineSourceMap: true }),
    { '1:1': true },
  ],
  ['esbuild, as one bundle', bundled, {}],
])('coverage of what %s compiled matches the graph of the TypeScript', async (_, compile, module) => {
  const program = new Repository(join(ROOT, 'test/fixtures/typescript')).copy();
  await compile(program);
  mustRun(process.execPath, ['dist/app.js'], { cwd: program.root, env: { NODE_V8_COVERAGE: 'coverage' } });
  program.write('graph.json', (await program.cli('import', '--format', 'jelly', 'jelly.json')).stdout);

  const { stdout } = await program.cli(
    'import',
    '--format',
    'v8',
    '--root',
    '.',
    '--graph',
    'graph.json',
    'coverage',
  );
  const facts = stdout.trim().split('\n').map(JSON.parse);
  const ids = program.json('graph.json').nodes.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(facts.map(({ symbolId }) => symbolId)));
  // Jelly has a function for the enum on line 1, and so do some compilers.
  const ofLib = facts.filter(({ symbolId }) => /src\/lib\.ts:(?!1:1:4:2)/.test(symbolId));
  expect(
    Object.fromEntries(
      ofLib.map(({ symbolId, hitCount }) => [symbolId.split(':').slice(3, 5).join(':'), hitCount > 0]),
    ),
  ).toEqual({ ...FUNCTIONS, ...module });
  expect(facts.map(({ display }) => display)).toContain('step (src/lib.ts:17)');
});
