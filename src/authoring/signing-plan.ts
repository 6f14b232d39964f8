import { applyOpinions } from '../check/opinions/apply-opinions.js';
import { findPlace, requireGit, type Place } from '../check/place.js';
import { ROSTER_RULES } from '../check/signatures/roster-rules.js';
import { rulesFor, type SampleReview, type SignatureReview } from '../check/signatures/signature-rules.js';
import { pathIn } from '../dataset/discover.js';
import { haveSameContent, type Sample } from '../dataset/sample.js';
import { git } from '../git/run.js';
import { ROSTER, ROSTER_SIGNATURES, SIGNATURES } from '../model/layout.js';
import { asWarning, CannotRun, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Rules } from '../signing/quorum.js';
import { removalFolder } from '../signing/removal-records.js';
import type { Roster } from '../signing/roster.js';
import {
  rosterStatement,
  sampleStatement,
  verifySignatures,
  type Statement,
  type VerifiedSignature,
} from '../signing/statement.js';
import { findBase } from './base.js';
import { confidenceWarnings } from './confidence.js';
import { everyOf, reviewChange, selectedBy, type Choice } from './review.js';
import { noRoster } from './roster-change.js';
import { placeAround, selectAt, selectIn, selectSamples, type Selection } from './selection.js';

/** One thing to sign. */
export interface SigningItem {
  statement: Statement;
  /** Where the signature goes, from the repository root. */
  folder: string;
  /** Absent for the roster. */
  sample?: Sample;
  /** The sample as base has it. */
  base?: Sample;
  signatures: readonly VerifiedSignature[];
  rules: Rules;
}

export interface SigningPlan {
  place: Place;
  selection: Selection;
  /** The name of the base branch, if there is one. */
  base?: string;
  items: SigningItem[];
  /** The folders of the samples that were left out, since they wait for `label`. */
  waiting: string[];
  /** The roster that the check will read. It is blind if the work tree's is, too. */
  roster: Roster;
  /** The text of the work tree's roster. */
  proposedText: string;
  /** Somebody who is no annotator signs in the role that they have. */
  isAnyRole: boolean;
  /** The files that git would add, from the repository root. */
  untracked: ReadonlySet<string>;
  /** Any error here means that nothing is signed. */
  problems: Problem[];
}

export interface SignRequest {
  cwd: string;
  names: string[];
  dataset?: string;
  base?: string;
}

interface Purpose {
  choose: Choice;
  /** What to sign, of all that was reviewed. */
  pick: (review: SignatureReview) => { samples: SampleReview[]; roster: boolean; waiting?: SampleReview[] };
  isAnyRole?: boolean;
}

const EVERY_SAMPLE: Purpose['pick'] = ({ samples }) => ({ samples, roster: false });

/** Each of the named samples, whatever it waits for. */
export function labellingPlans(request: SignRequest): Promise<SigningPlan[]> {
  return plansOf(request, (selection) => ({ choose: everyOf(selection), pick: EVERY_SAMPLE }));
}

/** Each of the named samples, but for those whose labels wait for opinions. A draft stays in, to be refused. */
export function samplePlans(request: SignRequest): Promise<SigningPlan[]> {
  const pick: Purpose['pick'] = (review) => {
    const waiting = withheldOf(review).filter(({ sample }) => sample.labelled);
    return { samples: review.samples.filter((each) => !waiting.includes(each)), roster: false, waiting };
  };
  return plansOf(request, (selection) => ({ choose: everyOf(selection), pick }));
}

/** Whatever the check finds short of signatures. */
export function changedPlans(request: SignRequest): Promise<SigningPlan[]> {
  const pick: Purpose['pick'] = (review) => {
    const waiting = withheldOf(review);
    return {
      samples: review.samples.filter(
        (each) => (each.need !== undefined || each.obstacles.length > 0) && !waiting.includes(each),
      ),
      roster: request.names.length === 0 && review.roster.change?.need !== undefined,
      waiting,
    };
  };
  return plansOf(request, (selection) => ({ choose: selectedBy(selection), pick, isAnyRole: true }));
}

/** Labels that wait for opinions are not shown, so they are not signed. */
function withheldOf(review: SignatureReview): SampleReview[] {
  const { changes } = applyOpinions(
    review.samples.map(({ change }) => change),
    review,
  );
  return review.samples.filter((_, at) => changes[at]?.withheld);
}

async function plansOf(
  { cwd, names, dataset, base }: SignRequest,
  purposeOf: (selection: Selection) => Purpose,
): Promise<SigningPlan[]> {
  const selections = await selectSamples(cwd, names, dataset);
  return Promise.all(selections.map((each) => planFor(each, base, purposeOf(each))));
}

