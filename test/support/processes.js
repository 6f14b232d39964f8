// The demo uses this folder before anything is installed, so it imports only Node's own modules.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli/index.js');
export const ACTION = join(ROOT, 'dist/action/index.js');

let scratchRoot;
const kept = new Map();

export function scratch() {
  scratchRoot ??= realpathSync.native(mkdtempSync(join(tmpdir(), 'reach-test-')));
  return mkdtempSync(join(scratchRoot, 's'));
}

export function removeScratch() {
  if (scratchRoot) rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 });
  scratchRoot = undefined;
  kept.clear();
}

/** Makes something that lives in the scratch folder once, and again after that was removed. */
export function madeOnce(name, make) {
  if (!kept.has(name)) kept.set(name, make());
  return kept.get(name);
}

function makeHome() {
  const home = scratch();
  // Or git starts a second process after each commit and fetch.
  writeFileSync(join(home, '.gitconfig'), '[maintenance]\nauto = false\n');
  return home;
}

/** Nothing of the user's or the runner's: no git settings, no keys and no token. */
export function environment(extra = {}) {
  const foreign =
    /^(GIT_|GITHUB_|INPUT_|RUNNER_|ACTIONS_|SSH_|NO_COLOR|FORCE_COLOR|NODE_OPTIONS|NODE_EXTRA_CA_CERTS|MALLOC_|XDG_)|_PROXY$/i;
  const home = madeOnce('home', makeHome);
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    HOME: home,
    USERPROFILE: home,
    GITHUB_API_URL: process.env.REACH_TEST_API_URL,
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

/** The built CLI, as a process. */
export function bundle(args, options) {
  return run(process.execPath, [CLI, ...args], options);
}

/** For a process that talks to a server in this one, or that is interrupted. */
export function start(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, { env: environment(env), ...options });
  const written = collect(child);
  return {
    child,
    ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, ...written }))),
  };
}

function collect(streams) {
  const written = { stdout: '', stderr: '', output: '' };
  for (const name of ['stdout', 'stderr']) {
    streams[name].setEncoding('utf8').on('data', (text) => {
      written[name] += text;
      written.output += text;
    });
  }
  return written;
}

/** The CLI from its source, in this process. With REACH_TEST_BUNDLE=1, the built one as a process. */
export async function cli(args, { cwd = scratch(), env, input = '' } = {}) {
  if (process.env.REACH_TEST_BUNDLE) {
    const { child, ended } = start(process.execPath, [CLI, ...args], { cwd, env });
    child.stdin.on('error', () => {}).end(input);
    return ended;
  }
  const io = { stdin: Readable.from([input]), stdout: new PassThrough(), stderr: new PassThrough() };
  const written = collect(io);
  const source = await import('../../src/cli/run.ts');
  const status = await inThisProcess({ cwd, env }, () => source.run(args, io));
  await Promise.all([io.stdout, io.stderr].map((stream) => finished(stream.end())));
  return { status, ...written };
}

let lastTurn = Promise.resolve();

/** Does work in a folder and a clean environment. A process has one of each, so callers take turns. */
export function inThisProcess({ cwd, env }, work) {
  const result = lastTurn.then(async () => {
    const before = { cwd: process.cwd(), env: { ...process.env } };
    enter({ cwd, env: environment({ TMPDIR: madeOnce('temp', scratch), ...env }) });
    try {
      return await work();
    } finally {
      enter(before);
    }
  });
  lastTurn = result.catch(() => {});
  return result;
}

function enter({ cwd, env }) {
  process.chdir(cwd);
  for (const name of Object.keys({ ...process.env, ...env })) {
    if (env[name] === undefined) delete process.env[name];
    else if (env[name] !== process.env[name]) process.env[name] = env[name];
  }
}
