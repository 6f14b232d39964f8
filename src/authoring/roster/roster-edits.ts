import type { Annotators, Role } from '../../model/generated/annotators.js';
import { CannotRun } from '../../model/problem.js';
import { quote, suggestion } from '../../model/text.js';
import { foldName } from '../../signing/roster.js';
import { parseKeyLine, type SshKey } from '../../signing/ssh-key.js';

type Entry = Annotators['annotators'][number];

interface Addition {
  name: string;
  keys: readonly SshKey[];
  role?: Role;
  /** The person's other keys are retired. */
  replace?: boolean;
}

/** Enrols a person, or gives one who is there the keys and the role. */
export function withPerson(roster: Annotators, { name, keys, role, replace }: Addition): Annotators {
  const known = entryNamed(roster, name);
  const entry: Entry = known ?? { name, keys: [], roles: role === 'security' ? [role] : undefined };
  const isGiven = (line: string): boolean => isAmong(line, keys);
  const kept = entry.keys.filter((line) => !replace || isGiven(line));
  const added = keys.filter((key) => !kept.some((line) => isAmong(line, [key]))).map(({ line }) => line);
  const retired = [...(entry.retiredKeys ?? []), ...entry.keys.filter((line) => !kept.includes(line))];
  const held = rolesOf(entry);
  const gained = role ?? (held.length === 0 ? 'annotator' : undefined);
  const changed: Entry = {
    ...entry,
    keys: [...new Set([...kept, ...added])],
    roles: gained && !held.includes(gained) ? [...held, gained] : entry.roles,
    retiredKeys: unlessEmpty(retired.filter((line) => !isGiven(line))),
    retiredRoles: unlessEmpty(entry.retiredRoles?.filter((each) => each !== gained)),
  };
  return known
    ? replacing(roster, known, changed)
    : { ...roster, annotators: [...roster.annotators, changed] };
}

/** Retires one role of a person or, without a role, all their keys. */
export function withRetired(roster: Annotators, name: string, role: Role | undefined): Annotators {
  const entry = entryNamed(roster, name);
  if (!entry) {
    const names = roster.annotators.map((each) => each.name);
    const message = `The roster lists nobody named ${quote(name)}.${suggestion(name, names)}`;
    throw new CannotRun(message, 'Give the name as the roster has it.');
  }
  const { keys, retiredKeys = [], retiredRoles = [] } = entry;
  if (!role) return replacing(roster, entry, { ...entry, keys: [], retiredKeys: [...retiredKeys, ...keys] });
  if (![...rolesOf(entry), ...retiredRoles].includes(role))
    throw new CannotRun(
      `${quote(entry.name)} does not have the ${role} role.`,
      'Check the name and the role.',
    );
  return replacing(roster, entry, {
    ...entry,
    roles: rolesOf(entry).filter((each) => each !== role),
    retiredRoles: [...new Set([...retiredRoles, role])],
  });
}

/** Deletes keys, retired or not. Their owner stays, with any other key. */
export function withoutKeys(roster: Annotators, keys: readonly SshKey[]): Annotators {
  const isKept = (line: string): boolean => !isAmong(line, keys);
  const annotators = roster.annotators.map((entry) => ({
    ...entry,
    keys: entry.keys.filter(isKept),
    retiredKeys: unlessEmpty(entry.retiredKeys?.filter(isKept)),
  }));
  return { ...roster, annotators };
}

/** Every usable key, retired or not. */
export function keysIn({ annotators }: Annotators): SshKey[] {
  const lines = annotators.flatMap(({ keys, retiredKeys = [] }) => [...keys, ...retiredKeys]);
  return lines.map(parseKeyLine).filter((key) => typeof key !== 'string');
}

function entryNamed({ annotators }: Annotators, name: string): Entry | undefined {
  return annotators.find((entry) => foldName(entry.name) === foldName(name));
}

function replacing(roster: Annotators, before: Entry, after: Entry): Annotators {
  return { ...roster, annotators: roster.annotators.map((entry) => (entry === before ? after : entry)) };
}

function rolesOf({ roles = ['annotator'] }: Entry): Role[] {
  return roles;
}

function isAmong(line: string, keys: readonly SshKey[]): boolean {
  const key = parseKeyLine(line);
  return typeof key !== 'string' && keys.some(({ identity }) => identity === key.identity);
}

function unlessEmpty<T>(list: T[] | undefined): T[] | undefined {
  return list?.length ? list : undefined;
}
