import definition from '../../schema/annotators.schema.json';
import { dataDigest } from '../dataset/digest.js';
import { readLooseFile, type Dataset } from '../dataset/discover.js';
import { locate, type Source } from '../json/positions.js';
import { readWrittenJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import type { Annotators, Role } from '../model/generated/annotators.js';
import { ROSTER } from '../model/layout.js';
import type { Finding, JsonPath, Problem } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import type { StoredFile } from '../snapshot/snapshot.js';
import { parseKeyLine } from './ssh-key.js';

export interface Person {
  name: string;
  roles: readonly Role[];
  /** Given up. Like a retired key, they count only for signatures that base has. */
  retiredRoles: readonly Role[];
}

export interface Enrolment {
  person: Person;
  retired: boolean;
}

export type Keyring = ReadonlyMap<string, Enrolment>;

/** A roster with problems still holds what is beyond doubt, so that its people can sign its repair. */
export interface Roster {
  source: Source;
  digest: string;
  version: number;
  /** By the identity of the key. */
  keys: Keyring;
  /** New labels need the opinions of two people who have seen none. */
  blind: boolean;
  /** Absent where the file cannot be read. */
  document?: Annotators;
  problems: Problem[];
}

const schema = new Schema<Annotators>(definition);

export async function readRoster(dataset: Dataset): Promise<Roster | undefined> {
  const stored = await readLooseFile(dataset, ROSTER);
  return stored && parseRoster(stored);
}

export function parseRoster({ file, content }: StoredFile): Roster {
  const { value, text, problems } = readWrittenJson(file, content, schema);
  const source = { file, text };
  const digest = Buffer.isBuffer(content) ? dataDigest(content) : '';
  if (!value || problems.length > 0) {
    const unreadable = problems.map((problem): Problem => ({ ...problem, code: 'roster' }));
    return { source, digest, version: 0, keys: new Map(), blind: false, problems: unreadable };
  }
  const { keys, findings } = enrol(value);
  const { version, blind = false } = value;
  return { source, digest, version, keys, blind, document: value, problems: locate(source, findings) };
}

/** Equal for two spellings of one name. */
export function foldName(name: string): string {
  return name.normalize('NFKC').toUpperCase().toLowerCase();
}

/** The names of those who can sign now, in a role or in any. */
export function activePeople(keys: Keyring, role?: Role): string[] {
  const active = [...keys.values()].filter(
    ({ person: { roles }, retired }) => !retired && (role ? roles.includes(role) : roles.length > 0),
  );
  return [...new Set(active.map(({ person }) => person.name))];
}

/** Whether a contested sample can get its quorum: a third person, with the security role. */
export function hasSecurityReviewer(keys: Keyring): boolean {
  return activePeople(keys, 'security').length > 0 && activePeople(keys).length > 2;
}

function enrol({ annotators }: Annotators): { keys: Keyring; findings: Finding[] } {
  const findings: Finding[] = [];
  const report = (at: JsonPath, message: string, fix: string): void => {
    findings.push({ code: 'roster', at: ['annotators', ...at], message, fix });
  };
  const people = new Map<string, Person>();
  const keys = new Map<string, Enrolment>();
  const shared = new Set<string>();

  annotators.forEach(({ name, roles = ['annotator'], retiredRoles = [], ...entry }, index) => {
    const folded = foldName(name);
    const namesake = people.get(folded);
    if (namesake) {
      const message = `${quote(name)} and ${quote(namesake.name)} are one name, letter case aside.`;
      report([index, 'name'], message, 'List each person once, with all of their keys.');
    }
    const person = namesake ?? { name, roles, retiredRoles };
    people.set(folded, person);
    for (const list of ['keys', 'retiredKeys'] as const) {
      entry[list]?.forEach((line, position) => {
        const at = [index, list, position];
        const key = parseKeyLine(line);
        if (typeof key === 'string') {
          const fix = 'Paste the line of a .pub file: ed25519, ECDSA, or RSA of 2048 bits or more.';
          report(at, `A key of ${quote(name)} ${key}.`, fix);
          return;
        }
        const owner = keys.get(key.identity)?.person;
        if (owner && owner !== person) {
          shared.add(key.identity);
          report(
            at,
            `One key stands under both ${quote(owner.name)} and ${quote(name)}.`,
            'Give each person a key of their own.',
          );
        }
        keys.set(key.identity, { person, retired: list === 'retiredKeys' });
      });
    }
  });

  const size = activePeople(keys, 'annotator').length;
  if (size < 2 && findings.length === 0) {
    report(
      [],
      `The roster has ${plural(size, 'annotator')} with a key, and every change needs two.`,
      `Add another annotator with ${quote('reach-groundtruth roster add NAME KEY.pub')}.`,
    );
  }
  for (const identity of shared) keys.delete(identity);
  return { keys, findings };
}
