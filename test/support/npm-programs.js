// Programs with dependencies from npm's registry, for the slow tests.
import { join } from 'node:path';
import { npmAdvisory } from './advisories.js';
import { mustRun, ROOT } from './processes.js';

const setting = (name) => mustRun('npm', ['config', 'get', name], { env: process.env });

/** The user's registry and cache, and one install of each ready-made analyzer for all tests. */
export const NPM = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^NODE_EXTRA_CA_CERTS$|_PROXY$/i.test(name)),
  ),
  npm_config_registry: setting('registry'),
  npm_config_cache: setting('cache'),
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
  XDG_CACHE_HOME: join(ROOT, '.tools/cache'),
};

/** Writes app/ with a lock file, and installs nothing. */
export function withNpmProgram(repository, dependencies, files) {
  repository.writeAll('app', { 'package.json': { name: 'app', main: 'cli.js', dependencies }, ...files });
  mustRun('npm', ['install', '--package-lock-only', '--ignore-scripts'], {
    cwd: repository.path('app'),
    env: NPM,
  });
  return repository;
}

/** The program and the advisory that the README and the guide speak of. */
export function withMailer(repository, minimist) {
  const source = "console.log(`To: ${require('minimist')(process.argv.slice(2)).to}`);\n";
  repository.write('osv.json', npmAdvisory('GHSA-xvch-5gv4-984h', 'minimist', '1.2.6'));
  return withNpmProgram(repository, { minimist }, { 'cli.js': source });
}
