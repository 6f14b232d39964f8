import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Annotators, Role } from '../../model/generated/annotators.js';
import { ANALYZERS, KNOWN_FAILURES, prefixOf, ROSTER } from '../../model/layout.js';
import { DEFAULT_DATASET } from '../../model/options.js';
import { CannotRun, type Problem } from '../../model/problem.js';
import { quote, shellWord } from '../../model/text.js';
import { findOwnKeys, readKeyFile } from '../../signing/find-key.js';
import { parseRoster, type Roster } from '../../signing/roster.js';
import type { SshKey } from '../../signing/ssh-key.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import type { Place } from '../../workspace/place.js';
import { withPerson } from './roster-edits.js';
import { workflowText } from './workflow.js';

export interface SetupRequest {
  /** Each is NAME=FILE, or a FILE that is named after its owner. */
  annotators: string[];
  security: string[];
  /** Who reviews the guarded files. Default: the annotators, by their names. */
  owners?: string[];
  /** The name for the user's own key, where no annotator is given. */
  ownName: string;
  blind?: boolean;
  branch: string;
}

export interface SetupResult {
  files: { path: string; outcome: 'created' | 'extended' | 'kept' }[];
  /** Of the roster and the key files. */
  problems: Problem[];
}

interface Named {
  name: string;
  file: string;
  role: Role;
  keys: SshKey[];
  skipped: Problem[];
}

const WORKFLOW = '.github/workflows/reach-groundtruth.yml';
const CODEOWNERS_PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'] as const;

/** Sets a repository up. It creates files and appends missing lines, and changes nothing that is there. */
export function setUp({ root, dataset }: Place, request: SetupRequest): SetupResult {
  const prefix = prefixOf(dataset);
  const exists = (path: string): boolean => existsSync(join(root, path));
  const rosterPath = prefix + ROSTER;
  const isNew = !exists(rosterPath);
  const named = [
    ...request.annotators.map((each) => readPerson(each, 'annotator')),
    ...request.security.map((each) => readPerson(each, 'security')),
  ];
  const content = isNew
    ? Buffer.from(prettyJson(draftRoster(root, named, request)))
    : readFileSync(join(root, rosterPath));
  const roster = parseRoster({ file: rosterPath, content });
  if (!isNew) requireEnrolled(roster, named);
  if (request.blind && !roster.blind) {
    const fix = `Add ${quote('blind')}: true to it, and run ${quote('reach-groundtruth update --changed')}.`;
    throw new CannotRun(`${quote(rosterPath)} exists, so it was not made blind.`, fix);
  }

  const create = (path: string, text: string): SetupResult['files'][number] => {
    if (exists(path)) return { path, outcome: 'kept' };
    writeWhole(join(root, path), text);
    return { path, outcome: 'created' };
  };
  const extend = (path: string, heading: string, lines: string[]): SetupResult['files'][number] => {
    if (!exists(path)) return create(path, `${[heading, ...lines].join('\n')}\n`);
    const before = readFileSync(join(root, path));
    const patternOf = (line: string): string | undefined => /^("[^"]*"|(?:\\ |\S)+)/.exec(line.trim())?.[0];
    const present = new Set(before.toString().split('\n').map(patternOf));
    const missing = lines.filter((line) => !present.has(patternOf(line)));
    if (missing.length === 0) return { path, outcome: 'kept' };
    writeWhole(join(root, path), [
      before,
      `${before.at(-1) === 0x0a ? '' : '\n'}\n${[heading, ...missing].join('\n')}\n`,
    ]);
    return { path, outcome: 'extended' };
  };

  const names = new Set([...roster.keys.values()].map(({ person }) => person.name));
  const owners = (request.owners ?? [...names]).map((name) =>
    name.includes('@') ? name : `@${name.replace(/\s+/g, '-')}`,
  );
  const codeowners = CODEOWNERS_PLACES.find(exists) ?? CODEOWNERS_PLACES[0];
  const guarded = [
    '.github/workflows/',
    codeowners,
    ...[ROSTER, ANALYZERS, KNOWN_FAILURES].map((name) => prefix + name),
  ];
  const artifacts = `${prefix}**/artifacts/**`;
  const files = [
    create(rosterPath, content.toString()),
    create(WORKFLOW, workflowText(dataset === DEFAULT_DATASET ? undefined : dataset, request.branch)),
    extend(
      codeowners,
      '# A pull request could weaken its own reachability check by editing these.',
      guarded.map((path) => `/${path.replaceAll(' ', '\\ ')} ${owners.join(' ')}`),
    ),
    extend(
      '.gitattributes',
      '# Artifacts are hashed byte for byte, so git must leave their line ends alone.',
      [`${artifacts.includes(' ') ? JSON.stringify(artifacts) : artifacts} -text`],
    ),
  ];
  return { files, problems: [...named.flatMap(({ skipped }) => skipped), ...roster.problems] };
}

function draftRoster(root: string, named: readonly Named[], { ownName, blind }: SetupRequest): Annotators {
  const hasAnnotator = named.some(({ role }) => role === 'annotator');
  const people = hasAnnotator
    ? named
    : [{ name: ownName, keys: [ownKey(root)], role: 'annotator' as const }, ...named];
  const unknown = people.find(
    ({ name }) => !people.some((other) => other.name === name && other.keys.length > 0),
  );
  if (unknown)
    throw new CannotRun(`${quote(unknown.name)} is neither an annotator nor a key file.`, 'Write NAME=FILE.');
  return people.reduce<Annotators>((roster, person) => withPerson(roster, person), {
    version: 1,
    blind,
    annotators: [],
  });
}

/** A roster that exists changes only by a signed change, which `init` does not make. */
function requireEnrolled({ keys: keyring, source }: Roster, named: readonly Named[]): void {
  const absent = named.find(({ keys, role }) =>
    keys.some(({ identity }) => !keyring.get(identity)?.person.roles.includes(role)),
  );
  if (!absent) return;
  const role = absent.role === 'annotator' ? '' : ` --role ${absent.role}`;
  const command = `reach-groundtruth roster add ${shellWord(absent.name)} ${shellWord(absent.file)}${role}`;
  throw new CannotRun(
    `${quote(source.file)} exists, so ${quote(absent.name)} was not enrolled.`,
    `Run ${quote(command)}.`,
  );
}

function ownKey(root: string): SshKey {
  for (const { key } of findOwnKeys(root)) return key;
  const fix = `Name public keys, as in ${quote('reach-groundtruth init NAME=KEY.pub NAME=KEY.pub')}.`;
  throw new CannotRun('No SSH key was found in user.signingkey, the agent or ~/.ssh.', fix);
}

function readPerson(argument: string, role: Role): Named {
  const [, named, file = argument] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
  // --security may name somebody who is given as an annotator too.
  if (role === 'security' && named === undefined && !existsSync(file))
    return { name: argument, file, role, keys: [], skipped: [] };
  return { name: named ?? basename(file).replace(/\.(pub|keys)$/, ''), file, role, ...readKeyFile(file) };
}
