import semverValid from 'semver/functions/valid.js';
import { nameIn, type Folder } from '../../dataset/discover.js';
import { locate } from '../../json/positions.js';
import { groupBy } from '../../model/collections.js';
import { SIGNATURES } from '../../model/layout.js';
import { error, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import {
  highest,
  isHigher,
  readRemovalRecords,
  type RemovalRecords,
  type RemovalSignature,
} from '../../signing/removal-records.js';
import type { Change } from '../changes/load.js';
import type { Sides } from '../sides.js';

interface Earlier {
  version?: string;
  where: string;
}

/** Old signatures stay sound for ever, so only rising versions and lasting records keep old content out. */
export async function historyProblems(
  { base }: Sides,
  changes: readonly Change[],
  removals: RemovalRecords,
): Promise<Problem[]> {
  if (!base) return [];
  const atBase = await readRemovalRecords(base.dataset);
  const atTip = base.tip === base.dataset ? atBase : await readRemovalRecords(base.tip);
  const folders =
    base.tip === base.dataset ? base.dataset.folders : [...base.dataset.folders, ...base.tip.folders];
  const foldersById = groupBy(folders, ({ sampleId }) => sampleId);

  const earlierVersions = (sampleId: string | undefined, except?: Folder): Earlier[] => {
    if (sampleId === undefined) return [];
    const records = [...(atBase.get(sampleId) ?? []), ...(atTip.get(sampleId) ?? [])];
    // The tip may hold this very content already, from a branch that was merged since.
    const others = (foldersById.get(sampleId) ?? []).filter(
      (folder) => !except || contentOf(folder) !== contentOf(except),
    );
    return [
      ...others.map((folder) => ({ version: folder.version, where: 'which base has' })),
      ...records.map(({ statement }) => ({
        version: statement.version,
        where: 'at which this id was removed',
      })),
    ];
  };
  return [
    ...changes.flatMap((each) => versionProblems(each, earlierVersions)),
    ...recordProblems(atBase, removals, earlierVersions),
  ];
}

function contentOf(folder: Folder): string {
  const content = folder.entries.filter((entry) => !nameIn(folder, entry).startsWith(SIGNATURES));
  return JSON.stringify(content.map((entry) => [nameIn(folder, entry), entry.id]));
}

function versionProblems(
  { base, head, kind }: Change,
  earlierVersions: (id?: string, except?: Folder) => Earlier[],
): Problem[] {
  if (!head || kind === 'unchanged' || !semverValid(head.version)) return [];
  const { sampleId, version = '', manifestSource, folder } = head;
  const earlier = [{ version: base?.version, where: 'which base has' }, ...earlierVersions(sampleId, folder)];
  const last = highest(earlier, (each) => each.version);
  if (!last || isHigher(version, last.version)) return [];
  const message = `The content of ${quote(sampleId ?? folder.path)} changed, but its version ${quote(version)} is not above ${quote(last.version ?? '')}, ${last.where}.`;
  const fix = 'Raise the version in the manifest, then sign.';
  return locate(manifestSource, [{ code: 'version-not-raised', at: ['version'], sampleId, message, fix }]);
}

function recordProblems(
  before: RemovalRecords,
  now: RemovalRecords,
  earlierVersions: (id?: string) => Earlier[],
): Problem[] {
  const lacks = (records: RemovalRecords, { key, statement }: RemovalSignature): boolean =>
    !records
      .get(statement.sampleId)
      ?.some(
        (signature) =>
          signature.key.identity === key.identity && signature.statement.version === statement.version,
      );
  const problem = (
    { file, statement: { sampleId } }: RemovalSignature,
    message: string,
    fix: string,
  ): Problem => error({ code: 'signatures-missing', file, line: 1, sampleId, message, fix });

  const deleted = [...before.values()].flat().filter((signature) => lacks(now, signature));
  // A record can never be deleted, so one with a made-up version would bar its id for good.
  const madeUp = [...now.values()].flat().filter((signature) => {
    const { sampleId, version } = signature.statement;
    const last = highest(earlierVersions(sampleId), (each) => each.version);
    return sampleId !== undefined && lacks(before, signature) && isHigher(version, last?.version);
  });
  return [
    ...deleted.map((signature) =>
      problem(
        signature,
        'The change deletes or alters the record of a removal.',
        'Restore it: it keeps the removed version from coming back.',
      ),
    ),
    ...madeUp.map((signature) =>
      problem(signature, 'This records the removal of a version that base never had.', 'Delete the file.'),
    ),
  ];
}
