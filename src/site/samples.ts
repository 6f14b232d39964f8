import type { Checked } from '../check/pipeline.js';
import type { Labelled } from '../dataset/sample.js';
import type { Answer } from '../model/analysis.js';
import { groupBy } from '../model/collections.js';
import type { Target } from '../model/generated/ground-truth.js';
import type { KnownFailure } from '../model/generated/known-failures.js';
import type { GateReport, Problem, SampleReport, TargetReport } from '../model/generated/report.js';
import { prefixOf } from '../model/layout.js';
import { isError } from '../model/problem.js';
import {
  STATUSES,
  statusOfStanding,
  worseFirst,
  type Claim,
  type SiteGate,
  type SiteSample,
  type SiteTarget,
  type Status,
} from '../model/site.js';
import { bareName, readableName } from '../model/text.js';
import { splitMessage } from '../report/problem-list.js';

/** What the report leaves out of a valid sample: its words, and the names along its paths. */
interface Details {
  labelled: Labelled;
  answer?: Answer;
}

/** The report's samples as the page shows them, worst first. */
export function siteSamples({ report, workspace, changes, results }: Checked): SiteSample[] {
  const loaded = new Map(changes.map(({ latest }) => [latest.folder.path, latest]));
  const answers = new Map(results.map(({ sample, answer }) => [sample.folder.path, answer]));
  const problemsOf = groupBy(report.problems.map(withoutLog), ({ sampleId }) => sampleId);
  const knownOf = groupBy(workspace.head.known.document.knownFailures, ({ sampleId }) => sampleId);
  return report.samples
    .map((sample): SiteSample => {
      const { sampleId: id, signers, analyzer, uncertainty, witnesses } = sample;
      const own = loaded.get(sample.path);
      const labelled = own?.labelled;
      const { manifest, truth } = labelled ?? {};
      const problems = problemsOf.get(id) ?? [];
      const targets = labelled
        ? siteTargets(sample, { labelled, answer: answers.get(sample.path) }, knownOf.get(id) ?? [])
        : [];
      return {
        id,
        folder: sample.path.slice(prefixOf(report.dataset).length) || '.',
        status: sampleStatus(sample, targets, problems),
        language: own?.language,
        description: manifest?.description,
        category: manifest?.category,
        kind: manifest?.subcategory,
        vulnerabilities:
          manifest?.vulnerabilities.flatMap(({ vulnId, aliases = [] }) => [vulnId, ...aliases]) ?? [],
        entryPoints: truth?.entryPoints.filter(({ phase }) => phase !== 'test').map(readableName) ?? [],
        signers,
        analyzer,
        uncertainty,
        witnesses: witnesses && {
          ...witnesses,
          missed: witnesses.missed.map((symbolId) =>
            readableName({ symbolId, ...labelled?.facts?.get(symbolId) }),
          ),
        },
        targets,
        problems,
      };
    })
    .sort(worseFirst);
}

/** An analyzer's log may show anything of the machine that it ran on, and the page is made to be published. */
export function withoutLog(problem: Problem): Problem {
  return problem.code === 'analyzer' ? { ...problem, message: splitMessage(problem)[0] } : problem;
}

function worstOf(statuses: readonly Status[]): Status {
  return STATUSES.find((status) => statuses.includes(status)) ?? 'correct';
}

function sampleStatus(sample: SampleReport, targets: SiteTarget[], problems: readonly Problem[]): Status {
  if (sample.withheld) return 'waiting';
  const statuses = targets.filter(({ answer }) => answer).map(({ status }) => status);
  if (statuses.length === 0) statuses.push('unscored');
  if (sample.uncertainty) statuses.push(statusOfStanding(sample.uncertainty.standing));
  if (problems.some(isError)) statuses.push('error');
  return worstOf(statuses);
}

function siteTargets(sample: SampleReport, details: Details, known: readonly KnownFailure[]): SiteTarget[] {
  const { truth, facts } = details.labelled;
  const reported = new Map(sample.targets.map((target) => [target.symbolId, target]));
  const gatesOf = groupBy(sample.gates, ({ targetSymbol }) => targetSymbol);
  const ofAnalyzer = known.filter(({ analyzer = sample.analyzer }) => analyzer === sample.analyzer);
  const knownOf = groupBy(ofAnalyzer, ({ expectation }) => expectation.symbolId);
  const names = namesIn(details);
  const named = (path: string[] | null | undefined): string[] | undefined =>
    path?.map((symbol) => names.get(symbol) ?? bareName(symbol));
  return truth.targets
    .map((target): SiteTarget => {
      const { symbolId, purl, reasoning, expected } = target;
      const result = reported.get(symbolId);
      const gates = (gatesOf.get(symbolId) ?? []).map(siteGate);
      const statuses = result ? [result, ...gates].map(({ standing }) => statusOfStanding(standing)) : [];
      const excuses = statuses.includes('known') ? knownOf.get(symbolId)?.map(({ reason }) => reason) : [];
      return {
        symbolId,
        name: readableName(target),
        purl,
        status: result ? worstOf(statuses) : 'unscored',
        reasoning,
        label: claimOf(expected),
        answer: result && { ...claimOf(result.actual), standing: result.standing, own: result.ownAnswer },
        path: named(result?.actual.path),
        labelledPath: hasSamePath(target, result) ? undefined : named(expected.path),
        hits: facts?.get(symbolId)?.hits,
        excuses: [...new Set(excuses)],
        gates,
      };
    })
    .sort(worseFirst);
}

/** The display name of each symbol that has one. The labels' names win over the graph's. */
function namesIn({ labelled: { truth }, answer }: Details): Map<string, string> {
  const onPaths = (answer?.targets ?? []).flatMap(
    ({ path, pathNames }) => path?.map((symbolId, at) => ({ symbolId, display: pathNames?.[at] })) ?? [],
  );
  const symbols = [...onPaths, ...truth.entryPoints, ...truth.targets];
  return new Map(symbols.flatMap(({ symbolId, display }) => (display ? [[symbolId, display]] : [])));
}

function hasSamePath({ expected }: Target, result: TargetReport | undefined): boolean {
  return JSON.stringify(expected.path) === JSON.stringify(result?.actual.path);
}

function claimOf({ latticeState, reachable, confidence }: Claim): Claim {
  return { latticeState, reachable, confidence };
}

function siteGate(gate: GateReport): SiteGate {
  const { vulnId, requestedStatus, expectedDecision, actualDecision, standing } = gate;
  // Which gate blocked is worth its bytes only where that is what went wrong.
  const blockers = gate.holds ? {} : { expectedBlockedBy: gate.expectedBlockedBy, blockedBy: gate.blockedBy };
  return { vulnId, requestedStatus, expectedDecision, actualDecision, standing, ...blockers };
}
