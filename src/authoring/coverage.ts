import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  coveredFunctions,
  readV8Scripts,
  type CoveredFunction,
  type V8Script,
} from '../formats/coverage/v8.js';
import { decodeText } from '../json/text.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun, error, isError, type Parsed, type Problem } from '../model/problem.js';
import { compareText, quote } from '../model/text.js';
import { readLimited } from '../system/read-limited.js';

export interface CoverageRoots {
  /** The folder with the sources, which Jelly got as its base. */
  root?: string;
  /** Where that folder was when the coverage was recorded, if elsewhere. */
  recordedRoot?: string;
}

/** Reads files or folders of NODE_V8_COVERAGE. The hits of several processes add up. */
export function readCoverage(
  paths: readonly string[],
  { root, recordedRoot }: CoverageRoots,
): Parsed<CoveredFunction[]> {
  if (root === undefined) {
    throw new CannotRun(
      'V8 coverage has only offsets, so the sources are needed.',
      `Name their folder with ${quote('--root DIR')}.`,
    );
  }
  const folders = recordedRoot === undefined ? [resolve(root), realpathSync(root)] : [recordedRoot];
  const prefixes = folders.map((folder) => pathOfUrl(pathToFileURL(join(folder, '/')).href) ?? '');
  const functions = new Map<string, CoveredFunction>();
  const problems: Problem[] = [];
  let outside: string | undefined;
  for (const file of paths.flatMap(coverageFiles)) {
    const text = decodeText(file, readLimited(file, LIMITS.toolOutputBytes));
    const scripts =
      text.value === undefined ? { problems: text.problems } : readV8Scripts({ file, text: text.value });
    problems.push(...scripts.problems);
    for (const script of scripts.value ?? []) {
      const path = pathOfUrl(script.url);
      const prefix = prefixes.find((each) => path?.startsWith(each));
      if (path === undefined || prefix === undefined) {
        outside ??= path;
        continue;
      }
      const covered = coverScript(script, root, path.slice(prefix.length));
      problems.push(...covered.problems);
      for (const each of covered.value ?? []) {
        const known = functions.get(each.name);
        functions.set(each.name, known ? { ...known, hits: known.hits + each.hits } : each);
      }
    }
  }
  if (problems.some(isError)) return { problems };
  if (functions.size > 0)
    return { value: [...functions.values()].sort((a, b) => compareText(a.name, b.name)), problems };
  throw new CannotRun(
    `The coverage has no script below ${quote(recordedRoot ?? root)}.${outside === undefined ? '' : ` It has ${quote(outside)}.`}`,
    `Check ${quote('--root')}. If the coverage was recorded in another folder, name that with ${quote('--recorded-root')}.`,
  );
}

function coverageFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => join(path, name));
}

function pathOfUrl(url: string): string | undefined {
  try {
    const { protocol, pathname } = new URL(url);
    return protocol === 'file:' ? decodeURIComponent(pathname) : undefined;
  } catch {
    // Evaluated code has no URL.
    return undefined;
  }
}

function coverScript(script: V8Script, root: string, file: string): Parsed<CoveredFunction[]> {
  const path = join(root, file);
  if (file.split('/').includes('..') || !existsSync(path)) {
    const fix = 'Point --root at the very JavaScript files that ran.';
    return {
      problems: [
        error({
          code: 'file-missing',
          file: path,
          line: 1,
          message: 'This script ran, but is not there.',
          fix,
        }),
      ],
    };
  }
  const content = readLimited(path, LIMITS.writtenFileBytes);
  // A byte order mark stays, since Jelly counts it as a column.
  return Buffer.isBuffer(content)
    ? coveredFunctions(script, { file, text: content.toString() })
    : { problems: [content] };
}
