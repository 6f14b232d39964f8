import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mustRun, scratch } from './processes.js';

const keys = new Map();

/** A throwaway key from the real ssh-keygen, made once for each name. */
export function key(name, type = ['-t', 'ed25519']) {
  if (!keys.has(name)) {
    const file = join(scratch(), 'key');
    mustRun('ssh-keygen', ['-q', ...type, '-N', '', '-C', name, '-f', file]);
    keys.set(name, { file, line: readFileSync(`${file}.pub`, 'utf8').trim() });
  }
  return keys.get(name);
}

export function person(name, more = {}) {
  return { name, keys: [key(name).line], ...more };
}

export function roster(version = 1, others = []) {
  const reviewer = person('security-1', { roles: ['security'] });
  return { version, annotators: [person('annotator-1'), person('annotator-2'), reviewer, ...others] };
}

/** The SSHSIG blob that ssh-keygen makes for a message. */
export function sshSign(keyFile, message, namespace = 'reach-groundtruth', flags = []) {
  const armoured = mustRun('ssh-keygen', ['-Y', 'sign', '-n', namespace, '-f', keyFile, ...flags], {
    input: message,
  });
  return Buffer.from(armoured.split(/\r?\n/).slice(1, -1).join(''), 'base64');
}

/** DSSE's pre-authentication encoding, written from its specification. */
export function pae({ payloadType, payload }) {
  const body = Buffer.from(payload, 'base64');
  return Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${body.length} `), body]);
}
