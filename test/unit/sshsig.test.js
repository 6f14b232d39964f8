import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseKeyBlob, parseKeyLine } from '../../src/signing/ssh-key.ts';
import { verifySshsig } from '../../src/signing/sshsig.ts';
import { key, sshSign } from '../support/keys.js';
import { mutationsOf } from '../support/mutation.js';
import { mustRun, run } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const MESSAGE = Buffer.from('a message');
const uint32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const wire = (...fields) =>
  Buffer.concat(fields.flatMap((field) => [uint32(Buffer.byteLength(field)), Buffer.from(field)]));
const digest = (hash, bytes) => createHash(hash).update(bytes).digest();
const mpint = (bytes) =>
  bytes[0] === 0 ? mpint(bytes.subarray(1)) : bytes[0] & 0x80 ? Buffer.concat([Buffer.of(0), bytes]) : bytes;

describe.each([
  ['ed25519', []],
  ['ecdsa', ['-b', '521']],
  ['rsa', ['-b', '2048']],
])('an %s key of ssh-keygen', (type, bits) => {
  const { file, line } = key(type, ['-t', type, ...bits]);
  const blob = sshSign(file, MESSAGE);

  test('has the fingerprint that ssh-keygen shows, and verifies under either hash', () => {
    const fingerprint = mustRun('ssh-keygen', ['-l', '-f', file]).split(' ')[1];
    const other = sshSign(file, MESSAGE, 'reach-groundtruth', ['-O', 'hashalg=sha256']);
    expect([parseKeyLine(line), verifySshsig(blob, MESSAGE), verifySshsig(other, MESSAGE)]).toMatchObject(
      Array(3).fill({ fingerprint }),
    );
    expect(verifySshsig(blob, Buffer.from('another message'))).toBeUndefined();
  });

  test('does not verify with any one byte changed, cut off or added', () => {
    for (let at = 0; at < blob.length; at++) {
      const changed = Buffer.from(blob);
      changed[at] ^= 1 << (at % 8);
      expect([verifySshsig(changed, MESSAGE), verifySshsig(blob.subarray(0, at), MESSAGE)]).toEqual([
        undefined,
        undefined,
      ]);
    }
    expect(verifySshsig(Buffer.concat([blob, Buffer.of(0)]), MESSAGE)).toBeUndefined();
  });

  test('survives fuzzing: no altered signature counts, and no altered key is this one', () => {
    fc.assert(
      fc.property(
        mutationsOf(blob),
        (altered) => altered.equals(blob) || verifySshsig(altered, MESSAGE) === undefined,
      ),
      { numRuns: 1000 },
    );
    const keyBlob = Buffer.from(line.split(' ')[1], 'base64');
    const { publicKey } = parseKeyBlob(keyBlob);
    fc.assert(
      fc.property(
        mutationsOf(keyBlob),
        (altered) => altered.equals(keyBlob) || !parseKeyBlob(altered).publicKey?.equals(publicKey),
      ),
      { numRuns: 500 },
    );
    fc.assert(
      fc.property(mutationsOf(line), (altered) =>
        ['string', 'object'].includes(typeof parseKeyLine(altered.toString())),
      ),
    );
  });
});

/** Builds by hand what no ssh-keygen can make here, and asks ssh-keygen what it thinks of it. */
function handMade({ type, publicFields, signatureOf, hash = 'sha512', version = 1 }) {
  const keyBlob = wire(type, ...publicFields);
  const signed = Buffer.concat([
    Buffer.from('SSHSIG'),
    wire('reach-groundtruth', '', hash, digest(hash, MESSAGE)),
  ]);
  const blob = Buffer.concat([
    Buffer.from('SSHSIG'),
    uint32(version),
    wire(keyBlob, 'reach-groundtruth', '', hash, signatureOf(signed)),
  ]);
  const { root } = new Repository()
    .write(
      'signature',
      `-----BEGIN SSH SIGNATURE-----\n${blob.toString('base64')}\n-----END SSH SIGNATURE-----\n`,
    )
    .write('allowed', `signer ${type} ${keyBlob.toString('base64')}\n`);
  const { status } = run(
    'ssh-keygen',
    ['-Y', 'verify', '-f', 'allowed', '-I', 'signer', '-n', 'reach-groundtruth', '-s', 'signature'],
    { cwd: root, input: MESSAGE },
  );
  return { ours: verifySshsig(blob, MESSAGE) !== undefined, openssh: status === 0 };
}

