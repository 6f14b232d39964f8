import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isValid } from '../../dataset/sample.js';
import type { Role } from '../../model/generated/annotators.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { annotatorsOf, opposingOpinions } from '../../signing/consensus.js';
import { findOwnKeys } from '../../signing/find-key.js';
import { readOpinions } from '../../signing/opinions.js';
import { countQuorum, type Quorum, type Signature } from '../../signing/quorum.js';
import type { Person } from '../../signing/roster.js';
import { signPayloads, type OwnKey } from '../../signing/ssh-keygen.js';
import { encodeStatement, verifySignatures } from '../../signing/statement.js';
import { readLimited } from '../../system/read-limited.js';
import { sha256 } from '../../system/sha256.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import type { SigningContext, SigningItem } from './signing-plan.js';

export interface Signer extends OwnKey {
  person: Person;
  role: Role;
}

/** Refuses a key or a role whose signature could not count. With `any`, somebody who is no annotator signs for security. */
export function findSigner(
  { workspace: { place }, roster }: SigningContext,
  keyFile: string | undefined,
  wanted: Role | 'any',
): Signer {
  const file = quote(roster.source.file);
  const tried: string[] = [];
  for (const own of findOwnKeys(place.root, keyFile)) {
    const enrolment = roster.keys.get(own.key.identity);
    if (!enrolment || enrolment.retired) {
      tried.push(`${quote(own.key.fingerprint)} is ${enrolment ? 'retired' : 'not in the roster'}.`);
      continue;
    }
    const { person } = enrolment;
    const role = wanted !== 'any' ? wanted : person.roles.includes('annotator') ? 'annotator' : 'security';
    if (person.roles.includes(role)) return { ...own, person, role };
    const other = person.roles.map((held) => `Sign with ${quote(`sign --role ${held}`)}. `).join('');
    const fix = `${other}Only a change to ${file} can give you the role.`;
    throw new CannotRun(`The roster does not give ${quote(person.name)} the ${role} role.`, fix);
  }
  throw new CannotRun(
    tried.length === 0
      ? 'No SSH key was found in user.signingkey, the agent or ~/.ssh.'
      : `No key can sign. ${[...new Set(tried)].join(' ')}`,
    `Name an enrolled key with ${quote('--key FILE')}, or have yours added to ${file} on the base branch first.`,
  );
}

function quorumOf(
  { statement, rules }: SigningItem,
  signatures: readonly Signature[],
  { roster }: SigningContext,
): Quorum {
  return countQuorum(statement, signatures, roster.keys, rules);
}

/** Whether the person's own opinion is against a label of the sample that they would approve. */
export function dissents(
  { subject, statement }: SigningItem,
  { person }: Signer,
  { roster }: SigningContext,
): boolean {
  if (typeof subject === 'string' || !isValid(subject) || statement.decision !== 'approve') return false;
  return annotatorsOf(opposingOpinions(subject, readOpinions(subject, roster.keys))).includes(person.name);
}

export function hasSigned(item: SigningItem, { person, role }: Signer, context: SigningContext): boolean {
  const inRole = item.signatures.filter((signature) => signature.role === role);
  return quorumOf(item, inRole, context).signers.includes(person.name);
}

/** Whether this person's signature would bring an item nearer to its quorum. */
export function isWanted(item: SigningItem, signer: Signer, context: SigningContext): boolean {
  const [before, after] = [quorumOf(item, item.signatures, context), quorumWith(item, signer, context)];
  return (
    after.missingAnnotators < before.missingAnnotators || (before.missingSecurity && !after.missingSecurity)
  );
}

/** Where an item's quorum stands: as it is, or once somebody has signed it too. */
export function quorumWith(item: SigningItem, signer: Signer | undefined, context: SigningContext): Quorum {
  const { signatures, statement } = item;
  return quorumOf(
    item,
    signer ? [...signatures, { key: signer.key, role: signer.role, statement }] : signatures,
    context,
  );
}

/** Signs every item before it writes any file. Returns each file, and where its quorum now stands. */
export function writeSignatures(
  context: SigningContext,
  items: readonly SigningItem[],
  signer: Signer,
): { file: string; quorum: Quorum }[] {
  const envelopes = signPayloads(
    items.map(({ statement }) => encodeStatement(statement, signer.role)),
    signer,
  );
  return items.map((item, index) => {
    const file = signatureFile(context.workspace.place.root, item.folder, signer);
    writeWhole(resolve(context.workspace.place.root, file), prettyJson(envelopes[index]));
    return { file, quorum: quorumWith(item, signer, context) };
  });
}

/** NAME.json, unless that holds a signature in the other role. No plain name has a plus sign. */
function signatureFile(root: string, folder: string, { person, role }: Signer): string {
  const stem = folder + fileStemOf(person);
  const usual = `${stem}.json`;
  const path = resolve(root, usual);
  if (!existsSync(path)) return usual;
  const there = verifySignatures([{ file: usual, content: readLimited(path, LIMITS.signatureBytes) }]);
  return there.every((signature) => signature.role === role) ? usual : `${stem}+${role}.json`;
}

// These would make the folder a sample, or cannot be a file on Windows.
const RESERVED = /^(manifest|ground-truth|(con|prn|aux|nul|com\d|lpt\d)(\..*)?)$/i;

export function fileStemOf({ name }: Person): string {
  const safe = name.normalize().replace(/[^\p{L}\p{N} ._@-]|^\./gu, '-');
  return safe === name.normalize() && !RESERVED.test(safe)
    ? safe
    : `${safe.replaceAll('.', '-')}-${sha256(name).slice(0, 8)}`;
}
