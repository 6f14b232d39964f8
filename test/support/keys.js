import { createHash, createPrivateKey, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeOnce, mustRun, scratch } from './processes.js';

/** A throwaway key from the real ssh-keygen, made once for each name. */
export function key(name, type = ['-t', 'ed25519']) {
  return madeOnce(`key ${name}`, () => {
    const file = join(scratch(), 'key');
    mustRun('ssh-keygen', ['-q', ...type, '-N', '', '-C', name, '-f', file]);
    return { file, line: readFileSync(`${file}.pub`, 'utf8').trim() };
  });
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
  return unarmoured(armoured);
}

const unarmoured = (text) => Buffer.from(text.replace(/-----[A-Z ]+-----/g, ''), 'base64');

function wireStrings(...fields) {
  return Buffer.concat(
    fields.flatMap((field) => {
      const length = Buffer.alloc(4);
      length.writeUInt32BE(Buffer.byteLength(field));
      return [length, Buffer.from(field)];
    }),
  );
}

/** OpenSSH's key file ends in the 32 secret bytes, the 32 public ones and the comment. */
function ed25519Secret(file, publicBlob) {
  const [stored, x] = [unarmoured(readFileSync(file, 'utf8')), publicBlob.subarray(-32)];
  const end = stored.lastIndexOf(x);
  const d = stored.subarray(end - 32, end);
  const jwk = { kty: 'OKP', crv: 'Ed25519', x: x.toString('base64url'), d: d.toString('base64url') };
  return createPrivateKey({ format: 'jwk', key: jwk });
}

/** The same blob as sshSign's. For Ed25519 it starts no process, and is written from PROTOCOL.sshsig. */
export function signAs(name, message, namespace = 'reach-groundtruth') {
  const { file, line } = key(name);
  const [type, encoded] = line.split(' ');
  if (type !== 'ssh-ed25519') return sshSign(file, message, namespace);
  const publicBlob = Buffer.from(encoded, 'base64');
  const secret = madeOnce(`secret ${name}`, () => ed25519Secret(file, publicBlob));
  const [magic, version] = [Buffer.from('SSHSIG'), Buffer.from([0, 0, 0, 1])];
  const scope = wireStrings(namespace, '', 'sha512');
  const signed = Buffer.concat([magic, scope, wireStrings(createHash('sha512').update(message).digest())]);
  const signature = wireStrings(type, sign(null, signed, secret));
  return Buffer.concat([magic, version, wireStrings(publicBlob), scope, wireStrings(signature)]);
}

/** DSSE's pre-authentication encoding, written from its specification. */
export function pae({ payloadType, payload }) {
  const body = Buffer.from(payload, 'base64');
  return Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${body.length} `), body]);
}
