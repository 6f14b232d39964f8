import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { asCannotRun, CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { findProgram, withPipes } from '../system/programs.js';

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

const COMPLAINT_LENGTH = 2000;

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

function optionsFor({ root, env }: Repository): { cwd: string; env: NodeJS.ProcessEnv } {
  return { cwd: root, env: { ...process.env, ...SETTINGS, ...env } };
}

function gitProgram(): string {
  const program = findProgram('git');
  if (program !== undefined) return program;
  throw new CannotRun('Git could not start: it is not on the PATH.', 'Install Git 2.30 or later.');
}

function failed(args: readonly string[], complaint: string): CannotRun {
  const command = quote(`git ${args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith('-')) ?? ''}`);
  return new CannotRun(
    `${command} failed.\n${complaint.trim()}`.trim(),
    'Fix what git reports, then run again.',
  );
}

/** The caller ends its input. */
export function startGit(repository: Repository, args: readonly string[]): GitProcess {
  const child = withPipes(spawn(gitProgram(), args, optionsFor(repository)));
  let complaint = '';
  child.stderr
    .setEncoding('utf8')
    .on('data', (text: string) => (complaint = (complaint + text).slice(-COMPLAINT_LENGTH)));
  // Git may end before it has read its input; its exit code tells whether that matters.
  child.stdin.on('error', () => undefined);
  const failure = new Promise<CannotRun | undefined>((resolve) => {
    child.on('error', (cause) => {
      resolve(asCannotRun(cause));
    });
    child.on('close', (code) => {
      resolve(code === 0 ? undefined : failed(args, complaint));
    });
  });
  return { child, failure };
}

/** For a quick command with much output. Git writes it in small pieces, each of which would else be an event. */
export function gitSync(repository: Repository, args: readonly string[]): string {
  const options = { ...optionsFor(repository), encoding: 'utf8', maxBuffer: Infinity } as const;
  const { error, status, stdout, stderr } = spawnSync(gitProgram(), args, options);
  if (error) throw asCannotRun(error);
  if (status !== 0) throw failed(args, stderr.slice(-COMPLAINT_LENGTH));
  return stdout;
}

export async function git(repository: Repository, args: readonly string[], input?: string): Promise<string> {
  const { child, failure } = startGit(repository, args);
  child.stdin.end(input);
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
  const reason = await failure;
  if (reason) throw reason;
  return Buffer.concat(chunks).toString();
}

/** For a question that git answers with its exit code. */
export async function askGit(
  repository: Repository,
  args: readonly string[],
  input?: string,
): Promise<string | undefined> {
  const { child, failure } = startGit(repository, args);
  child.stdin.end(input);
  const [output, reason] = await Promise.all([readText(child.stdout), failure]);
  if (reason?.cause !== undefined) throw reason;
  return reason ? undefined : output.trim();
}
