import { groupBy } from '../model/collections.js';
import type { Report } from '../model/generated/report.js';
import { isError, type Problem, type ProblemCode } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { isMismatch, type Surroundings } from './next-steps.js';
import { splitMessage } from './problem-list.js';

/** What is said of a run and is no part of its report, since equal inputs give equal reports. */
export interface RunNotes extends Surroundings {
  cacheUse?: string;
}

const INVALID: [string, string] = ['problem in the files', 'problems in the files'];
const STALE: [string, string] = ['known failure no longer happens', 'known failures no longer happen'];
const NOUNS: Partial<Record<ProblemCode, [one: string, many: string]>> = {
  'false-allow': ['false allow', 'false allows'],
  'gate-mismatch': ['wrong gate decision', 'wrong gate decisions'],
  'target-mismatch': ['label does not hold', 'labels do not hold'],
  'uncertainty-mismatch': ['wrong uncertainty', 'wrong uncertainties'],
  analyzer: ['analyzer error', 'analyzer errors'],
  program: ['program error', 'program errors'],
  'known-failure-stale': STALE,
  threshold: ['threshold missed', 'thresholds missed'],
  draft: ['draft to label', 'drafts to label'],
  'opinions-missing': ['sample waits for opinions', 'samples wait for opinions'],
  roster: ['roster problem', 'roster problems'],
  'version-not-raised': ['version not raised', 'versions not raised'],
  'signatures-missing': ['sample lacks signatures', 'samples lack signatures'],
  'security-review-missing': ['security review missing', 'security reviews missing'],
};

function nounOf({ code, remedy }: Problem): [string, string] {
  // A deleted removal record has this code too.
  return (
    (code === 'signatures-missing' && (remedy === 'restore' || remedy === 'delete')
      ? undefined
      : NOUNS[code]) ?? INVALID
  );
}

/** The worst error's cause, with its sample. */
export function worstOf({ problems }: Report): string | undefined {
  const worst = problems.find(isError);
  if (!worst) return undefined;
  const [cause] = splitMessage(worst);
  return worst.sampleId === undefined || !isMismatch(worst) ? cause : `In ${quote(worst.sampleId)}: ${cause}`;
}

/** What the figures rest on, where some samples got no answer. */
export function restsOn({ answered }: Report): string | undefined {
  return answered && `on ${String(answered.samples)} of ${plural(answered.of, 'sample')}`;
}

/** The analyzers, each with its version. */
export function analyzersOf({ analyzers, versions = [] }: Report): string[] {
  return analyzers.map((name) =>
    [name, ...versions.filter(({ analyzer }) => analyzer === name).map(({ version }) => version)].join(' '),
  );
}

export function verdictOf({ run, passed }: Report): string {
  return run === 'aborted' ? 'could not run' : passed ? 'passed' : 'failed';
}

export function reasonOf(report: Report): string {
  return reasonsOf(report).join(', ');
}

/** Why the check passed or failed, worst first, in a few words of our own. */
export function reasonsOf(report: Report): string[] {
  const { run, passed, problems, samples, newKnownFailures } = report;
  if (run === 'aborted') return ['nothing was checked'];
  if (run === 'unrelated') return ['the change touches neither the dataset nor an analyzer'];
  if (!passed) {
    const kinds = groupBy(problems.filter(isError), nounOf);
    // Beside a new wrong answer, a stale entry may only have changed into that one.
    const isGood = !problems.some((each) => isError(each) && isMismatch(each));
    const parts = [...kinds].map(([noun, { length }]) =>
      noun === STALE && isGood
        ? `${plural(length, ...noun)} (good news: accept updates the record)`
        : plural(length, ...noun),
    );
    const missed = samples.flatMap(({ targets }) =>
      targets.filter(
        ({ missed, standing }) =>
          missed && (standing === 'failing' || (standing === 'older' && run === 'audit')),
      ),
    );
    if (missed.length > 0) parts.unshift(`${plural(missed.length, 'reachable function')} missed`);
    return parts;
  }
  const changed = samples.filter(({ change }) => change !== 'unchanged').length;
  const analyzed = samples.filter(({ analyzer }) => analyzer !== undefined).length;
  const parts = [
    run === 'audit' ? `${plural(analyzed, 'sample')} audited` : `${plural(changed, 'sample')} changed`,
  ];
  if (newKnownFailures.length > 0) parts.push(plural(newKnownFailures.length, 'new known failure'));
  else if (run === 'change') parts.push('no new failure');
  if (problems.length > 0) parts.push(plural(problems.length, 'warning'));
  if (problems.some(({ code }) => code === 'audit-will-fail'))
    parts.push('but the audit will fail once this is merged (audit-will-fail)');
  if (problems.some(({ code }) => code === 'pattern-unmatched'))
    parts.push('but a pattern of samples matches nothing');
  return parts;
}

const ABOVE_THE_FOLD: ProblemCode[] = [
  'audit-will-fail',
  'pattern-unmatched',
  'annotators-disagree',
  'opinions-missing',
  'witness-lost',
];

/** Warnings that a reviewer must see without unfolding anything. */
export function isAboveTheFold(problem: Problem): boolean {
  return !isError(problem) && ABOVE_THE_FOLD.includes(problem.code);
}

const PARTIAL = 'Only part of the dataset was analyzed, so the figures cover that part';

/** What the figures do not cover. */
export function caveatsOf(report: Report): string[] {
  const { run, partial, samples, answered } = report;
  const leftOut = samples.flatMap((sample) => sample.leftOut ?? []);
  const targets = plural(
    leftOut.reduce((sum, each) => sum + each.targets.length, 0),
    'target',
  );
  const gateTests = plural(
    leftOut.reduce((sum, each) => sum + each.gateTests, 0),
    'gate test',
  );
  return [
    answered !== undefined &&
      `Every figure rests ${restsOn(report) ?? ''}: the others got no answer, and are left out.`,
    partial &&
      (run === 'audit'
        ? `${PARTIAL} and no threshold applies.`
        : `${PARTIAL}. For the thresholds, the rest counts as recorded.`),
    leftOut.length > 0 &&
      `Left out of the score: ${targets} and ${gateTests}, of which both annotators were unsure, or a verdict on a whole vulnerability says nothing.`,
  ].filter((caveat) => caveat !== false);
}

export function hasFigures({ metrics: { base, head } }: Report): boolean {
  return head.counts.targets + (base?.counts.targets ?? 0) > 0;
}
