import envelopeDefinition from '../../schema/envelope.schema.json';
import statementDefinition from '../../schema/statement.schema.json';
import type { Digests, UnsealedSample } from '../dataset/sample.js';
import { readWrittenJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import type { Role } from '../model/generated/annotators.js';
import type { Envelope } from '../model/generated/envelope.js';
import type { Statement as InTotoStatement } from '../model/generated/statement.js';
import { ROSTER, SIGNATURES } from '../model/layout.js';
import { compareText } from '../model/text.js';
import type { StoredFile } from '../snapshot/snapshot.js';
import type { Roster } from './roster.js';
import type { SshKey } from './ssh-key.js';
import { verifySshsig } from './sshsig.js';

/** What people vouch for: to approve a sample, to remove one, or a new roster. */
export interface Statement {
  decision: InTotoStatement['predicate']['decision'];
  sampleId?: string;
  version?: string;
  digests: Digests;
}

/** A statement whose signature is cryptographically sound. Whether it counts is for the quorum to say. */
export interface VerifiedSignature {
  file: string;
  key: SshKey;
  role: Role;
  statement: Statement;
}

export const OPINIONS = `${SIGNATURES}opinions/`;

const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
const envelopeSchema = new Schema<Envelope>(envelopeDefinition);
const statementSchema = new Schema<InTotoStatement>(statementDefinition);

export function sampleStatement(
  decision: 'approve' | 'remove',
  { sampleId, version, contentDigests: digests }: UnsealedSample,
): Statement {
  return { decision, sampleId, version, digests };
}

export function rosterStatement({ digest, version }: Roster): Statement {
  return { decision: 'roster', version: String(version), digests: new Map([[ROSTER, digest]]) };
}

export function encodeStatement({ decision, sampleId, version, digests }: Statement, role: Role): Buffer {
  const document: InTotoStatement = {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [...digests]
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, sha256]) => ({ name, digest: { sha256 } })),
    predicateType: 'urn:reach-groundtruth:review:v1',
    predicate: { decision, role, sampleId, version },
  };
  return Buffer.from(JSON.stringify(document));
}

/** DSSE's pre-authentication encoding: the bytes that are really signed. */
export function signedBytes(payload: Buffer): Buffer {
  const header = `DSSEv1 ${String(PAYLOAD_TYPE.length)} ${PAYLOAD_TYPE} ${String(payload.length)} `;
  return Buffer.concat([Buffer.from(header), payload]);
}

export function makeEnvelope(payload: Buffer, signature: Buffer, key: SshKey): Envelope {
  const signatures = [{ keyid: key.fingerprint, sig: signature.toString('base64') }];
  return { payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures };
}

/** The document in a signature file, once for each key that signed it. Junk gives none. */
export function openEnvelope<T>(
  { file, content }: StoredFile,
  schema: Schema<T>,
): { key: SshKey; document: T }[] {
  const envelope = readWrittenJson(file, content, envelopeSchema);
  if (!envelope.value || envelope.problems.length > 0) return [];
  const payload = Buffer.from(envelope.value.payload, 'base64');
  const message = signedBytes(payload);
  const keys = envelope.value.signatures.flatMap(
    ({ sig }) => verifySshsig(Buffer.from(sig, 'base64'), message) ?? [],
  );
  // DSSE has the payload parsed only once it is verified.
  if (keys.length === 0) return [];
  const { value: document, problems } = readWrittenJson(file, payload, schema);
  return document && problems.length === 0 ? keys.map((key) => ({ key, document })) : [];
}

/** A sample's signatures. Its opinions are left unopened, since to verify them takes as long again. */
export function signaturesOf({ folder, signatures }: UnsealedSample): VerifiedSignature[] {
  return verifySignatures(signatures.filter(({ file }) => !file.startsWith(`${folder.path}/${OPINIONS}`)));
}

/** The signatures in some signature files. An opinion has another predicate type, so it gives none. */
export function verifySignatures(files: readonly StoredFile[]): VerifiedSignature[] {
  return files
    .flatMap((stored) =>
      openEnvelope(stored, statementSchema).map((each) => ({ file: stored.file, ...each })),
    )
    .flatMap(({ file, key, document: { subject, predicate } }) => {
      const digests = new Map(subject.map(({ name, digest }) => [name, digest.sha256]));
      if (digests.size !== subject.length) return [];
      const { decision, role, sampleId, version } = predicate;
      return { file, key, role, statement: { decision, sampleId, version, digests } };
    });
}
