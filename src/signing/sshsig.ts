import { createHash, verify } from 'node:crypto';
import { parseKeyBlob, type Curve, type SshKey } from './ssh-key.js';
import { padStart, WireReader, wireString } from './wire.js';

/** Keeps a signature made for git or for files from counting here, and ours from counting there. */
export const NAMESPACE = 'reach-groundtruth';

const MAGIC = 'SSHSIG';
const [HAS_ATTESTATION, HAS_EXTENSIONS] = [0x40, 0x80];
const RSA_HASHES = new Map([
  ['rsa-sha2-256', 'sha256'],
  ['rsa-sha2-512', 'sha512'],
]);

// A dataset has few keys and many signatures, and importing a key costs about as much as verifying.
const keys = new Map<string, ReturnType<typeof parseKeyBlob>>();

function keyOf(blob: Buffer): SshKey | undefined {
  const name = blob.toString('latin1');
  if (keys.size > 1000) keys.clear();
  const key = keys.get(name) ?? parseKeyBlob(blob);
  keys.set(name, key);
  return typeof key === 'string' ? undefined : key;
}

/** The key that signed the message, if the blob is a valid signature (OpenSSH's PROTOCOL.sshsig) in our namespace. */
export function verifySshsig(blob: Buffer, message: Buffer): SshKey | undefined {
  const reader = new WireReader(blob);
  if (reader.bytes(MAGIC.length).toString('latin1') !== MAGIC || reader.uint32() !== 1) return undefined;
  const [keyBlob, namespace] = [reader.string(), reader.text()];
  // The protocol says to ignore the reserved field; like OpenSSH, we sign and verify it as empty.
  reader.string();
  const [hash, signature] = [reader.text(), reader.string()];
  if (!reader.finished || namespace !== NAMESPACE || (hash !== 'sha256' && hash !== 'sha512'))
    return undefined;
  const key = keyOf(keyBlob);
  const fields = [NAMESPACE, '', hash, createHash(hash).update(message).digest()];
  const signed = Buffer.concat([Buffer.from(MAGIC), ...fields.map(wireString)]);
  return key && isSignature(key, signature, signed) ? key : undefined;
}

function isSignature(key: SshKey, signature: Buffer, data: Buffer): boolean {
  const reader = new WireReader(signature);
  const [algorithm, bytes] = [reader.text(), reader.string()];
  const isWebauthn = key.type.startsWith('sk-ecdsa-') && algorithm === `webauthn-${key.type}`;
  const signed = key.application ? asAuthenticatorSigns(key.application, reader, data, isWebauthn) : data;
  if (!signed || !reader.finished) return false;
  if (key.type === 'ssh-rsa') {
    const hash = RSA_HASHES.get(algorithm);
    const length = Math.ceil((key.publicKey.asymmetricKeyDetails?.modulusLength ?? 0) / 8);
    return hash !== undefined && verify(hash, signed, key.publicKey, padStart(bytes, length));
  }
  if (algorithm !== key.type && !isWebauthn) return false;
  if (!key.curve) return verify(null, signed, key.publicKey, bytes);
  const pair = ecdsaPair(bytes, key.curve);
  return (
    pair !== undefined &&
    verify(key.curve.hash, signed, { key: key.publicKey, dsaEncoding: 'ieee-p1363' }, pair)
  );
}

/** What a hardware key signs in place of the data (OpenSSH's PROTOCOL.u2f), given the rest of its signature. */
function asAuthenticatorSigns(
  application: Buffer,
  rest: WireReader,
  data: Buffer,
  isWebauthn: boolean,
): Buffer | undefined {
  const digest = (bytes: Buffer): Buffer => createHash('sha256').update(bytes).digest();
  const flagsAndCounter = rest.bytes(5);
  if (!isWebauthn) return Buffer.concat([digest(application), flagsAndCounter, digest(data)]);

  // A browser signs a JSON object that starts in a fixed way, with the data as its challenge.
  const [origin, clientData, extensions] = [rest.text(), rest.string(), rest.string()];
  const start = `{"type":"webauthn.get","challenge":"${data.toString('base64url')}","origin":"${origin}"`;
  const dataFlags = (flagsAndCounter[0] ?? 0) & (HAS_EXTENSIONS | HAS_ATTESTATION);
  const isWellFormed = !origin.includes('"') && dataFlags === (extensions.length > 0 ? HAS_EXTENSIONS : 0);
  if (!isWellFormed || !clientData.toString('latin1').startsWith(start)) return undefined;
  return Buffer.concat([digest(application), flagsAndCounter, extensions, digest(clientData)]);
}

function ecdsaPair(bytes: Buffer, curve: Curve): Buffer | undefined {
  const reader = new WireReader(bytes);
  const pair = Buffer.concat([reader.mpint(), reader.mpint()].map((half) => padStart(half, curve.bytes)));
  return reader.finished && pair.length === 2 * curve.bytes ? pair : undefined;
}
