import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { decodeText } from '../json/text.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun, warning, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import { findProgram } from '../system/programs.js';
import { readLimited } from '../system/read-limited.js';
import { listKeys, publicHalf, type ListedKey } from './key-file.js';
import { parseKeyLine, type SshKey } from './ssh-key.js';
import { runSshKeygen, type OwnKey } from './ssh-keygen.js';

const USABLE = 'Use an ed25519 or ECDSA key, or RSA of 2048 bits or more.';

/** The usable public keys of a file, with a warning for each other line. A private key stands for its public half. */
export function readKeyFile(given: string): { keys: [SshKey, ...SshKey[]]; skipped: Problem[] } {
  const path = expandHome(given);
  if (!existsSync(path)) throw new CannotRun(`There is no key file ${quote(given)}.`, 'Check the path.');
  const listed = keysAt(path, (file) => runSshKeygen(['-y', '-f', file]));
  const [first, ...others] = usable(listed);
  const skipped = listed.flatMap(({ key, line }) =>
    typeof key === 'string'
      ? warning({
          code: 'roster',
          file: given,
          line,
          message: `This key ${key}, so it is left out.`,
          fix: USABLE,
        })
      : [],
  );
  if (first) return { keys: [first, ...others], skipped };
  const fault = listed.map(({ key }) => key).find((key) => typeof key === 'string');
  if (fault) throw new CannotRun(`The key in ${quote(given)} ${fault}.`, USABLE);
  throw new CannotRun(
    `The key file ${quote(given)} is empty, or has only comments.`,
    'Get the public key again. GitHub serves an empty USER.keys for somebody who has added no SSH key.',
  );
}

/** The person's keys, likeliest first: git's signing key, the agent's, those in ~/.ssh. Or those of a given file. */
export function* findOwnKeys(root: string, given?: string): Generator<OwnKey> {
  if (given !== undefined) {
    const { keys } = readKeyFile(given);
    const file = privateFileOf(expandHome(given));
    yield* keys.map((key) =>
      file === undefined ? heldElsewhere(key, gitSigningProgram(root)) : { key, file },
    );
    return;
  }
  const program = gitSigningProgram(root);
  const onMachine = [...agentKeys(root).map((key) => heldElsewhere(key)), ...homeKeys()];
  const setting = gitSigningKey(root);
  const path = resolve(root, expandHome(setting));
  const file = privateFileOf(path);
  for (const key of [...usable(listKeys(setting)), ...keysIfAny(path)]) {
    const found = program ? undefined : onMachine.find((own) => own.key.identity === key.identity);
    yield file === undefined ? (found ?? heldElsewhere(key, program)) : { key, file, program };
  }
  yield* onMachine;
}

function expandHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir());
}

function readText(path: string): string {
  const { value, problems } = decodeText(path, readLimited(path, LIMITS.keyFileBytes));
  // Without a byte order mark, UTF-16 passes for UTF-8 in which every other character is NUL.
  if (value?.includes('\0'))
    throw new CannotRun(`${quote(path)} is not UTF-8 text. It may be UTF-16.`, 'Save it as UTF-8.');
  if (value !== undefined) return value;
  const [{ message, fix }] = problems as [Problem];
  throw new CannotRun(`${quote(path)} is no key file. ${message}`, fix);
}

function keysAt(path: string, derivePublicLine?: (file: string) => string): ListedKey[] {
  const text = readText(path);
  if (!text.includes('PRIVATE KEY')) return listKeys(text);
  if (existsSync(`${path}.pub`)) return listKeys(readText(`${path}.pub`));
  return [{ line: 1, key: publicHalf(text) ?? parseKeyLine(derivePublicLine?.(path) ?? text) }];
}

function usable(listed: readonly ListedKey[]): SshKey[] {
  return listed.flatMap(({ key }) => (typeof key === 'string' ? [] : key));
}

// user.signingkey may name a GPG key, and ~/.ssh holds much else than keys.
function keysIfAny(path: string): SshKey[] {
  try {
    return statSync(path).isFile() ? usable(keysAt(path)) : [];
  } catch {
    return [];
  }
}

/** The private key that a path names, or that lies beside the .pub file that it names. */
function privateFileOf(path: string): string | undefined {
  const file = path.replace(/\.pub$/, '');
  try {
    return statSync(file).isFile() && readText(file).includes('PRIVATE KEY') ? file : undefined;
  } catch {
    return undefined;
  }
}

/** A key of which an agent or git's signing program has the private half. */
function heldElsewhere(key: SshKey, program?: string): OwnKey {
  const file = join(makeScratch().path, 'key.pub');
  writeFileSync(file, `${key.line}\n`, { mode: 0o600 });
  return { key, file, program };
}

function agentKeys(root: string): SshKey[] {
  return usable(listKeys(answerOf(root, 'ssh-add', '-L')));
}

function homeKeys(): OwnKey[] {
  const folder = join(homedir(), '.ssh');
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .map((name) => join(folder, name))
    .filter((file) => privateFileOf(file) === file)
    .flatMap((file) => keysIfAny(file).map((key) => ({ key, file })));
}

/** A key's line or a path, from where `git commit -S` takes it. */
function gitSigningKey(root: string): string {
  const named = gitSetting(root, 'user.signingkey');
  const command = named ? '' : gitSetting(root, 'gpg.ssh.defaultKeyCommand');
  const setting = command ? answerOf(root, 'sh', '-c', command) : named;
  return setting.replace(/^key::/, '');
}

function gitSigningProgram(root: string): string | undefined {
  const program = gitSetting(root, 'gpg.ssh.program');
  if (program === '' || program === 'ssh-keygen') return undefined;
  return /[/\\]/.test(program) ? resolve(root, expandHome(program)) : program;
}

function gitSetting(root: string, name: string): string {
  return answerOf(root, 'git', 'config', '--get', name);
}

// A program may be missing or have nothing to say; the search then goes on.
function answerOf(cwd: string, name: string, ...args: string[]): string {
  const program = findProgram(name);
  if (program === undefined) return '';
  const { status, stdout } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : '';
}
