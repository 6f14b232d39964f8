import type { Result } from '../../evaluate/evaluate.js';
import type { ResultPair } from '../../evaluate/pairs.js';
import { locate } from '../../json/positions.js';
import { groupBy } from '../../model/collections.js';
import { describeClaim, describeLoss, describeReason, describeSubject } from '../../model/describe.js';
import type { PathChange } from '../../model/generated/report.js';
import type { Finding, JsonPath, Problem, ProblemCode } from '../../model/problem.js';
import { describePath, quote } from '../../model/text.js';
import { vulnerabilitiesOf } from '../../model/vulnerabilities.js';
import { holds, targetsBySymbol, type Expectation, type TargetOutcome } from '../../scoring/compare.js';
import { claimsOf, isFalselyAllowed, subjectOf } from '../../scoring/subject.js';
import type { Judgement } from '../verdict/judge.js';
import { pathChanges, readablePath } from './path-change.js';

const FIX = `Fix the analyzer or the graph, or correct the label. If the label is right and the miss has to wait, run ${quote('reach-groundtruth accept --reason TEXT')}.`;

/** A problem on the very line of each wrong answer's label. */
export function mismatchProblems(pair: ResultPair, judgements: readonly Judgement[] = []): Problem[] {
  const { head } = pair;
  if (!head?.outcome || judgements.length === 0) return [];
  const { truth, truthSource, request } = head.sample.labelled;
  const positions = new Map<object, number>(
    [...truth.targets.entries(), ...(truth.expectedGateDecisions ?? []).entries()].map(([at, each]) => [
      each,
      at,
    ]),
  );
  const [targetsNow, pathChangeOf, hintAt] = [
    targetsBySymbol(head.outcome),
    pathChanges(pair),
    settingHints(head),
  ];

  const vulnIdsOf = groupBy(
    vulnerabilitiesOf(request).flatMap(({ vulnId, targets }) => targets.map((at) => ({ vulnId, at }))),
    ({ at }) => at,
  );

  const findings = judgements.map(({ expectation, standing, excuse }): Finding => {
    const subject = subjectOf(expectation);
    const { expected, actual } = claimsOf(expectation);
    const target = targetsNow.get(subject.symbolId);
    const state = expectation.kind === 'gate' && target ? ` on the state ${target.actual.latticeState}` : '';
    const known = excuse ? ` This is a known failure: ${describeReason(excuse.reason)}` : '';
    const hidden = holds(expectation) ? ' Only runtime facts make the label hold.' : '';
    const ids =
      expectation.kind === 'target' ? (vulnIdsOf.get(positions.get(expectation.expected) ?? -1) ?? []) : [];
    const advisories =
      ids.length > 0 ? ` It is a function of ${ids.map(({ vulnId }) => quote(vulnId)).join(', ')}.` : '';
    const why = target ? evidence(target, pathChangeOf(target)) : '';
    return {
      code: codeOf(expectation),
      severity: standing === 'failing' ? 'error' : 'warning',
      at: placeOf(expectation, positions.get(expectation.expected) ?? 0),
      sampleId: truth.sampleId,
      message: `For ${describeSubject(subject, target?.expected.display)}, expected ${describeClaim(expected)} but got ${describeClaim(actual)}${state}.${advisories}${hidden}${known}${why}`,
      fix: excuse
        ? `Fix the analyzer, then drop the entry with ${quote('reach-groundtruth accept')}.`
        : hintAt(positions.get(target?.expected ?? {}) ?? -1) + FIX,
    };
  });
  return locate(truthSource, findings);
}

/** Names the setting that would explain a target's mismatch, where the graph points to one. */
function settingHints({ sample, analyzer, evidence }: Result): (position: number) => string {
  const found = evidence?.kind === 'graph' ? evidence.targets : [];
  const labels = sample.labelled.truth.targets.map(({ expected }) => expected.reachable);
  const holdsDeadCode = found.some(({ inGraph }, at) => inGraph && labels[at] === false);
  const place = analyzer.external ? 'analyzers.json' : 'the graph';
  return (at) => {
    if (found[at]?.staticState === 'U' && labels[at] === false)
      return `If the tool leaves out what it finds unreachable, set omitsUnreachable in ${place}. `;
    return found[at]?.staticState === 'SU' && found[at].inGraph && labels[at] === true && !holdsDeadCode
      ? `If the graph holds only what the tool reaches, as that of Go's RTA does, set onlyReachable in ${place}. `
      : '';
  };
}

function codeOf(expectation: Expectation): ProblemCode {
  return isFalselyAllowed(expectation) ? 'false-allow' : `${expectation.kind}-mismatch`;
}

function placeOf({ kind, mismatches: [field = 'reachable'] }: Expectation, index: number): JsonPath {
  if (kind === 'target') return ['targets', index, 'expected', field];
  if (kind === 'uncertainty') return ['expectedUncertainty', field];
  return ['expectedGateDecisions', index, field === 'decision' ? 'expectedDecision' : 'expectedBlockedBy'];
}

function evidence(now: TargetOutcome, change: PathChange | undefined): string {
  if (change?.kind === 'lost')
    return ` Cause: ${describeLoss(change)}.\nPath at base: ${describePath(change.path)}`;
  const path = readablePath(now.actual);
  if (path) return `\nPath found: ${describePath(path)}`;
  return now.actual.staticState === 'SR' ? '' : ' No path was found.';
}
