// The demo uses this folder before anything is installed, so it imports only Node's own modules.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli/index.js');
export const ACTION = join(ROOT, 'dist/action/index.js');

let scratchRoot;

export function scratch() {
  scratchRoot ??= realpathSync.native(mkdtempSync(join(tmpdir(), 'reach-test-')));
  return mkdtempSync(join(scratchRoot, 's'));
}

export function removeScratch() {
  if (scratchRoot) rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 });
  scratchRoot = undefined;
}

let home;

/** Nothing of the user's or the runner's: no git settings, no keys and no token. */
export function environment(extra = {}) {
  const foreign =
    /^(GIT_|GITHUB_|INPUT_|RUNNER_|ACTIONS_|SSH_|NO_COLOR|FORCE_COLOR|NODE_OPTIONS|XDG_)|_PROXY$/i;
  home ??= scratch();
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    HOME: home,
    USERPROFILE: home,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.invalid',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.invalid',
    ...extra,
  };
}

export function run(program, args, { env, ...options } = {}) {
  const settings = { encoding: 'utf8', maxBuffer: Infinity, env: environment(env), ...options };
  const { status, stdout, stderr, error } = spawnSync(program, args, settings);
  // A program may end without reading its input.
  if (error && error.code !== 'EPIPE') throw error;
  return { status, stdout, stderr, output: stdout + stderr };
}

export function mustRun(program, args, options) {
  const { status, stdout, output } = run(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${status}:\n${output}`);
  return stdout.trim();
}

export function cli(args, options) {
  return run(process.execPath, [CLI, ...args], options);
}

/** For a process that talks to a server in this one, or that is interrupted. */
export function start(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, { env: environment(env), ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return {
    child,
    ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, output }))),
  };
}
