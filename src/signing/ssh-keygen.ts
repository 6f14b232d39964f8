import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Envelope } from '../model/generated/envelope.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun } from '../model/problem.js';
import { grouped, quote, shellWord } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import { findProgram } from '../system/programs.js';
import { unarmour } from './key-file.js';
import type { SshKey } from './ssh-key.js';
import { NAMESPACE, verifySshsig } from './sshsig.js';
import { makeEnvelope, signedBytes } from './statement.js';

export interface OwnKey {
  key: SshKey;
  /** What to pass to `ssh-keygen -f`: a private key, or a public one whose other half is held elsewhere. */
  file: string;
  /** Git's `gpg.ssh.program`, which stands in for ssh-keygen. */
  program?: string;
}

interface Invocation {
  program?: string;
  cwd?: string;
  fix?: string;
}

// One call asks for the passphrase once. Windows limits a command line to 32,767 characters.
const FILES_IN_ONE_CALL = 4000;
/** What an envelope holds beside its payload, with the largest RSA key. */
const ENVELOPE_BYTES = 8192;

export function runSshKeygen(args: string[], { program, cwd, fix }: Invocation = {}): string {
  const onTerminal = args.includes('sign') && process.stderr.isTTY;
  const name = program === undefined ? 'ssh-keygen' : `${quote(program)}, git's gpg.ssh.program,`;
  const install = program === undefined ? 'Install OpenSSH 8.1 or later.' : 'Correct that setting.';
  const path = findProgram(program ?? 'ssh-keygen');
  if (path === undefined) throw new CannotRun(`${name} could not start: it is not on the PATH.`, install);
  const { error, status, stdout, stderr } = spawnSync(path, args, {
    cwd,
    encoding: 'utf8',
    // On a terminal the person must see a request to touch their key.
    stdio: ['inherit', 'pipe', onTerminal ? 'inherit' : 'pipe'],
    maxBuffer: Infinity,
  });
  if (error) throw new CannotRun(`${name} could not start: ${error.message}.`, install);
  if (status === 0) return stdout;
  throw new CannotRun(
    `${name} failed.\n${onTerminal ? '' : stderr.slice(-1000)}`.trim(),
    fix ?? 'Check the key file and its passphrase.',
  );
}

/** Has ssh-keygen sign each payload, and verifies what it made before anything is written. */
export function signPayloads(payloads: readonly Buffer[], own: OwnKey): Envelope[] {
  const { key, file, program } = own;
  for (const payload of payloads) requireRoom(payload);
  const scratch = makeScratch();
  const names = payloads.map((payload, index) => {
    writeFileSync(join(scratch.path, String(index)), signedBytes(payload));
    return String(index);
  });
  // Another program may know only the call that git makes: one file, and no -q.
  const atOnce = program === undefined ? FILES_IN_ONE_CALL : 1;
  const quiet = program === undefined && !key.application ? ['-q'] : [];
  const invocation = { program, cwd: scratch.path, fix: adviceFor(own) };
  for (let at = 0; at < names.length; at += atOnce) {
    const files = names.slice(at, at + atOnce);
    runSshKeygen([...quiet, '-Y', 'sign', '-n', NAMESPACE, '-f', resolve(file), ...files], invocation);
  }
  const envelopes = payloads.map((payload, index) => {
    const signature = unarmour(readFileSync(join(scratch.path, `${String(index)}.sig`), 'utf8'));
    if (verifySshsig(signature, signedBytes(payload))?.identity !== key.identity) {
      const message = `The signature was not made with the key ${key.fingerprint}.`;
      throw new CannotRun(message, 'Make sure that the .pub file belongs to the private key.');
    }
    return makeEnvelope(payload, signature, key);
  });
  scratch.remove();
  return envelopes;
}

function requireRoom({ length }: Buffer): void {
  const bytes = 4 * Math.ceil(length / 3) + ENVELOPE_BYTES;
  if (bytes <= LIMITS.signatureBytes) return;
  throw new CannotRun(
    `A signature would take ${grouped(bytes)} bytes, since it names every file; the limit is ${grouped(LIMITS.signatureBytes)}.`,
    'Pack the artifacts of the largest sample into an archive. Nothing was signed.',
  );
}

function adviceFor({ key, file, program }: OwnKey): string {
  if (program !== undefined)
    return `Make sure that ${quote('git commit -S')} can sign with ${key.fingerprint}.`;
  if (file.endsWith('.pub'))
    return `Load the private key of ${key.fingerprint} with ssh-add, or name it with ${quote('--key FILE')}.`;
  const command = `ssh-keygen -y -f ${shellWord(file)} > ${shellWord(`${file}.pub`)}`;
  return `Check the passphrase. If the key has no .pub file beside it, make one with ${quote(command)}.`;
}
