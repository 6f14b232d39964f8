import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listKeys, publicHalf } from '../../src/signing/key-file.ts';
import { verifySshsig } from '../../src/signing/sshsig.ts';
import { key } from '../support/keys.js';
import { mutationsOf } from '../support/mutation.js';
import { mustRun, run } from '../support/processes.js';
import { Repository } from '../support/repository.js';

test('a damaged key file gives a key or a reason, and never throws', () => {
  const { file, line } = key('annotator-1');
  const list = `${line}\n${mustRun('ssh-keygen', ['-e', '-f', `${file}.pub`])}\n`;
  const isAnswer = (found) => typeof found === 'string' || found.fingerprint.startsWith('SHA256:');
  expect(listKeys(list).map((each) => `${each.key.line} annotator-1`)).toEqual([line, line]);
  fc.assert(
    fc.property(mutationsOf(list), (text) => listKeys(`${text}`).every((each) => isAnswer(each.key))),
  );
  fc.assert(fc.property(mutationsOf(readFileSync(file)), (text) => isAnswer(publicHalf(`${text}`) ?? '')));
});

const MESSAGE = Buffer.from('a message');
const TYPE = 'sk-ecdsa-sha2-nistp256@openssh.com';
const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const wire = (...fields) =>
  Buffer.concat(fields.flatMap((field) => [uint32(Buffer.byteLength(field)), Buffer.from(field)]));
const digest = (hash, bytes) => createHash(hash).update(bytes).digest();
const mpint = (bytes) =>
  bytes[0] === 0 ? mpint(bytes.subarray(1)) : bytes[0] & 0x80 ? Buffer.concat([Buffer.of(0), bytes]) : bytes;

/** What a browser's authenticator gives, written from OpenSSH's PROTOCOL.u2f. */
function webauthn({
  flags = 1,
  extensions = '',
  message = MESSAGE,
  origin = 'https://a.test',
  named = origin,
}) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const keyBlob = wire(
    TYPE,
    'nistp256',
    publicKey.export({ type: 'spki', format: 'der' }).subarray(-65),
    'a.test',
  );
  const scope = wire('reach-groundtruth', '', 'sha512');
  const challenge = Buffer.concat([Buffer.from('SSHSIG'), scope, wire(digest('sha512', message))]);
  const clientData = `{"type":"webauthn.get","challenge":"${challenge.toString('base64url')}","origin":"${origin}","crossOrigin":false}`;
  const state = Buffer.concat([Buffer.of(flags), uint32(7)]);
  const signed = Buffer.concat([
    digest('sha256', 'a.test'),
    state,
    Buffer.from(extensions),
    digest('sha256', clientData),
  ]);
  const raw = sign('sha256', signed, { key: privateKey, dsaEncoding: 'ieee-p1363' });
  const pair = wire(mpint(raw.subarray(0, 32)), mpint(raw.subarray(32)));
  const signature = Buffer.concat([
    wire(`webauthn-${TYPE}`, pair),
    state,
    wire(named, clientData, extensions),
  ]);
  return {
    keyBlob,
    blob: Buffer.concat([Buffer.from('SSHSIG'), uint32(1), wire(keyBlob), scope, wire(signature)]),
  };
}

test.each([
  ['that is sound', {}, true],
  ['with extensions', { flags: 0x81, extensions: 'more' }, true],
  ['with extensions that its flags deny', { extensions: 'more' }, false],
  ['with attestation data', { flags: 0x41 }, false],
  ['on another message', { message: Buffer.from('another') }, false],
  ['that names another origin', { named: 'https://b.test' }, false],
  ['with a quote in its origin', { origin: 'a","b":"' }, false],
])('we agree with ssh-keygen on a WebAuthn signature %s', (_, recipe, valid) => {
  const { keyBlob, blob } = webauthn(recipe);
  const { root } = new Repository()
    .write('sig', `-----BEGIN SSH SIGNATURE-----\n${blob.toString('base64')}\n-----END SSH SIGNATURE-----\n`)
    .write('allowed', `signer ${TYPE} ${keyBlob.toString('base64')}\n`);
  const verify = '-Y verify -f allowed -I signer -n reach-groundtruth -s sig'.split(' ');
  const { status } = run('ssh-keygen', verify, { cwd: root, input: MESSAGE });
  expect([verifySshsig(blob, MESSAGE) !== undefined, status === 0]).toEqual([valid, valid]);
});
