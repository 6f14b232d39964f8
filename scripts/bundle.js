// Builds dist/: the action, the CLI, the library with its types, and the site's page.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import './generate-validators.js';
import { minify } from './minify.js';

const ENTRIES = { action: 'main', cli: 'main', library: 'index' };
const COMPILED = 'build';
const node = (script, args, cwd) =>
  execFileSync(process.execPath, [resolve(script), ...args], { cwd, stdio: 'inherit' });

/** Copies a declaration file and those that it imports, which leaves the internal ones behind. */
function copyTypes(file, copied = new Set()) {
  if (copied.size === copied.add(file).size) return;
  const source = join(COMPILED, 'src', file);
  cpSync(source, join('dist/types', file));
  for (const [, imported] of readFileSync(source, 'utf8').matchAll(/from '(\.[^']+)\.js'/g)) {
    copyTypes(join(dirname(file), `${imported}.d.ts`), copied);
  }
}

for (const folder of [COMPILED, 'dist']) rmSync(folder, { recursive: true, force: true });
// Compiled once here, and not again by ncc for each bundle.
node('node_modules/typescript/bin/tsc', ['--outDir', COMPILED, '--declaration']);
for (const file of ['src/json/validators.cjs', 'src/model/packageurl.cjs'])
  cpSync(file, join(COMPILED, file));
for (const [name, entry] of Object.entries(ENTRIES)) {
  const options = ['--out', resolve('dist', name), '--license', 'licenses.txt', '--no-cache', '--quiet'];
  // ncc copies whatever looks like an asset below the folder that it runs in, and here there is none.
  node(
    'node_modules/@vercel/ncc/dist/ncc/cli.js',
    ['build', `src/${name}/${entry}.js`, ...options],
    COMPILED,
  );
  // Its list of licences would also miss code in a second chunk.
  const files = readdirSync(`dist/${name}`).sort().join(' ');
  if (files !== 'index.js licenses.txt package.json')
    throw new Error(`dist/${name} is not one bundle: ${files}`);
}
node('scripts/bundle-page.js', []);
minify('dist/cli/index.js');
chmodSync('dist/cli/index.js', 0o755);
copyTypes(join('library', 'index.d.ts'));
rmSync(COMPILED, { recursive: true });
