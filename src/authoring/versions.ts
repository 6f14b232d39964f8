import semverInc from 'semver/functions/inc.js';
import type { Place } from '../check/place.js';
import { highest, isHigher, readRemovalRecords } from '../signing/removal-records.js';
import { datasetAt, type NamedBase } from './base.js';

/** The version for a sample's changed content: its own if that is above all that base has had, or else the next. */
export type VersionAboveBase = (sample: { sampleId?: string; version: string }) => string;

export async function versionAboveBase(place: Place, base: NamedBase | undefined): Promise<VersionAboveBase> {
  const taken: { sampleId?: string; version?: string }[] = [];
  for (const commit of new Set(base && [base.mergeBase, base.tip])) {
    const dataset = await datasetAt(place, commit);
    for (const folder of dataset.folders) taken.push(folder);
    for (const { statement } of [...(await readRemovalRecords(dataset)).values()].flat())
      taken.push(statement);
  }
  return ({ sampleId, version }) => {
    const last = highest(
      taken.filter((each) => each.sampleId === sampleId),
      (each) => each.version,
    )?.version;
    return last === undefined || isHigher(version, last) ? version : (semverInc(last, 'patch') ?? version);
  };
}
