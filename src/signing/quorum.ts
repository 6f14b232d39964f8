import { differingFiles } from '../dataset/sample.js';
import { compareText, quote } from '../model/text.js';
import type { Keyring, Person } from './roster.js';
import type { Statement, VerifiedSignature } from './statement.js';

export interface Rules {
  /** A third person, with the security role, must sign too. */
  contested: boolean;
  /** Retired keys and roles count only for content that has not changed. */
  retiredKeysCount: boolean;
  /** Those whose own opinion is against a label. Their signatures do not count. */
  dissenters?: readonly string[];
}

/** Something that people sign, with the signatures that it has. */
export interface Signable {
  statement: Statement;
  signatures: readonly VerifiedSignature[];
  rules: Rules;
}

export interface Quorum {
  met: boolean;
  signers: string[];
  missingAnnotators: number;
  missingSecurity: boolean;
  /** Why each sound signature that did not count did not. */
  notes: string[];
}

/** It need not be written yet. */
export type Signature = Omit<VerifiedSignature, 'file'>;

const PEOPLE_NEEDED = 2;

/** The one place where signatures are counted, for samples, removals and the roster. It counts people. */
export function countQuorum(
  statement: Statement,
  signatures: readonly Signature[],
  keyring: Keyring,
  rules: Rules,
): Quorum {
  const annotators = new Set<Person>();
  const security = new Set<Person>();
  const notes = new Set<string>();
  for (const signature of signatures) {
    const verdict = weigh(signature, statement, keyring, rules);
    if (typeof verdict === 'string') notes.add(verdict);
    else if (signature.role === 'security' && statement.decision !== 'roster') security.add(verdict);
    else annotators.add(verdict);
  }
  // Somebody who signed in both roles fills only one of them.
  const hasOwnReviewer = [...security].some((person) => !annotators.has(person));
  const missingSecurity =
    rules.contested && !hasOwnReviewer && (security.size === 0 || annotators.size <= PEOPLE_NEEDED);
  const missingAnnotators = Math.max(0, PEOPLE_NEEDED - annotators.size);
  const signers = [...new Set([...annotators, ...security])].map(({ name }) => name).sort(compareText);
  const met = missingAnnotators === 0 && !missingSecurity;
  return { met, signers, missingAnnotators, missingSecurity, notes: [...notes].sort(compareText) };
}

/** The person for whom a signature counts, or why it does not. */
function weigh(
  { key, role, statement: signed }: Signature,
  statement: Statement,
  keyring: Keyring,
  rules: Rules,
): Person | string {
  const enrolment = keyring.get(key.identity);
  if (!enrolment) return `The key ${quote(key.fingerprint)} signed, but is not in the roster that applies.`;
  const { person, retired } = enrolment;
  const who = quote(person.name);
  if (signed.decision !== statement.decision || signed.sampleId !== statement.sampleId) {
    return `${who} signed something else: ${quote(`${signed.decision} ${signed.sampleId ?? ''}`.trim())}.`;
  }
  const changed = differingFiles(signed.digests, statement.digests);
  if (changed.length > 0) {
    const more = changed.length > 3 ? ` and ${String(changed.length - 3)} more` : '';
    return `${who} signed, but ${changed.slice(0, 3).map(quote).join(', ')}${more} changed since.`;
  }
  if (signed.version !== statement.version) return `${who} signed another version.`;
  if (!person.roles.includes(role)) {
    if (!person.retiredRoles.includes(role))
      return `${who} signed in the ${role} role, which the roster does not give them.`;
    if (!rules.retiredKeysCount) return `${who} signed in the ${role} role, which they have given up.`;
  }
  if (retired && !rules.retiredKeysCount) return `${who} signed with a retired key.`;
  if (rules.dissenters?.includes(person.name)) return `${who} signed, but their opinion is against a label.`;
  return person;
}

export function describeSigners({ signers, notes }: Quorum): string {
  const counted =
    signers.length === 0 ? 'No signature counts.' : `Signed by ${signers.map(quote).join(' and ')}.`;
  return [counted, ...notes.slice(0, 5)].join(' ');
}
