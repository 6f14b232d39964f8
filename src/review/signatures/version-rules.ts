import semverValid from 'semver/functions/valid.js';
import type { UnsealedChange } from '../../dataset/change.js';
import { nameIn, type Dataset, type Folder } from '../../dataset/discover.js';
import { locate } from '../../json/positions.js';
import { groupBy } from '../../model/collections.js';
import { SIGNATURES } from '../../model/layout.js';
import { error, type Problem } from '../../model/problem.js';
import { quote, shellWord } from '../../model/text.js';
import { highest, isHigher, readRemovalRecords, type RemovalRecords } from '../../signing/removal-records.js';
import type { VerifiedSignature } from '../../signing/statement.js';

interface Earlier {
  version?: string;
  where: string;
}

/** What base has had: its samples, and the records of those that were removed. */
export interface PastVersions {
  /** Those of the merge base, which a change must keep. */
  records: RemovalRecords;
  /** The highest version that an id has had. A folder with the same content as `except` is left out. */
  lastVersion: (sampleId: string | undefined, except?: Folder) => Earlier | undefined;
}

/** Old signatures stay sound for ever, so only rising versions and lasting records keep old content out. */
export async function readHistory(
  base: { dataset: Dataset; tip: Dataset } | undefined,
): Promise<PastVersions> {
  const datasets = [...new Set(base && [base.dataset, base.tip])];
  const records = await Promise.all(datasets.map(readRemovalRecords));
  const foldersById = groupBy(
    datasets.flatMap(({ folders }) => folders),
    ({ sampleId }) => sampleId,
  );
  const lastVersion: PastVersions['lastVersion'] = (sampleId, except) => {
    if (sampleId === undefined) return undefined;
    // The tip may hold this very content already, from a branch that was merged since.
    const kept = (foldersById.get(sampleId) ?? [])
      .filter((folder) => !except || contentOf(folder) !== contentOf(except))
      .map(({ version }) => ({ version, where: 'which base has' }));
    const removed = records
      .flatMap((each) => each.get(sampleId) ?? [])
      .map(({ statement }) => ({ version: statement.version, where: 'at which this id was removed' }));
    return highest([...kept, ...removed], ({ version }) => version);
  };
  return { records: records[0] ?? new Map(), lastVersion };
}

function contentOf(folder: Folder): string {
  const content = folder.entries.filter((entry) => !nameIn(folder, entry).startsWith(SIGNATURES));
  return JSON.stringify(content.map((entry) => [nameIn(folder, entry), entry.id]));
}

export function versionProblems(
  { base, head, kind }: UnsealedChange,
  { lastVersion }: PastVersions,
): Problem[] {
  if (!head || kind === 'unchanged' || !semverValid(head.version)) return [];
  const { sampleId, version = '', manifestSource, folder } = head;
  const earlier = [{ version: base?.version, where: 'which base has' }, lastVersion(sampleId, folder)];
  const last = highest(earlier, (each) => each?.version);
  if (!last || isHigher(version, last.version)) return [];
  const message = `The content of ${quote(sampleId ?? folder.path)} changed, but its version ${quote(version)} is not above ${quote(last.version ?? '')}, ${last.where}.`;
  const fix = `Raise it with ${quote(`reach-groundtruth update ${shellWord(folder.path)}`)}, then sign.`;
  return locate(manifestSource, [
    { code: 'version-not-raised', at: ['version'], sampleId, message, fix },
  ]).map((problem) => ({ ...problem, remedy: 'raise-version' }));
}

export function recordProblems(
  { records: before, lastVersion }: PastVersions,
  now: RemovalRecords,
): Problem[] {
  const lacks = (records: RemovalRecords, { key, statement }: VerifiedSignature): boolean =>
    !records
      .get(statement.sampleId)
      ?.some(
        (signature) =>
          signature.key.identity === key.identity && signature.statement.version === statement.version,
      );
  const problem = (
    { file, statement: { sampleId } }: VerifiedSignature,
    message: string,
    fix: string,
    remedy: Problem['remedy'],
  ): Problem => error({ code: 'signatures-missing', file, line: 1, sampleId, message, fix, remedy });

  const deleted = [...before.values()].flat().filter((signature) => lacks(now, signature));
  // A record can never be deleted, so one with a made-up version would bar its id for good.
  const madeUp = [...now.values()].flat().filter((signature) => {
    const { sampleId, version } = signature.statement;
    return (
      sampleId !== undefined && lacks(before, signature) && isHigher(version, lastVersion(sampleId)?.version)
    );
  });
  return [
    ...deleted.map((signature) =>
      problem(
        signature,
        'The change deletes or alters the record of a removal.',
        'Restore it: it keeps the removed version from coming back.',
        'restore',
      ),
    ),
    ...madeUp.map((signature) =>
      problem(
        signature,
        'This records the removal of a version that base never had.',
        'Delete the file.',
        'delete',
      ),
    ),
  ];
}
