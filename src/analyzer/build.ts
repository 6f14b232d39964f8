import { existsSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Dataset } from '../dataset/discover.js';
import { isWithin } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { selfAndAncestors } from '../model/path-selector.js';
import { clip } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import { findProgram } from '../system/programs.js';
import { readLimited } from '../system/read-limited.js';
import { sha256 } from '../system/sha256.js';
import type { Failure } from './analyzer.js';
import type { Checkout } from './checkout.js';
import type { AnalyzerEntry } from './entry.js';

const VERSION_SECONDS = 120;
const WORD = /((?:"[^"]*"|'[^']*'|\\ |[^\s"';&|()<>])+)/g;
const FIRST_WORD = /(?:^|[;&|(\n])\s*(?:\w+=\S*\s+|exec\s+)*((?:"[^"]*"|'[^']*'|[^\s"';&|()<>])+)/g;
const ROOT_VARIABLE = /^(\$\{?|%)(REACH_ROOT|GITHUB_WORKSPACE|PWD)[}%]?/;

/** All that the `version` command prints. */
export async function printedVersion(
  command: string,
  checkout: Checkout,
): Promise<{ printed: string } | Failure> {
  const scratch = makeScratch();
  try {
    // A log keeps only the end, and a version often stands first.
    const path = join(scratch.path, 'version');
    const lineEnd = process.platform === 'win32' ? '' : '\n';
    const run = await checkout.run(`(${command}${lineEnd}) > "${path}" 2>&1`, {}, VERSION_SECONDS);
    run.endLeftovers();
    const content = existsSync(path) ? readLimited(path, LIMITS.keyFileBytes) : undefined;
    const printed = Buffer.isBuffer(content)
      ? content
          .toString()
          .replaceAll(await checkout.folder(), '.')
          .trim()
      : '';
    if (run.failure === undefined && printed !== '') return { printed };
    return {
      cause: `could not tell its version: the command ${run.failure ?? 'printed nothing, or more than 1 MiB'}`,
      fix: 'Install the tool, or fix its version command in analyzers.json.',
      log: clip(printed || run.log, 2000),
    };
  } finally {
    scratch.remove();
  }
}

/**
 * What an earlier step may have built: the ignored files and folders that the command names, and the programs that it
 * starts from outside the repository. With a `setup`, those are its products.
 */
export async function untrackedFiles(
  { command, setup }: AnalyzerEntry,
  { snapshot }: Dataset,
  ownPaths: readonly string[],
): Promise<string[]> {
  if (setup) return [];
  const tracked = new Set((await snapshot.allEntries()).flatMap(({ path }) => selfAndAncestors(path)));
  const fromRoot = (path: string): string => relative(snapshot.root, path).split(sep).join('/');
  const isOutside = (path: string): boolean => isWithin(path, '..') || isAbsolute(path);
  const ignored = wordsIn(command, WORD)
    .flatMap((word) => [word, ...word.split(/[\s=:;,]/)])
    .map((word) => word.replace(ROOT_VARIABLE, '.').replaceAll('\\ ', ' '))
    // A pattern or a variable in a name stands for its whole folder.
    .map((word) => fromRoot(resolve(snapshot.root, word.replace(/[^/\\]*[*?$%].*/s, ''))))
    .filter((path) => path !== '' && !isOutside(path) && !tracked.has(path) && !isWithin(path, '.git'))
    .flatMap((path) => filesAt(join(snapshot.root, path)))
    .filter((path) => !ownPaths.some((own) => isWithin(fromRoot(path), own)));
  const programs = wordsIn(command, FIRST_WORD)
    .flatMap((word) => findProgram(word) ?? [])
    .filter((path) => isAbsolute(path) && !tracked.has(fromRoot(path)) && isFile(path));
  return [...new Set([...ignored, ...programs])].sort();
}

function wordsIn(command: string, pattern: RegExp): string[] {
  return [...command.matchAll(pattern)].map(([, word = '']) => word.replace(/["']/g, ''));
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path].filter(isFile);
  return readdirSync(path, { withFileTypes: true }).flatMap((item) =>
    item.isDirectory() ? filesAt(join(path, item.name)) : [join(path, item.name)].filter(isFile),
  );
}

export function digestOfFiles(paths: readonly string[]): string {
  const digests = paths.map((path) => {
    const content = readLimited(path, LIMITS.artifactBytes);
    return Buffer.isBuffer(content) ? sha256(content) : statSync(path).mtimeMs;
  });
  return digests.join();
}
