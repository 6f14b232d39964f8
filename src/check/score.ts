import { nameOf } from '../dataset/sample.js';
import { locate } from '../json/positions.js';
import { groupBy } from '../model/collections.js';
import { describeSubject } from '../model/describe.js';
import type { KnownFailure } from '../model/generated/known-failures.js';
import { warning, type Finding, type Problem } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { compare, type Outcome } from '../scoring/compare.js';
import type { Case, Version } from './cases.js';
import { entriesNotIn, failureKey } from './known-failures.js';
import { mismatchProblems } from './mismatch-problems.js';
import type { Sides } from './sides.js';
import { judgeSample, type Baseline, type Judgement } from './verdict.js';

export interface Scored {
  judgements: Map<Case, Judgement[]>;
  newEntries: KnownFailure[];
  /** Entries of known-failures.json that excuse nothing. */
  staleEntries: Set<KnownFailure>;
  problems: Problem[];
}

/** Compares answers with labels on both sides, and judges what does not hold at head. */
export function scoreCases(sides: Sides, cases: readonly Case[]): Scored {
  const { head, base } = sides;
  const entries = head.known.document.knownFailures;
  const newEntries = base ? entriesNotIn(entries, base.known.document.knownFailures) : [];
  const isNew = new Set(newEntries);
  const excuses = groupBy(
    entries.map((entry) => ({ entry, isNew: isNew.has(entry) })),
    ({ entry }) => failureKey(entry),
  );

  const judgements = new Map<Case, Judgement[]>();
  const problems: Problem[][] = [];
  for (const each of cases) {
    compareCase(each);
    const outcome = each.head?.outcome;
    const labelled = each.head?.sample.labelled;
    if (!outcome || !labelled || outcome.holds) continue;
    const baseline: Baseline = !base ? 'audit' : !each.base ? 'absent' : (each.base.outcome ?? 'no-result');
    const judged = judgeSample(labelled.truth.sampleId, outcome, baseline, excuses);
    judgements.set(each, judged);
    problems.push(mismatchProblems(labelled, judged, outcome, each.base?.outcome));
  }
  const staleEntries = findStale(sides, cases, judgements);
  problems.push(staleProblems(sides, staleEntries), runtimeEvidenceProblems(cases));
  return { judgements, newEntries, staleEntries, problems: problems.flat() };
}

function compareCase({ base, head, affected, analyzed }: Case): void {
  if (!analyzed) return;
  if (head) head.outcome = outcomeOf(head);
  // What has no result at head is left out of base too, or the delta would compare different samples.
  if (!base?.sample.labelled || (head && !head.outcome)) return;
  base.outcome = affected ? outcomeOf(base) : head?.outcome;
}

function outcomeOf({ sample: { labelled }, answer }: Version): Outcome | undefined {
  return labelled && answer && compare(labelled.truth, answer, labelled.facts !== undefined);
}

function findStale(
  { head, identities }: Sides,
  cases: readonly Case[],
  judgements: Scored['judgements'],
): Set<KnownFailure> {
  const entries = head.known.document.knownFailures;
  if (entries.length === 0) return new Set();
  const used = new Set([...judgements.values()].flat().map(({ excuse }) => excuse));
  // Of a sample that was not scored, nothing can be said.
  const unscored = new Set(head.dataset.folders.map((folder) => identities.get(folder)?.sampleId));
  for (const each of cases)
    if (each.head) unscored.add(each.head.sample.sampleId).add(each.base?.sample.sampleId);
  for (const each of cases) if (each.head?.outcome) unscored.delete(each.head.sample.sampleId);
  return new Set(entries.filter((entry) => !used.has(entry) && !unscored.has(entry.sampleId)));
}

function staleProblems({ head: { known } }: Sides, stale: ReadonlySet<KnownFailure>): Problem[] {
  const findings = known.document.knownFailures.flatMap((entry, index): Finding[] => {
    if (!stale.has(entry)) return [];
    const message = `The known failure for ${describeSubject(entry.expectation)} in ${quote(entry.sampleId)} excuses nothing: the analyzer stopped giving that answer, here or at base.`;
    const fix = `Delete the entry. ${quote('reach-groundtruth accept')} does that too.`;
    const { sampleId } = entry;
    return [
      {
        code: 'known-failure-stale',
        severity: 'warning',
        at: ['knownFailures', index],
        sampleId,
        message,
        fix,
      },
    ];
  });
  return locate(known.source, findings);
}

function runtimeEvidenceProblems(cases: readonly Case[]): Problem[] {
  const samples = cases.filter(({ head }) => head?.outcome?.targets.some((each) => each.unconfirmable));
  const first = samples[0]?.latest.sample;
  if (!first) return [];
  const others = samples.length > 1 ? ` and ${plural(samples.length - 1, 'other sample')} have` : ' has';
  return [
    warning({
      code: 'no-runtime-evidence',
      file: first.labelled?.truthSource.file,
      line: 1,
      sampleId: nameOf(first),
      message: `${quote(nameOf(first))}${others} CR or CU labels but no runtime facts. Those labels hold on SR or SU, and stay out of state accuracy.`,
      fix: 'Add runtime-facts.ndjson, or label them SR or SU.',
    }),
  ];
}
