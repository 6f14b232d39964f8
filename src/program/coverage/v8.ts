import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CoveredFunction, NamedGraph } from '../../formats/coverage/coverage.js';
import { addUp, coveredFunctions, readV8Scripts, type V8Script } from '../../formats/coverage/v8.js';
import { decodeText } from '../../json/text.js';
import { LIMITS } from '../../model/limits.js';
import { asWarning, CannotRun, warning, type Parsed, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';
import { inSources } from './source-maps.js';
import { belowRoot, type CoverageRoots } from './source-root.js';

/** Reads files or folders of NODE_V8_COVERAGE. A script that cannot be mapped to its source is skipped with a warning. */
export function readV8Coverage(
  paths: readonly string[],
  roots: CoverageRoots,
  graph?: NamedGraph,
): Parsed<CoveredFunction[]> {
  const { root, recordedRoot } = roots;
  if (root === undefined) {
    throw new CannotRun(
      'V8 coverage has only offsets, so the sources are needed.',
      `Name their folder with ${quote('--root DIR')}.`,
    );
  }
  const { value: read, problems: unread } = readScripts(paths.flatMap(coverageFiles), roots);
  if (!read) return { problems: unread };
  const { scripts, outside } = read;
  if (scripts.size === 0) {
    throw new CannotRun(
      `The coverage has no script below ${quote(recordedRoot ?? root)}.${outside === undefined ? '' : ` It has ${quote(outside)}.`}`,
      `Check ${quote('--root')}. If the coverage was recorded in another folder, name that with ${quote('--recorded-root')}.`,
    );
  }
  const covered = [...scripts].map(([file, script]) => coverScript(script, root, file));
  const functions = covered.flatMap(({ value = [] }) => value);
  const problems = covered.flatMap((each) => each.problems);
  return functions.length > 0
    ? { value: graph ? inSources(functions, graph, { root, recordedRoot }) : functions, problems }
    : { problems: problems.map((problem): Problem => ({ ...problem, severity: 'error' })) };
}

interface Scripts {
  /** Those below the root, by their file. */
  scripts: Map<string, V8Script>;
  /** Of those, the first that each process loaded. */
  started: Set<string>;
  /** The path of one that is not below the root. */
  outside?: string;
  /** The functions that ran in code that has no file and is not Node's own. */
  evaluated: V8Script['functions'];
}

export function readScripts(reports: readonly string[], roots: CoverageRoots): Parsed<Scripts> {
  const fileOf = belowRoot(roots);
  const scripts = new Map<string, V8Script>();
  const started = new Set<string>();
  const evaluated: V8Script[] = [];
  let outside: string | undefined;
  for (const report of reports) {
    const { value: text, problems } = decodeText(report, readLimited(report, LIMITS.toolOutputBytes));
    const read = text === undefined ? { problems } : readV8Scripts({ file: report, text });
    if (!read.value) return { problems: read.problems };
    // V8 lists scripts in the order in which it compiled them.
    let first: string | undefined;
    for (const script of read.value) {
      const path = pathOfUrl(script.url);
      const file = path === undefined ? undefined : fileOf(path);
      if (path === undefined && !script.url.startsWith('node:')) evaluated.push(script);
      if (file === undefined) outside ??= path;
      else scripts.set(file, addUp(scripts.get(file) ?? { ...script, functions: [] }, script));
      first ??= file;
    }
    if (first !== undefined) started.add(first);
  }
  const ran = evaluated.flatMap(({ functions }) => functions.filter(({ ranges }) => ranges[0].count > 0));
  return { value: { scripts, started, outside, evaluated: ran }, problems: [] };
}

function coverageFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name.endsWith('.json'));
  if (names.length > 0) return names.sort().map((name) => join(path, name));
  throw new CannotRun(
    `The folder ${quote(path)} holds no coverage from V8.`,
    `Name the folder that NODE_V8_COVERAGE named, or another tool's report: for Go, what ${quote('go tool covdata func')} prints.`,
  );
}

function pathOfUrl(url: string): string | undefined {
  try {
    const { protocol, host, pathname, search } = new URL(url);
    // Node's test runner names a mock after the module that it stands in for. It is no file, and stays apart.
    const path = decodeURIComponent(pathname) + (search.includes('node-test-mock') ? search : '');
    return protocol === 'file:' ? (host && `//${host}`) + path.replace(/^\/(?=[a-z]:\/)/i, '') : undefined;
  } catch {
    // Evaluated code has no URL.
    return undefined;
  }
}

export function coverScript(script: V8Script, root: string, file: string): Parsed<CoveredFunction[]> {
  const path = join(root, file);
  if (file.includes('\0') || !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const message = 'This script ran, but is no file here, so it gets no runtime facts.';
    const fix = 'Unless it is a mock or evaluated code, point --root at the very JavaScript files that ran.';
    return { problems: [warning({ code: 'file-missing', file: path, line: 1, message, fix })] };
  }
  const content = readLimited(path, LIMITS.writtenFileBytes);
  // A byte order mark stays, since Jelly counts it as a column.
  return Buffer.isBuffer(content)
    ? coveredFunctions(script, { file, text: content.toString() })
    : { problems: [asWarning(content)] };
}
