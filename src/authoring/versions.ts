import semverInc from 'semver/functions/inc.js';
import type { Place } from '../check/place.js';
import { readHistory } from '../check/signatures/version-rules.js';
import { isHigher } from '../signing/removal-records.js';
import { datasetsOf, type NamedBase } from './base.js';

/** The version for a sample's changed content: its own if that is above all that base has had, or else the next. */
export type VersionAboveBase = (sample: { sampleId?: string; version: string }) => string;

export async function versionAboveBase(place: Place, base: NamedBase | undefined): Promise<VersionAboveBase> {
  const { lastVersion } = await readHistory(base && (await datasetsOf(place, base)));
  return ({ sampleId, version }) => {
    const last = lastVersion(sampleId)?.version;
    return last === undefined || isHigher(version, last) ? version : (semverInc(last, 'patch') ?? version);
  };
}
