import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';

export interface Repository {
  root: string;
  /** Extra environment for git alone, such as credentials or a scratch index. */
  env?: NodeJS.ProcessEnv;
}

const SETTINGS = {
  GIT_LITERAL_PATHSPECS: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
};

/** The root of the work tree around a folder. Needs no git. */
export function findRoot(start: string): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

export interface GitProcess {
  child: ChildProcessWithoutNullStreams;
  /** Resolves when git has ended: with nothing, or with why it failed. */
  failure: Promise<CannotRun | undefined>;
}

export function startGit({ root, env }: Repository, args: readonly string[], input?: string): GitProcess {
  const child = spawn('git', args, { cwd: root, env: { ...process.env, ...SETTINGS, ...env } });
  let complaint = '';
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (complaint = (complaint + text).slice(-2000)));
  // Git may end before it has read its input; its exit code tells whether that matters.
  child.stdin.on('error', () => undefined).end(input);
  const failure = new Promise<CannotRun | undefined>((resolve) => {
    child.on('error', (cause) => {
      resolve(
        new CannotRun(`Git could not start: ${cause.message}.`, 'Install git and put it on the PATH.', {
          cause,
        }),
      );
    });
    child.on('close', (code) => {
      const command = quote(`git ${args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith('-')) ?? ''}`);
      const fix = 'Mend what git reports, then run again.';
      resolve(code === 0 ? undefined : new CannotRun(`${command} failed.\n${complaint.trim()}`.trim(), fix));
    });
  });
  return { child, failure };
}

export async function git(repository: Repository, args: readonly string[], input?: string): Promise<string> {
  const { child, failure } = startGit(repository, args, input);
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
  const failed = await failure;
  if (failed) throw failed;
  return Buffer.concat(chunks).toString();
}

/** For a question that git answers with its exit code. */
export async function askGit(repository: Repository, args: readonly string[]): Promise<string | undefined> {
  try {
    return (await git(repository, args)).trim();
  } catch (thrown) {
    if (thrown instanceof CannotRun && thrown.cause === undefined) return undefined;
    throw thrown;
  }
}
