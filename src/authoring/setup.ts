import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Place } from '../check/place.js';
import { groupBy } from '../model/collections.js';
import type { Annotators } from '../model/generated/annotators.js';
import { ANALYZERS, KNOWN_FAILURES, prefixOf, ROSTER } from '../model/layout.js';
import { DEFAULT_DATASET } from '../model/options.js';
import { CannotRun, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { findOwnKeys, keyFromFile } from '../signing/find-key.js';
import { parseRoster } from '../signing/roster.js';
import { parseKeyLine } from '../signing/ssh-key.js';
import { prettyJson, writeWhole } from '../system/write-whole.js';
import { workflowText } from './workflow.js';

export interface SetupRequest {
  /** Each is NAME=FILE, or a FILE that is named after its owner. */
  annotators: string[];
  security: string[];
  /** Who reviews the guarded files. Default: the annotators, by their names. */
  owners?: string[];
  /** The name for the user's own key, where no annotator is given. */
  ownName: string;
  branch: string;
}

export interface SetupResult {
  files: { path: string; outcome: 'created' | 'extended' | 'kept' }[];
  /** Of a roster that was created. */
  problems: Problem[];
}

const WORKFLOW = '.github/workflows/reach-groundtruth.yml';
const CODEOWNERS_PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'] as const;

/** Sets a repository up. It creates files and appends missing lines, and changes nothing that is there. */
export function setUp({ root, dataset }: Place, request: SetupRequest): SetupResult {
  const prefix = prefixOf(dataset);
  const exists = (path: string): boolean => existsSync(join(root, path));
  const rosterPath = prefix + ROSTER;
  const isNew = !exists(rosterPath);
  const content = isNew
    ? Buffer.from(prettyJson(draftRoster(root, request)))
    : readFileSync(join(root, rosterPath));
  const roster = parseRoster({ file: rosterPath, content });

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
  return { files, problems: roster.problems };
}

function draftRoster(root: string, { annotators, security, ownName }: SetupRequest): Annotators {
  const reviewers = security.filter((each) => each.includes('=') || existsSync(each)).map(readPerson);
  const labellers =
    annotators.length > 0 ? annotators.map(readPerson) : [{ name: ownName, keys: [ownKey(root)] }];
  const securityNames = new Set([...security, ...reviewers.map(({ name }) => name)]);
  const people = groupBy([...labellers, ...reviewers], ({ name }) => name);
  const unknown = security.find((each) => !each.includes('=') && !existsSync(each) && !people.has(each));
  if (unknown !== undefined)
    throw new CannotRun(`${quote(unknown)} is neither an annotator nor a key file.`, 'Write NAME=FILE.');
  return {
    version: 1,
    annotators: [...people].map(([name, entries]) => {
      const labels = labellers.some((person) => person.name === name);
      const roles = securityNames.has(name)
        ? [...(labels ? ['annotator' as const] : []), 'security' as const]
        : undefined;
      return { name, keys: [...new Set(entries.flatMap(({ keys }) => keys))], roles };
    }),
  };
}

function ownKey(root: string): string {
  for (const { key } of findOwnKeys(root)) return key.line;
  const fix = `Name public keys, as in ${quote('reach-groundtruth init NAME=KEY.pub NAME=KEY.pub')}.`;
  throw new CannotRun('No SSH key was found in user.signingkey, the agent or ~/.ssh.', fix);
}

/** A file may hold several keys, as GitHub's USER.keys does. */
function readPerson(argument: string): { name: string; keys: string[] } {
  const [, named, file = argument] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
  const name = named ?? basename(file).replace(/\.(pub|keys)$/, '');
  const first = keyFromFile(file).key.line;
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  const keys = lines.map(parseKeyLine).flatMap((key) => (typeof key === 'string' ? [] : key.line));
  return { name, keys: [first, ...keys] };
}
