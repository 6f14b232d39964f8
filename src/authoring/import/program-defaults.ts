import { readdirSync } from 'node:fs';
import { fieldOf } from '../../json/read.js';
import { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readPackageJson } from '../../program/languages/npm-packages.js';

/** A program's folder, and the names of the files that a sample keeps of it. */
export interface ProgramFiles {
  folder: string;
  names: readonly string[];
}

const MARKERS = { node: 'package.json', go: 'go.mod' };
const LOCK_FILES = ['package-lock.json', 'npm-shrinkwrap.json'];
const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'workspaces'];

export function languageOfProgram(folder: string): string {
  const names = readdirSync(folder);
  const [only, ...others] = Object.entries(MARKERS).filter(([, marker]) => names.includes(marker));
  if (only && others.length === 0) return only[0];
  throw new CannotRun(
    `The files of ${quote(folder)} tell no one language: it has ${only ? 'both' : 'neither'} package.json ${only ? 'and' : 'nor'} go.mod.`,
    `Give it with ${quote('--language')}.`,
  );
}

/** Go needs none: it fetches its modules as it builds. */
export function usualPrepare(language: string, { folder, names }: ProgramFiles): string | undefined {
  if (language !== 'node' || !names.includes(MARKERS.node)) return undefined;
  if (LOCK_FILES.some((name) => names.includes(name))) return 'npm ci --ignore-scripts';
  const manifest = readPackageJson(folder);
  if (DEPENDENCY_FIELDS.every((field) => Object.keys(fieldOf(manifest, field) ?? {}).length === 0))
    return undefined;
  throw new CannotRun(
    `${quote(folder)} has dependencies, but no package-lock.json that git would keep, so their versions could change.`,
    `Run ${quote('npm install --package-lock-only --ignore-scripts')} there, or give ${quote('--prepare COMMAND')}.`,
  );
}
