import { findPlace, requireGit, resolveBase, workingCopy, type Place } from '../check/place.js';
import { openDataset, pathIn, type Dataset } from '../dataset/discover.js';
import type { Sample } from '../dataset/sample.js';
import { resolveCommit, type Base } from '../git/history.js';
import { ROSTER, ROSTER_SIGNATURES, SIGNATURES } from '../model/layout.js';
import { CannotRun, isError, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { readRemovalRecords, removalFolder } from '../signing/removal-records.js';
import { readRoster, type Roster } from '../signing/roster.js';
import {
  verifySignatures,
  rosterStatement,
  sampleStatement,
  type Statement,
  type VerifiedSignature,
} from '../signing/statement.js';
import { commitSnapshot } from '../snapshot/git.js';
import { loadSelection, placeAround, selectIn, selectSamples } from './selection.js';

/** One thing to sign. */
export interface SigningItem {
  statement: Statement;
  /** Where the signature goes, from the repository root. */
  folder: string;
  /** Absent for the roster. */
  sample?: Sample;
  signatures: readonly VerifiedSignature[];
}

export interface SigningPlan {
  place: Place;
  items: SigningItem[];
  /** The roster that gives the signer's name and roles. */
  roster: Roster;
  /** Any error here means that nothing is signed. */
  problems: Problem[];
}

export interface SignRequest {
  cwd: string;
  names: string[];
  dataset?: string;
  base?: string;
}

async function requireRoster(dataset: Dataset): Promise<Roster> {
  const roster = await readRoster(dataset);
  if (roster) return roster;
  const message = `There is no roster at ${quote(pathIn(dataset, ROSTER))}, so no signature could count.`;
  throw new CannotRun(
    message,
    `Create it with ${quote('reach-groundtruth init')}, or name the dataset with ${quote('--dataset')}.`,
  );
}

export async function samplePlans({ cwd, names, dataset }: SignRequest): Promise<SigningPlan[]> {
  const plans: SigningPlan[] = [];
  for (const selection of await selectSamples(cwd, names, dataset)) {
    const roster = await requireRoster(selection.dataset);
    const samples = await loadSelection(selection);
    const items = samples.map((sample) => ({
      statement: sampleStatement('approve', sample),
      folder: `${sample.folder.path}/${SIGNATURES}`,
      sample,
      signatures: verifySignatures(sample.signatures),
    }));
    const problems = [
      ...(roster.keys.size === 0 ? roster.problems : []),
      ...samples.flatMap((sample) => sample.problems),
    ];
    plans.push({ place: selection.place, items, roster, problems });
  }
  return plans;
}

/** Signs base's copy, valid or not, since that is what the change takes away. */
export async function removalPlan({ cwd, names, dataset, base }: SignRequest): Promise<SigningPlan> {
  const place = placeAround(cwd, names[0] ?? '.', dataset);
  requireGit(place, 'Run this in a clone of the repository.');
  const { mergeBase, tip } = await resolveBase(place, base);
  const [before, now] = [await datasetAt(place, mergeBase), await openDataset(await workingCopy(place))];
  const samples = await loadSelection(await selectIn(cwd, place, before, names));
  const records = await readRemovalRecords(now);
  const items = samples.map((sample) => ({
    statement: sampleStatement('remove', sample),
    folder: `${removalFolder(before, sample)}/`,
    sample,
    signatures: records.get(sample.sampleId) ?? [],
  }));
  return { place, items, roster: await requireRoster(await datasetAt(place, tip)), problems: [] };
}

export async function rosterPlan({ cwd, dataset: given, base }: SignRequest): Promise<SigningPlan> {
  const place = findPlace(cwd, given);
  const dataset = await openDataset(await workingCopy(place));
  const proposed = await requireRoster(dataset);
  const items = [
    { statement: rosterStatement(proposed), folder: pathIn(dataset, ROSTER_SIGNATURES), signatures: [] },
  ];
  // Somebody who leaves, or who changes keys, signs with a key that only the old roster lists.
  const tip = await knownTip(place, base);
  const ruling = tip === undefined ? undefined : await readRoster(await datasetAt(place, tip));
  const keys = new Map([...proposed.keys, ...(ruling?.keys ?? [])]);
  return { place, items, roster: { ...proposed, keys }, problems: proposed.problems.filter(isError) };
}

async function knownTip(place: Place, base: string | undefined): Promise<Base['tip'] | undefined> {
  if (!place.inGit || base === 'none') return undefined;
  if (base !== undefined) return (await resolveBase(place, base)).tip;
  return (await resolveCommit(place, 'origin/HEAD')) ?? resolveCommit(place, 'HEAD');
}

async function datasetAt(place: Place, commit: string): Promise<Dataset> {
  return await openDataset(await commitSnapshot(place, commit, place.dataset));
}