const pair = (...args) => {
  const { publicKey, privateKey } = generateKeyPairSync(...args);
  const parts = Object.entries(publicKey.export({ format: 'jwk' })).map(([name, value]) => [
    name,
    Buffer.from(value, 'base64url'),
  ]);
  return { privateKey, ...Object.fromEntries(parts) };
};
const [ed, ec, rsa] = [
  pair('ed25519'),
  pair('ec', { namedCurve: 'P-256' }),
  pair('rsa', { modulusLength: 2048 }),
];
const touched = Buffer.concat([Buffer.of(1), uint32(7)]);
const onToken = (data) => Buffer.concat([digest('sha256', 'ssh:'), touched, digest('sha256', data)]);
const SK_ED = 'sk-ssh-ed25519@openssh.com';
const SK_EC = 'sk-ecdsa-sha2-nistp256@openssh.com';
const skEd = (trailer = touched) => ({
  type: SK_ED,
  publicFields: [ed.x, 'ssh:'],
  signatureOf: (data) => Buffer.concat([wire(SK_ED, sign(null, onToken(data), ed.privateKey)), trailer]),
});
const rsaWith = (algorithm, hash) => ({
  type: 'ssh-rsa',
  publicFields: [mpint(rsa.e), mpint(rsa.n)],
  signatureOf: (data) => wire(algorithm, sign(hash, data, rsa.privateKey)),
});
const skEc = {
  type: SK_EC,
  publicFields: ['nistp256', Buffer.concat([Buffer.of(4), ec.x, ec.y]), 'ssh:'],
  signatureOf: (data) => {
    const raw = sign('sha256', onToken(data), { key: ec.privateKey, dsaEncoding: 'ieee-p1363' });
    return Buffer.concat([wire(SK_EC, wire(mpint(raw.subarray(0, 32)), mpint(raw.subarray(32)))), touched]);
  },
};

test.each([
  ['a hardware ed25519 key', skEd(), true],
  ['a hardware ECDSA key', skEc, true],
  ['RSA with SHA-256', rsaWith('rsa-sha2-256', 'sha256'), true],
  ['a hardware key with another counter', skEd(Buffer.concat([Buffer.of(1), uint32(8)])), false],
  ['RSA with SHA-1', rsaWith('ssh-rsa', 'sha1'), false],
  ['a message hashed with SHA-1', { ...skEd(), hash: 'sha1' }, false],
  ['a later version', { ...skEd(), version: 2 }, false],
])('we agree with ssh-keygen on %s', (_, recipe, valid) => {
  expect(handMade(recipe)).toEqual({ ours: valid, openssh: valid });
});

test('one key has one identity, however it is wrapped or padded', () => {
  const identity = (...fields) => parseKeyBlob(wire(...fields)).identity ?? expect.unreachable();
  expect(identity(SK_ED, ed.x, 'ssh:')).toBe(identity('ssh-ed25519', ed.x));
  expect(identity('ssh-rsa', rsa.e, Buffer.concat([Buffer.of(0, 0), rsa.n]))).toBe(
    identity('ssh-rsa', rsa.e, mpint(rsa.n)),
  );
});

test.each([
  ['an exponent of 1', wire('ssh-rsa', Buffer.of(1), mpint(rsa.n)), 'damaged'],
  [
    'a point off the curve',
    wire('ecdsa-sha2-nistp256', 'nistp256', Buffer.concat([Buffer.of(4), ec.x, ec.x])),
    'damaged',
  ],
  [
    'another curve than its type',
    wire('ecdsa-sha2-nistp256', 'nistp384', Buffer.concat([Buffer.of(4), ec.x, ec.y])),
    'damaged',
  ],
  ['a short ed25519 point', wire('ssh-ed25519', ed.x.subarray(1)), 'damaged'],
  ['DSA', wire('ssh-dss'), 'not supported'],
])('a key with %s is refused', (_, blob, cause) => {
  expect(parseKeyBlob(blob)).toContain(cause);
});
