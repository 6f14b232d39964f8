import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Role } from '../model/generated/annotators.js';
import type { Envelope } from '../model/generated/envelope.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import type { SshKey } from './ssh-key.js';
import { NAMESPACE, verifySshsig } from './sshsig.js';
import { encodeStatement, makeEnvelope, signedBytes, type Statement } from './statement.js';

// One call asks for the passphrase once. Windows limits a command line to 32,767 characters.
const FILES_IN_ONE_CALL = 4000;

export function runSshKeygen(args: string[], cwd?: string): string {
  const onTerminal = args.includes('sign') && process.stderr.isTTY;
  const { error, status, stdout, stderr } = spawnSync('ssh-keygen', args, {
    cwd,
    encoding: 'utf8',
    // On a terminal the person must see a request to touch their key.
    stdio: ['inherit', 'pipe', onTerminal ? 'inherit' : 'pipe'],
    maxBuffer: Infinity,
  });
  if (error) {
    throw new CannotRun(`ssh-keygen could not start: ${error.message}.`, 'Install OpenSSH 8.1 or later.');
  }
  if (status === 0) return stdout;
  const fix = 'Check the key file and its passphrase, or load the key with ssh-add.';
  throw new CannotRun(`ssh-keygen failed.\n${onTerminal ? '' : stderr.slice(-1000)}`.trim(), fix);
}

/** Has ssh-keygen sign each statement, and verifies what it made before anything is written. */
export function signStatements(
  statements: readonly Statement[],
  role: Role,
  key: SshKey,
  keyFile: string,
): Envelope[] {
  const scratch = makeScratch();
  const payloads = statements.map((statement) => encodeStatement(statement, role));
  const names = payloads.map((payload, index) => {
    writeFileSync(join(scratch.path, String(index)), signedBytes(payload));
    return String(index);
  });
  for (let at = 0; at < names.length; at += FILES_IN_ONE_CALL) {
    const files = names.slice(at, at + FILES_IN_ONE_CALL);
    const quiet = key.application ? [] : ['-q'];
    runSshKeygen([...quiet, '-Y', 'sign', '-n', NAMESPACE, '-f', resolve(keyFile), ...files], scratch.path);
  }
  const envelopes = payloads.map((payload, index) => {
    const armoured = readFileSync(join(scratch.path, `${String(index)}.sig`), 'utf8');
    const signature = Buffer.from(armoured.replace(/-----[A-Z ]+-----/g, ''), 'base64');
    if (verifySshsig(signature, signedBytes(payload))?.identity !== key.identity) {
      const message = `The signature made with ${quote(keyFile)} does not match its public key.`;
      throw new CannotRun(message, 'Make sure that the .pub file belongs to the private key.');
    }
    return makeEnvelope(payload, signature, key);
  });
  scratch.remove();
  return envelopes;
}
