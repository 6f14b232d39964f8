import semverInc from 'semver/functions/inc.js';
import { readHistory } from '../review/signatures/version-rules.js';
import { isHigher } from '../signing/removal-records.js';
import type { Workspace } from '../workspace/open.js';

/** The version for a sample's changed content: its own if that is above all that base has had, or else the next. */
export type VersionAboveBase = (sample: { sampleId?: string; version: string }) => string;

export async function versionAboveBase({ base }: Workspace): Promise<VersionAboveBase> {
  const { lastVersion } = await readHistory(base);
  return ({ sampleId, version }) => {
    const last = lastVersion(sampleId)?.version;
    return last === undefined || isHigher(version, last) ? version : (semverInc(last, 'patch') ?? version);
  };
}
