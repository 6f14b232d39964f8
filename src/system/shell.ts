import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../model/problem.js';
import { cleanUpLater } from './cleanup.js';
import { findProgram, withPipes } from './programs.js';

export interface ShellRun {
  /** How it failed, as the end of a sentence about it. */
  failure?: string;
  timedOut: boolean;
  /** The end of what it printed. */
  log: string;
  /** Ends whatever it left running. */
  endLeftovers: () => void;
}

const LOG_CHARACTERS = 2000;
const LOG_LINES = 20;
const MARK = 'REACH_PROCESS_TREE';

export async function runShell(
  command: string,
  cwd: string,
  env: Record<string, string>,
  timeoutSeconds: number,
  exitCodes: readonly number[] = [0],
): Promise<ShellRun> {
  const mark = randomUUID();
  const child = withPipes(
    spawn(command, {
      shell: true,
      cwd,
      env: { ...env, [MARK]: mark },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    }),
  );
  let tail = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (tail = (tail + text).slice(-LOG_CHARACTERS)));
  }
  const endLeftovers = cleanUpLater(() => {
    if (child.pid !== undefined) endTree(child.pid, mark, child.exitCode === null);
    child.stdout.destroy();
    child.stderr.destroy();
  });
  const state = { timedOut: false };
  const timer = setTimeout(() => {
    state.timedOut = true;
    endLeftovers();
  }, timeoutSeconds * 1000);

  const closed = new Promise((resolve) => child.once('close', resolve));
  let failure: string | undefined;
  try {
    const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
    if (state.timedOut) failure = `timed out after ${String(timeoutSeconds)} s`;
    else if (code === null || !exitCodes.includes(code))
      failure = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
  } catch (thrown) {
    failure = `could not start: ${messageOf(thrown)}`;
  }
  clearTimeout(timer);
  // A background process may hold the pipes open for ever.
  await Promise.race([closed, sleep(250, undefined, { ref: false })]);
  const log = tail
    .trimEnd()
    .split(/\r\n|[\r\n]/)
    .slice(-LOG_LINES)
    .join('\n');
  return { failure, timedOut: state.timedOut, log, endLeftovers };
}

function endTree(pid: number, mark: string, running: boolean): void {
  if (process.platform === 'win32') {
    // Once the shell has ended, its id may belong to another program.
    const taskkill = running ? findProgram('taskkill') : undefined;
    if (taskkill) spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  kill(-pid);
  // A daemon leaves the process group, but on Linux its environment still shows whose it is.
  for (let round = 0; process.platform === 'linux' && round < 10; round++) {
    const marked = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && carries(name, mark));
    if (marked.length === 0) return;
    for (const name of marked) kill(Number(name));
  }
}

function carries(pid: string, mark: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${mark}`);
  } catch {
    return false;
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
