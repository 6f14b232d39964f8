import type { Labelled } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import type { TargetAnswer } from '../model/analysis.js';
import { groupBy, itemAt } from '../model/collections.js';
import type { KnownFailure } from '../model/generated/known-failures.js';
import type { GateReport, SampleReport } from '../model/generated/report.js';
import {
  statusOfStanding,
  worseFirst,
  type CallPath,
  type SiteClaim,
  type SiteGate,
  type SiteTarget,
} from '../model/site.js';
import { bareName, readableName } from '../model/text.js';
import type { ToolAnswers } from './tool-answers.js';

/** What is known of a sample beside its labels. */
export interface Findings {
  reported: SampleReport;
  audited?: Result;
  compared: readonly Result[];
  known: readonly KnownFailure[];
  answers: ToolAnswers;
}

/** A sample's targets, worst first. */
export function siteTargets(labelled: Labelled, findings: Findings): SiteTarget[] {
  const { reported, known, answers } = findings;
  const results = new Map(reported.targets.map((target) => [target.symbolId, target]));
  const gatesOf = groupBy(reported.gates, ({ targetSymbol }) => targetSymbol);
  const ofAnalyzer = known.filter(({ analyzer = reported.analyzer }) => analyzer === reported.analyzer);
  const knownOf = groupBy(ofAnalyzer, ({ expectation }) => expectation.symbolId);
  const pathsAt = callPaths(labelled, findings);
  return labelled.truth.targets
    .map((target, at): SiteTarget => {
      const { symbolId, purl, reasoning, expected } = target;
      const result = results.get(symbolId);
      const gates = gatesOf.get(symbolId) ?? [];
      const statuses = result ? [result, ...gates].map(({ standing }) => statusOfStanding(standing)) : [];
      const excuses = statuses.includes('known') ? knownOf.get(symbolId) : undefined;
      return {
        symbolId,
        name: readableName(target),
        purl,
        ...itemAt(answers.targets, at),
        status: statuses.sort(worseFirst)[0] ?? 'unscored',
        reasoning,
        label: claimOf(expected),
        answer: result && { ...claimOf(result.actual), own: result.ownAnswer },
        paths: pathsAt(at),
        hits: labelled.facts?.get(symbolId)?.hits,
        excuses: excuses && [...new Set(excuses.map(({ reason }) => reason))],
        gates: gates.map(siteGate),
      };
    })
    .sort((a, b) => worseFirst(a.status, b.status));
}

/** The audited analyzer's path and the label's. A reachable target with neither gets the first that anything else has. */
function callPaths(
  { truth, committed }: Labelled,
  { audited, compared }: Findings,
): (at: number) => CallPath[] {
  const displays = new Map(
    [...truth.entryPoints, ...truth.targets].map((each) => [each.symbolId, each.display]),
  );
  const pathOf = (
    from: CallPath['from'],
    source?: Partial<Pick<TargetAnswer, 'path' | 'pathNames'>>,
  ): CallPath[] => {
    const names = source?.path?.map(
      (id, step) => displays.get(id) ?? source.pathNames?.[step] ?? bareName(id),
    );
    return names ? [{ from, names }] : [];
  };
  return (at) => {
    const { expected } = itemAt(truth.targets, at);
    const answer = audited?.answer?.targets[at];
    const isSame = JSON.stringify(expected.path) === JSON.stringify(answer?.path);
    const paths = [...pathOf('audit', answer), ...(isSame ? [] : pathOf('label', expected))];
    if (paths.length > 0 || expected.reachable !== true) return paths;
    return [
      ...pathOf('graph', committed?.targets[at]),
      ...compared.flatMap((result, position) => pathOf(position, result.answer?.targets[at])),
    ].slice(0, 1);
  };
}

function claimOf({ latticeState, reachable, confidence }: SiteClaim): SiteClaim {
  return { latticeState, reachable, confidence };
}

function siteGate(gate: GateReport): SiteGate {
  const {
    vulnId,
    requestedStatus,
    expectedDecision,
    actualDecision,
    expectedBlockedBy,
    blockedBy,
    standing,
  } = gate;
  const wrong = standing === 'holds' ? undefined : { actualDecision, expectedBlockedBy, blockedBy, standing };
  return { vulnId, requestedStatus, expectedDecision, wrong };
}
