import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import { parseKeyLine, type SshKey } from './ssh-key.js';
import { runSshKeygen } from './ssh-keygen.js';

export interface OwnKey {
  key: SshKey;
  /** What to pass to `ssh-keygen -f`: a private key, or a public one whose other half the agent holds. */
  file: string;
}

export function keyFromFile(given: string): OwnKey {
  const path = given.replace(/^~(?=[/\\])/, homedir());
  if (!existsSync(path)) throw new CannotRun(`There is no key file ${quote(given)}.`, 'Check the path.');
  const privatePath = path.replace(/\.pub$/, '');
  const publicPath = `${privatePath}.pub`;
  const text = readFileSync(existsSync(publicPath) ? publicPath : path, 'utf8');
  const key = parseKeyLine(text.includes('PRIVATE KEY') ? runSshKeygen(['-y', '-f', path]) : text);
  if (typeof key === 'string') {
    throw new CannotRun(
      `The key in ${quote(given)} ${key}.`,
      'Use an ed25519 or ECDSA key, or RSA of 2048 bits or more.',
    );
  }
  return { key, file: existsSync(privatePath) ? privatePath : path };
}

/** The person's keys, likeliest first: git's signing key, the agent's, those in ~/.ssh. */
export function* findOwnKeys(root: string): Generator<OwnKey> {
  const configured = outputOf('git', ['config', '--get', 'user.signingkey'], root).replace(/^key::/, '');
  yield* fromLine(configured);
  if (configured) yield* fromFileIfKey(configured);
  for (const line of outputOf('ssh-add', ['-L'], root).split('\n')) yield* fromLine(line);
  const folder = join(homedir(), '.ssh');
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  for (const name of names.filter((each) => each.endsWith('.pub') && names.includes(each.slice(0, -4)))) {
    yield* fromFileIfKey(join(folder, name));
  }
}

// Either program may be missing or have nothing to say; the search then goes on.
function outputOf(program: string, args: string[], cwd: string): string {
  const { status, stdout } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : '';
}

function fromLine(line: string): OwnKey[] {
  const key = parseKeyLine(line);
  if (typeof key === 'string') return [];
  const file = join(makeScratch().path, 'key.pub');
  writeFileSync(file, `${key.line}\n`, { mode: 0o600 });
  return [{ key, file }];
}

function fromFileIfKey(path: string): OwnKey[] {
  try {
    return [keyFromFile(path)];
  } catch (thrown) {
    // user.signingkey may name a GPG key, and ~/.ssh may hold certificates.
    if (thrown instanceof CannotRun) return [];
    throw thrown;
  }
}
