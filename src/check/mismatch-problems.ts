import type { Labelled } from '../dataset/sample.js';
import { locate } from '../json/positions.js';
import { describeClaim, describeLoss, describeSubject } from '../model/describe.js';
import type { Finding, JsonPath, Problem, ProblemCode } from '../model/problem.js';
import { describePath, quote } from '../model/text.js';
import type { Expectation, Outcome, TargetOutcome } from '../scoring/compare.js';
import { claimsOf, isFalselyAllowed, subjectOf } from '../scoring/subject.js';
import { pathChangeOf, readablePath } from './path-change.js';
import type { Judgement } from './verdict.js';

const FIX = `Mend the analyzer or the graph, or correct the label. If the label is right and the miss has to wait, run ${quote('reach-groundtruth accept --reason TEXT')}.`;

/** A problem on the very line of each expectation that does not hold. */
export function mismatchProblems(
  { truth, truthSource }: Labelled,
  judgements: readonly Judgement[],
  head: Outcome,
  base: Outcome | undefined,
): Problem[] {
  const positions = new Map<Expectation, number>(
    [...head.targets.entries(), ...head.gates.entries()].map(([at, each]) => [each, at]),
  );
  const [targetsNow, targetsBefore] = [targetsBySymbol(head), targetsBySymbol(base)];

  const findings = judgements.map(({ expectation, standing, excuse }): Finding => {
    const subject = subjectOf(expectation);
    const { expected, actual } = claimsOf(expectation);
    const target = targetsNow.get(subject.symbolId);
    const state = expectation.kind === 'gate' && target ? ` on the state ${target.actual.latticeState}` : '';
    const known = excuse ? ` This is a known failure: ${quote(excuse.reason)}.` : '';
    const why = target ? evidence(target, targetsBefore.get(subject.symbolId)) : '';
    return {
      code: codeOf(expectation),
      severity: standing === 'failing' ? 'error' : 'warning',
      at: placeOf(expectation, positions.get(expectation) ?? 0),
      sampleId: truth.sampleId,
      message: `For ${describeSubject(subject)}, expected ${describeClaim(expected)} but got ${describeClaim(actual)}${state}.${known}${why}`,
      fix: excuse ? 'Mend the analyzer, then delete the entry from known-failures.json.' : FIX,
    };
  });
  return locate(truthSource, findings);
}

export function targetsBySymbol(outcome: Outcome | undefined): Map<string | undefined, TargetOutcome> {
  return new Map(outcome?.targets.map((target) => [target.expected.symbolId, target]));
}

function codeOf(expectation: Expectation): ProblemCode {
  return isFalselyAllowed(expectation) ? 'false-allow' : `${expectation.kind}-mismatch`;
}

function placeOf({ kind, mismatches: [field = ''] }: Expectation, index: number): JsonPath {
  if (kind === 'target') return ['targets', index, 'expected', field];
  if (kind === 'uncertainty') return ['expectedUncertainty', field];
  return ['expectedGateDecisions', index, field === 'decision' ? 'expectedDecision' : 'expectedBlockedBy'];
}

function evidence(now: TargetOutcome, before: TargetOutcome | undefined): string {
  const change = pathChangeOf(now.actual, before?.actual);
  if (change?.kind === 'lost')
    return ` Cause: ${describeLoss(change)}.\nPath at base: ${describePath(change.path)}`;
  const path = readablePath(now.actual);
  if (path) return `\nPath found: ${describePath(path)}`;
  return now.actual.staticState === 'SR' ? '' : ' No path was found.';
}
