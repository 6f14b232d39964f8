import { posix } from 'node:path';
import { Minimatch } from 'minimatch';
import { isDatasetFile, type Dataset } from '../dataset/discover.js';
import { isWithin } from '../model/layout.js';
import { selfAndAncestors } from '../model/path-selector.js';
import { isRegular, type Entry, type Snapshot } from '../snapshot/snapshot.js';
import type { AnalyzerEntry } from './entry.js';

/** Applies the patterns of `paths` in order. `unmatched` has the position of each that should add a file, and does not. */
export function applyPatterns(
  patterns: readonly string[],
  all: readonly Entry[],
  start: readonly Entry[] = [],
): { selected: Set<Entry>; unmatched: number[] } {
  const selected = new Set(start);
  const unmatched: number[] = [];
  patterns.forEach((pattern, position) => {
    const excludes = pattern.startsWith('!');
    const glob = pattern.replace(/^!?(\.?\/)?/, '').replace(/\/$/, '');
    // A pattern that names a folder stands for all that is in it.
    const matchers = [glob, `${glob}/**`].map(
      (each) => new Minimatch(each, { dot: true, nonegate: true, nocomment: true }),
    );
    const matched = all.filter(
      (entry) =>
        isWithin(entry.path, glob) ||
        matchers.some((matcher) => matcher.match(entry.path)) ||
        (!excludes && !isRegular(entry) && isWithin(glob, entry.path)),
    );
    if (matched.length === 0 && !excludes) unmatched.push(position);
    for (const entry of matched) selected[excludes ? 'delete' : 'add'](entry);
  });
  return { selected, unmatched };
}

/** All that the repository can give an analyzer. `ownPaths` are our own output, which is no part of it. */
export async function analyzerFiles(
  { paths, command, setup = '', version = '' }: AnalyzerEntry,
  dataset: Dataset,
  ownPaths: readonly string[],
): Promise<Entry[]> {
  const { snapshot } = dataset;
  const all = (await snapshot.allEntries()).filter(
    ({ path }) => !ownPaths.some((own) => isWithin(path, own)),
  );
  const inSamples = new Set(dataset.folders.map(({ path }) => path));
  const usual = all.filter(
    ({ path }) =>
      !isDatasetFile(dataset, path) && !selfAndAncestors(path).some((above) => inSamples.has(above)),
  );
  const text = `${command}\n${setup}\n${version}`;
  // A backslash separates folders on Windows, and escapes a space elsewhere.
  const names = namedIn(`${text.replaceAll('\\', '/')}\n${text.replaceAll('\\', '')}`);
  const inNamedFolders = (): Entry[] =>
    usual.filter(({ path }) => selfAndAncestors(path).some((above) => names(above, false)));
  const selected = paths ? applyPatterns(paths, all, inNamedFolders()).selected : new Set(usual);
  for (const entry of all) if (names(entry.path, !isRegular(entry))) selected.add(entry);
  return withLinkTargets(selected, all, snapshot);
}

/**
 * Whether a command names a path, whatever stands before it; or, where that counts too, something below it.
 * A pattern or a variable in a name stands for its whole folder, and `../name` for that name in any folder.
 */
function namedIn(text: string): (path: string, orBelow: boolean) => boolean {
  const fromElsewhere = text.match(/(?<=\.\.)(?:\/\.?[\w-][\w.-]*)+/g) ?? [];
  return (path, orBelow) => {
    const goesOn = orBelow ? /^[\w.-]/ : /^(?:[\w.-]|\/(?![\w.-]*[*?[$%])\.?[\w-])/;
    for (let at = text.indexOf(path); at !== -1; at = text.indexOf(path, at + 1)) {
      if (!/[\w.-]/.test(text.charAt(at - 1)) && !goesOn.test(text.slice(at + path.length))) return true;
    }
    return fromElsewhere.some((end) => path.endsWith(end));
  };
}

async function withLinkTargets(
  files: ReadonlySet<Entry>,
  all: readonly Entry[],
  snapshot: Snapshot,
): Promise<Entry[]> {
  const selected = new Set(files);
  // A set visits what is added to it meanwhile, and so follows a chain of links.
  for (const link of selected) {
    if (link.kind !== 'link') continue;
    const written = await snapshot.readLink(link);
    const target = posix.isAbsolute(written)
      ? posix.relative(snapshot.root, written)
      : posix.join(posix.dirname(link.path), written).replace(/\/$/, '');
    for (const entry of all)
      if (isWithin(entry.path, target) || isWithin(target, entry.path)) selected.add(entry);
  }
  return [...selected];
}
