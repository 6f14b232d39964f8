import semverGt from 'semver/functions/gt.js';
import semverValid from 'semver/functions/valid.js';
import { looseEntriesBelow, pathIn, type Dataset } from '../dataset/discover.js';
import { groupBy } from '../model/collections.js';
import { REMOVED } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { readFiles } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';
import { verifySignatures, type Statement, type VerifiedSignature } from './statement.js';

/** Signatures on removals, by sample id. Where a file lies below `removed/` means nothing. */
export type RemovalRecords = ReadonlyMap<string | undefined, readonly VerifiedSignature[]>;

export async function readRemovalRecords(dataset: Dataset | undefined): Promise<RemovalRecords> {
  if (!dataset) return new Map();
  const files = await readFiles(dataset.snapshot, looseEntriesBelow(dataset, REMOVED), LIMITS.signatureBytes);
  return groupBy(
    verifySignatures(files).filter(({ statement }) => statement.decision === 'remove'),
    ({ statement }) => statement.sampleId,
  );
}

/** A folder for each removal, so that removing an id a second time overwrites no record. */
export function removalFolder(
  dataset: Dataset,
  { sampleId, version, digests }: Statement,
  path: string,
): string {
  const readable = `${sampleId ?? path}-${version ?? ''}`.replace(/[^A-Za-z0-9.]+/g, '-').slice(-60);
  const unique = sha256(JSON.stringify([...digests].sort())).slice(0, 8);
  return pathIn(dataset, `${REMOVED}${readable.replace(/^[.-]+|-$/g, '')}-${unique}`);
}

/** A version that cannot be read is lower than every other. */
export function isHigher(version: string | undefined, other: string | undefined): boolean {
  if (!version || !semverValid(version)) return false;
  return !other || !semverValid(other) || semverGt(version, other);
}

export function highest<T>(items: readonly T[], versionOf: (item: T) => string | undefined): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) =>
      isHigher(versionOf(item), best === undefined ? undefined : versionOf(best)) ? item : best,
    undefined,
  );
}
