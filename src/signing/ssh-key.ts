import { createHash, createPublicKey, type JsonWebKey, type KeyObject } from 'node:crypto';
import { quote } from '../model/text.js';
import { WireReader } from './wire.js';

export interface Curve {
  name: string;
  jwk: string;
  bytes: number;
  hash: string;
}

export interface SshKey {
  type: string;
  /** The same for one key however it is encoded or wrapped, so that it cannot count as two. */
  identity: string;
  fingerprint: string;
  /** As it stands in a .pub file, without the comment. */
  line: string;
  publicKey: KeyObject;
  curve?: Curve;
  /** Set for a hardware key. */
  application?: Buffer;
}

/** Why there is no key, as the end of a sentence about it. */
export type KeyFault = string;

const P256: Curve = { name: 'nistp256', jwk: 'P-256', bytes: 32, hash: 'sha256' };
const CURVES = new Map<string, Curve>([
  ['ecdsa-sha2-nistp256', P256],
  ['ecdsa-sha2-nistp384', { name: 'nistp384', jwk: 'P-384', bytes: 48, hash: 'sha384' }],
  ['ecdsa-sha2-nistp521', { name: 'nistp521', jwk: 'P-521', bytes: 66, hash: 'sha512' }],
  ['sk-ecdsa-sha2-nistp256@openssh.com', P256],
]);
const ED25519_TYPES = ['ssh-ed25519', 'sk-ssh-ed25519@openssh.com'];
const [FEWEST_RSA_BITS, MOST_RSA_BITS] = [2048, 16384];
const DAMAGED = 'is damaged or cut short';

export function parseKeyLine(line: string): SshKey | KeyFault {
  if (line.includes('PRIVATE KEY')) return 'is a private key, which must never be shared';
  const [type, encoded = ''] = line.trim().split(/\s+/);
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(encoded)) return 'is not the line of an SSH .pub file';
  const key = parseKeyBlob(Buffer.from(encoded, 'base64'));
  return typeof key === 'string' || key.type === type ? key : 'names another type than it has';
}

export function parseKeyBlob(blob: Buffer): SshKey | KeyFault {
  const reader = new WireReader(blob);
  const type = reader.text();
  const curve = CURVES.get(type);
  let jwk: JsonWebKey | KeyFault;
  if (curve) jwk = readEcdsa(reader, curve);
  else if (type === 'ssh-rsa') jwk = readRsa(reader);
  else if (ED25519_TYPES.includes(type))
    jwk = { kty: 'OKP', crv: 'Ed25519', x: reader.string().toString('base64url') };
  else return /^(ssh|sk|ecdsa)-/.test(type) ? `has the type ${quote(type)}, which is not supported` : DAMAGED;
  if (typeof jwk === 'string') return jwk;
  const application = type.startsWith('sk-') ? reader.string() : undefined;
  if (!reader.finished) return DAMAGED;
  try {
    const publicKey = createPublicKey({ key: jwk, format: 'jwk' });
    const fingerprint = `SHA256:${createHash('sha256').update(blob).digest('base64').replace(/=+$/, '')}`;
    const identity = `${jwk.crv ?? 'RSA'} ${jwk.x ?? jwk.n ?? ''}`;
    return {
      type,
      identity,
      fingerprint,
      line: `${type} ${blob.toString('base64')}`,
      publicKey,
      curve,
      application,
    };
  } catch {
    return DAMAGED;
  }
}

function readEcdsa(reader: WireReader, curve: Curve): JsonWebKey | KeyFault {
  const [name, point] = [reader.text(), reader.string()];
  if (name !== curve.name || point.length !== 1 + 2 * curve.bytes || point[0] !== 4) return DAMAGED;
  const [x, y] = [point.subarray(1, 1 + curve.bytes), point.subarray(1 + curve.bytes)];
  return { kty: 'EC', crv: curve.jwk, x: x.toString('base64url'), y: y.toString('base64url') };
}

function readRsa(reader: WireReader): JsonWebKey | KeyFault {
  const [exponent, modulus] = [reader.mpint(), reader.mpint()];
  // With an exponent of 1, anybody can sign.
  if (!reader.finished || (exponent.length <= 1 && (exponent[0] ?? 0) < 3)) return DAMAGED;
  const bits = modulus.length * 8 - (Math.clz32(modulus[0] ?? 0) - 24);
  if (bits < FEWEST_RSA_BITS || bits > MOST_RSA_BITS) {
    return `is an RSA key of ${String(bits)} bits, outside ${String(FEWEST_RSA_BITS)} to ${String(MOST_RSA_BITS)}`;
  }
  return { kty: 'RSA', e: exponent.toString('base64url'), n: modulus.toString('base64url') };
}
