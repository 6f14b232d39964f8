import { misspeltTarget } from '../../dataset/graph-checks.js';
import { nameOf } from '../../dataset/sample.js';
import type { Result } from '../../evaluate/evaluate.js';
import { failureProblems } from '../../evaluate/failures.js';
import type { ResultPair } from '../../evaluate/pairs.js';
import { locate } from '../../json/positions.js';
import { concatenated } from '../../model/collections.js';
import { describeSubject, describeWitness } from '../../model/describe.js';
import { RUNTIME_FACTS } from '../../model/layout.js';
import { warning, type Finding, type Problem } from '../../model/problem.js';
import { plural, quote } from '../../model/text.js';
import type { KnownFile } from '../../workspace/known-failures.js';
import type { SampleResults } from '../evaluate-sides.js';
import type { Verdict } from '../verdict/judge.js';
import { mismatchProblems } from './mismatch-problems.js';

const WITNESSES_NAMED = 5;

/** Everything that there is to say of the analyzers' results. */
export function resultProblems(
  pairs: readonly SampleResults[],
  verdict: Verdict,
  known: KnownFile,
): Problem[] {
  const { judgements } = verdict;
  const head = pairs.flatMap((pair) => pair.head ?? []);
  return failureProblems(head).concat(
    concatenated(pairs, (pair) => mismatchProblems(pair, pair.head && judgements.get(pair.head))),
    // A program that cannot be prepared is reported once, with the result.
    concatenated(pairs, ({ replay, head }) => (head?.failure?.ofProgram ? [] : (replay?.problems ?? []))),
    concatenated(pairs, lostWitnesses),
    concatenated(head, misspeltTargets),
    staleProblems(verdict, known),
    runtimeEvidenceProblems(head),
  );
}

function lostWitnesses({ base, head }: ResultPair): Problem[] {
  if (!base || !head || base === head) return [];
  const before = new Map(
    base.outcome?.witnesses?.filter(({ reached }) => reached).map((each) => [each.symbolId, each]),
  );
  const lost = (head.outcome?.witnesses ?? []).flatMap(({ symbolId, reached }) =>
    reached ? [] : (before.get(symbolId) ?? []),
  );
  if (lost.length === 0) return [];
  const sampleId = nameOf(head.sample);
  const names = lost.slice(0, WITNESSES_NAMED).map((each) => quote(describeWitness(each)));
  if (lost.length > WITNESSES_NAMED) names.push(`and ${String(lost.length - WITNESSES_NAMED)} more`);
  return [
    warning({
      code: 'witness-lost',
      file: `${head.sample.folder.path}/${RUNTIME_FACTS}`,
      line: 1,
      sampleId,
      message: `In ${quote(sampleId)}, the graph no longer reaches ${plural(lost.length, 'function')} that really ran: ${names.join(', ')}.`,
      fix: `Fix the analyzer or the graph. ${quote('reach-groundtruth explain')} lists all that it misses.`,
    }),
  ];
}

function misspeltTargets({ sample, evidence }: Result): Problem[] {
  if (evidence?.kind !== 'graph' || !evidence.nearSpellings?.length) return [];
  const { truth, truthSource } = sample.labelled;
  const near = new Map(evidence.nearSpellings);
  const findings = truth.targets.flatMap(({ symbolId, expected }, at) => {
    const spelling = expected.reachable === false ? near.get(symbolId) : undefined;
    return spelling === undefined
      ? []
      : { ...misspeltTarget(at, symbolId, spelling), sampleId: truth.sampleId };
  });
  const said = new Set(sample.problems.map(({ message }) => message));
  return locate(
    truthSource,
    findings.filter(({ message }) => !said.has(message)),
  );
}

function staleProblems({ staleEntries }: Verdict, known: KnownFile): Problem[] {
  const findings = known.document.knownFailures.flatMap((entry, index): Finding[] => {
    if (!staleEntries.has(entry)) return [];
    const { sampleId, expectation } = entry;
    const message = `The known failure for ${describeSubject(expectation)} in ${quote(sampleId)} no longer happens. Its entry would excuse the fault's return.`;
    const fix = `Drop the entry with ${quote('reach-groundtruth accept')}. If the fault comes and goes, set ${quote('flaky')} to true in it.`;
    const severity = staleEntries.get(entry) ? 'error' : 'warning';
    return [{ code: 'known-failure-stale', severity, at: ['knownFailures', index], sampleId, message, fix }];
  });
  return locate(known.source, findings);
}

function runtimeEvidenceProblems(results: readonly Result[]): Problem[] {
  const [first, ...rest] = results.filter(({ outcome }) =>
    outcome?.targets.some((each) => each.unconfirmable),
  );
  if (!first) return [];
  const sampleId = nameOf(first.sample);
  const others = rest.length > 0 ? ` and ${plural(rest.length, 'other sample')} have` : ' has';
  return [
    warning({
      code: 'no-runtime-evidence',
      file: first.sample.labelled.truthSource.file,
      line: 1,
      sampleId,
      message: `${quote(sampleId)}${others} CR or CU labels but no runtime facts. Those labels hold on SR or SU, and stay out of state accuracy.`,
      fix: 'Add runtime-facts.ndjson, or label them SR or SU.',
    }),
  ];
}