/** Signs base's copy, valid or not, since that is what the change takes away. */
export async function removalPlan({ cwd, names, dataset, base }: SignRequest): Promise<SigningPlan> {
  const place = placeAround(cwd, names[0] ?? '.', dataset);
  requireGit(place, 'Run this in a clone of the repository.');
  const choose: Choice = async (_, sides) => {
    if (!sides.base)
      throw new CannotRun('A removal needs a base.', `Name it, as in ${quote('--base main')}.`);
    return (await selectIn(cwd, place, sides.base.dataset, names)).folders.map((folder) => ({
      base: folder,
    }));
  };
  return planFor(await selectAt(cwd, place, []), base, { choose, pick: EVERY_SAMPLE });
}

export async function rosterPlan({ cwd, dataset, base }: SignRequest): Promise<SigningPlan> {
  const selection = await selectAt(cwd, findPlace(cwd, dataset), []);
  const pick: Purpose['pick'] = () => ({ samples: [], roster: true });
  return planFor(selection, base, { choose: selectedBy(selection), pick, isAnyRole: true });
}

/** The item for other content of one of a plan's samples, such as labels that are not written yet. */
export function approvalOf({ items, base: branch }: SigningPlan, sample: Sample): SigningItem {
  const base = items.find((item) => item.sample?.folder.path === sample.folder.path)?.base;
  const isUnchanged = base ? haveSameContent(base, sample) : branch === undefined;
  return approval(
    sample,
    base,
    rulesFor({ base, latest: sample, kind: isUnchanged ? 'unchanged' : 'modified' }),
  );
}

function approval(
  sample: Sample,
  base: Sample | undefined,
  rules: Rules,
  signatures = verifySignatures(sample.signatures),
): SigningItem {
  const folder = `${sample.folder.path}/${SIGNATURES}`;
  return { statement: sampleStatement('approve', sample), folder, sample, base, signatures, rules };
}

async function planFor(
  selection: Selection,
  givenBase: string | undefined,
  purpose: Purpose,
): Promise<SigningPlan> {
  const { place, dataset } = selection;
  const base = await findBase(place, givenBase);
  const review = await reviewChange(selection, base, purpose.choose);
  const { proposed, ruling = proposed, keyring } = review.roster;
  const picked = purpose.pick(review);
  if (!ruling || (picked.roster && !proposed)) throw noRoster(pathIn(dataset, ROSTER));
  const parts = picked.samples.map((each) => samplePart(each, selection));
  if (picked.roster && proposed) parts.unshift(rosterPart(proposed, review, selection));
  return {
    place,
    selection,
    base: base?.name,
    items: parts.map(({ item }) => item),
    waiting: (picked.waiting ?? []).map(({ sample }) => sample.folder.path),
    roster: { ...ruling, keys: keyring, blind: ruling.blind || proposed?.blind === true },
    proposedText: proposed?.source.text ?? '',
    isAnyRole: purpose.isAnyRole ?? false,
    untracked: await untrackedFiles(place),
    problems: [
      ...new Set([
        ...(keyring.size === 0 ? review.roster.problems : []),
        ...parts.flatMap(({ problems }) => problems),
      ]),
    ],
  };
}

interface Part {
  item: SigningItem;
  problems: Problem[];
}

function samplePart(
  { change, sample, signatures, obstacles }: SampleReview,
  { dataset, config }: Selection,
): Part {
  const item = approval(sample, change.base, rulesFor(change), [...signatures]);
  if (change.head)
    return { item, problems: [...sample.problems, ...obstacles, ...confidenceWarnings(sample, config)] };
  const removal = {
    statement: sampleStatement('remove', sample),
    folder: `${removalFolder(dataset, sample)}/`,
  };
  return { item: { ...item, ...removal }, problems: obstacles };
}

function rosterPart(
  proposed: Roster,
  { roster: { change }, effects }: SignatureReview,
  { dataset }: Selection,
): Part {
  const folder = pathIn(dataset, ROSTER_SIGNATURES);
  return {
    item: {
      statement: rosterStatement(proposed),
      folder,
      signatures: change?.signatures ?? [],
      rules: ROSTER_RULES,
    },
    // New signatures on the samples can fix its effects, so they are no reason not to sign it.
    problems: [...(change?.obstacles ?? proposed.problems), ...effects.map(asWarning)],
  };
}

async function untrackedFiles(place: Place): Promise<Set<string>> {
  const args = ['ls-files', '-z', '--others', '--exclude-standard', '--', place.dataset];
  return new Set(place.inGit ? (await git(place, args)).split('\0') : []);
}
