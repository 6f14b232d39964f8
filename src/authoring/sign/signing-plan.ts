import { pathIn } from '../../dataset/discover.js';
import type { FolderPair } from '../../dataset/pairing.js';
import { haveSameContent, type UnsealedSample } from '../../dataset/sample.js';
import { git } from '../../git/run.js';
import { ROSTER, ROSTER_SIGNATURES, SIGNATURES } from '../../model/layout.js';
import { asWarning, CannotRun, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { applyOpinions } from '../../review/opinions/apply-opinions.js';
import { ROSTER_RULES } from '../../review/signatures/roster-rules.js';
import {
  reviewSignatures,
  rulesFor,
  type SampleReview,
  type SignatureReview,
} from '../../review/signatures/signature-rules.js';
import type { Rules } from '../../signing/quorum.js';
import { removalFolder } from '../../signing/removal-records.js';
import type { Roster } from '../../signing/roster.js';
import {
  rosterStatement,
  sampleStatement,
  verifySignatures,
  type Statement,
  type VerifiedSignature,
} from '../../signing/statement.js';
import { openNamed, type Workspace } from '../../workspace/open.js';
import { requireGit, type Place } from '../../workspace/place.js';
import { pairsOf, readUnsealed, touchedPairs } from '../../workspace/read.js';
import type { Side } from '../../workspace/side.js';
import { confidenceWarnings } from '../confidence.js';
import { noRoster } from '../roster/roster-change.js';

/** One thing to sign. */
export interface SigningItem {
  statement: Statement;
  /** Where the signature goes, from the repository root. */
  folder: string;
  /** Absent for the roster. */
  sample?: UnsealedSample;
  /** The sample as base has it. */
  base?: UnsealedSample;
  signatures: readonly VerifiedSignature[];
  rules: Rules;
}

export interface SigningPlan {
  place: Place;
  workspace: Workspace;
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
  names: string[];
  dataset?: string;
  base?: string;
}

interface Purpose {
  /** The samples to review. */
  pairs: FolderPair[];
  /** What to sign, of all that was reviewed. */
  pick: (review: SignatureReview) => { samples: SampleReview[]; roster: boolean; waiting?: SampleReview[] };
  isAnyRole?: boolean;
}

const EVERY_SAMPLE: Purpose['pick'] = ({ samples }) => ({ samples, roster: false });

/** Each of the named samples, whatever it waits for. */
export function labellingPlans(request: SignRequest): Promise<SigningPlan[]> {
  return plansOf(request, (workspace) => ({ pairs: namedAtHead(workspace), pick: EVERY_SAMPLE }));
}

/** Each of the named samples, but for those whose labels wait for opinions. A draft stays in, to be refused. */
export function samplePlans(request: SignRequest): Promise<SigningPlan[]> {
  const pick: Purpose['pick'] = (review) => {
    const waiting = withheldOf(review).filter(({ sample }) => sample.labelled);
    return { samples: review.samples.filter((each) => !waiting.includes(each)), roster: false, waiting };
  };
  return plansOf(request, (workspace) => ({ pairs: namedAtHead(workspace), pick }));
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
  return plansOf(request, (workspace) => ({ pairs: touchedPairs(workspace), pick, isAnyRole: true }));
}

/** Labels that wait for opinions are not shown, so they are not signed. */
function withheldOf(review: SignatureReview): SampleReview[] {
  const { changes } = applyOpinions(
    review.samples.map(({ change }) => change),
    review,
  );
  return review.samples.filter((_, at) => changes[at]?.latest.state === 'withheld');
}

async function plansOf(
  request: SignRequest,
  purposeOf: (workspace: Workspace) => Purpose,
): Promise<SigningPlan[]> {
  const workspaces = await openNamed(request.names, request);
  return Promise.all(workspaces.map((each) => planFor(each, purposeOf(each))));
}

function namedAtHead(workspace: Workspace): FolderPair[] {
  return pairsOf(workspace).filter(({ head }) => head && workspace.isSelected(head));
}

/** Signs base's copy, valid or not, since that is what the change takes away. */
export function removalPlans(request: SignRequest): Promise<SigningPlan[]> {
  return plansOf(request, ({ place, base, isSelected }) => {
    requireGit(place, 'Run this in a clone of the repository.');
    if (!base) throw new CannotRun('A removal needs a base.', `Name it, as in ${quote('--base main')}.`);
    return {
      pairs: base.dataset.folders.filter(isSelected).map((folder) => ({ base: folder })),
      pick: EVERY_SAMPLE,
    };
  });
}

export function rosterPlans(request: SignRequest): Promise<SigningPlan[]> {
  const pick: Purpose['pick'] = () => ({ samples: [], roster: true });
  return plansOf({ ...request, names: [] }, (workspace) => ({
    pairs: touchedPairs(workspace),
    pick,
    isAnyRole: true,
  }));
}

/** The item for other content of one of a plan's samples, such as labels that are not written yet. */
export function approvalOf({ items, base: branch }: SigningPlan, sample: UnsealedSample): SigningItem {
  const base = items.find((item) => item.sample?.folder.path === sample.folder.path)?.base;
  const isUnchanged = base ? haveSameContent(base, sample) : branch === undefined;
  return approval(
    sample,
    base,
    rulesFor({ base, latest: sample, kind: isUnchanged ? 'unchanged' : 'modified' }),
  );
}

function approval(
  sample: UnsealedSample,
  base: UnsealedSample | undefined,
  rules: Rules,
  signatures = verifySignatures(sample.signatures),
): SigningItem {
  const folder = `${sample.folder.path}/${SIGNATURES}`;
  return { statement: sampleStatement('approve', sample), folder, sample, base, signatures, rules };
}

async function planFor(workspace: Workspace, purpose: Purpose): Promise<SigningPlan> {
  const { place, head, base } = workspace;
  const review = await reviewSignatures(workspace, await readUnsealed(workspace, purpose.pairs));
  const { proposed, ruling = proposed, keyring } = review.roster;
  const picked = purpose.pick(review);
  if (!ruling || (picked.roster && !proposed)) throw noRoster(pathIn(head.dataset, ROSTER));
  const parts = picked.samples.map((each) => samplePart(each, head));
  if (picked.roster && proposed) parts.unshift(rosterPart(proposed, review, head));
  return {
    place,
    workspace,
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
  { dataset, config }: Side,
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
  { dataset }: Side,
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
