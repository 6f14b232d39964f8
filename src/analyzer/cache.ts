import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import manifest from '../../package.json';
import { inputKeyOf } from '../dataset/input.js';
import type { ValidSample } from '../dataset/sample.js';
import { findRoot } from '../git/run.js';
import { trackedPaths } from '../git/work-tree.js';
import { isWithin } from '../model/layout.js';
import { CannotRun, messageOf } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';
import { writeWhole } from '../system/write-whole.js';
import { isFailure, type Analyzer, type Build, type Run } from './analyzer.js';

const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

/** Equal where the repository asks the same of an analyzer. Both the cache and the choice of what to rerun go by it. */
export function evidenceKey({ name, fingerprint = name }: Analyzer, sample: ValidSample): string {
  return sha256(JSON.stringify([manifest.version, fingerprint, inputKeyOf(sample)]));
}

/**
 * The keys under which a run may be found. It is kept under the last. So what ran in another commit's checkout, maybe
 * with a tool built from the work tree, never answers for that commit once it is the work tree.
 */
export function cacheKeys(analyzer: Analyzer, { digest, elsewhere }: Build, sample: ValidSample): string[] {
  if (analyzer.fingerprint === undefined) return [];
  const key = sha256(evidenceKey(analyzer, sample) + digest);
  return elsewhere ? [key, sha256(key)] : [key];
}

/** The runs of this process and, given a folder, of earlier ones. It only ever saves time: a damaged entry is a miss. */
export class EvidenceCache {
  private readonly remembered = new Map<string, Run>();

  constructor(private readonly folder = '') {}

  get isKept(): boolean {
    return this.folder !== '';
  }

  read(key: string): (Run & { cached?: boolean }) | undefined {
    if (this.remembered.has(key) || !this.isKept) return this.remembered.get(key);
    try {
      const [seal, body = ''] = readFileSync(this.pathOf(key), 'utf8').split('\n');
      if (seal !== sha256(key + body)) return undefined;
      this.markUsed(key);
      return { ...(JSON.parse(body) as Run), cached: true };
    } catch {
      return undefined;
    }
  }

  remember(key: string, run: Run): void {
    this.remembered.set(key, run);
  }

  /** Keeps evidence, but no failure, for later processes. Says why if it could not. */
  write(key: string, run: Run): string | undefined {
    if (isFailure(run.evidence)) return undefined;
    try {
      const body = JSON.stringify(run);
      writeWhole(this.pathOf(key), `${sha256(key + body)}\n${body}\n`, { flush: false });
      return undefined;
    } catch (thrown) {
      return messageOf(thrown);
    }
  }

  /** Removes the entries that no run has used for 30 days. Other files in the folder are not ours. */
  prune(): void {
    const oldest = Date.now() - KEPT_MILLISECONDS;
    unlessRefused(() => {
      const groups = readdirSync(this.folder).filter((name) => /^[\da-f]{2}$/.test(name));
      for (const key of groups.flatMap((group) => readdirSync(join(this.folder, group)))) {
        if (/^[\da-f]{64}$/.test(key) && statSync(this.pathOf(key)).mtimeMs < oldest)
          rmSync(this.pathOf(key));
      }
    });
  }

  private markUsed(key: string): void {
    unlessRefused(() => {
      utimesSync(this.pathOf(key), new Date(), new Date());
    });
  }

  private pathOf(key: string): string {
    return join(this.folder, key.slice(0, 2), key);
  }
}

/** The folder may be missing, read-only, or pruned by another run at this moment. */
function unlessRefused(upkeep: () => void): void {
  try {
    upkeep();
  } catch {
    // No answer depends on it.
  }
}

/** Refuses a folder whose answers a pull request could have written. */
export async function openCache(
  folder: string | undefined,
  { root, dataset }: Pick<Snapshot, 'root' | 'dataset'>,
): Promise<EvidenceCache> {
  if (folder === undefined) return new EvidenceCache();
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
  const cache = new EvidenceCache(folder);
  cache.prune();
  return cache;
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}
