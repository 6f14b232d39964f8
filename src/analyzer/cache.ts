import { readFileSync, realpathSync, existsSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import manifest from '../../package.json';
import type { Sample } from '../dataset/sample.js';
import { findRoot } from '../git/run.js';
import { trackedPaths } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { CannotRun, messageOf } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';
import { writeWhole } from '../system/write-whole.js';
import type { Analysis } from './built-in.js';
import type { Analyzer } from './config.js';

/** `pointers` are the files that the analyzer sees as Git LFS pointers, not as their content. */
export function cacheKey({ digests }: Sample, analyzer: Analyzer, pointers: readonly string[]): string {
  return sha256(JSON.stringify([manifest.version, analyzer.fingerprint, [...digests].sort(), pointers]));
}

/** Only ever saves time: an entry that is damaged is a miss, and one that cannot be written is skipped. */
export class AnswerCache {
  /** Why an answer could not be kept, if that happened. */
  writeFailure?: string;

  constructor(private readonly folder: string) {}

  read(key: string): Analysis | undefined {
    try {
      const [seal, body = ''] = readFileSync(this.pathOf(key), 'utf8').split('\n');
      return seal === sha256(key + body) ? (JSON.parse(body) as Analysis) : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, analysis: Analysis): void {
    const body = JSON.stringify(analysis);
    try {
      writeWhole(this.pathOf(key), `${sha256(key + body)}\n${body}\n`, { flush: false });
    } catch (thrown) {
      this.writeFailure = messageOf(thrown);
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, key.slice(0, 2), key);
  }
}

/** Refuses a folder whose answers a pull request could have written. */
export async function openCache(
  folder: string,
  { root, dataset }: Pick<Snapshot, 'root' | 'dataset'>,
): Promise<AnswerCache> {
  // Letter case is ignored, as the file systems of Windows and macOS ignore it.
  const spellings = [relative(root, folder), relative(realPath(root), realPath(folder))].map(
    (path) => path.split(sep).join('/').toLowerCase() || '.',
  );
  const overlaps = (path: string): boolean =>
    spellings.some((cache) => isWithin(path.toLowerCase(), cache) || isWithin(cache, path.toLowerCase()));
  const fix =
    'Name a folder outside the repository, or one that git ignores and that holds no committed file.';
  if (dataset !== '.' && spellings.some((cache) => isWithin(cache, dataset.toLowerCase()))) {
    throw new CannotRun(`The cache folder ${quote(folder)} lies inside the dataset.`, fix);
  }
  const tracked = findRoot(root) === undefined ? undefined : (await trackedPaths({ root })).find(overlaps);
  if (tracked !== undefined) {
    throw new CannotRun(
      `Git tracks ${quote(tracked)}, so the cache could hold answers that no analyzer gave.`,
      fix,
    );
  }
  return new AnswerCache(folder);
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
