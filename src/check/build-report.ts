import { concatenated } from '../model/collections.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import type { Report } from '../model/generated/report.js';
import { worstFirst } from '../model/problem-order.js';
import { error, isError, type CannotRun, type Problem } from '../model/problem.js';
import { compareText } from '../model/text.js';
import { isFalseAllow } from '../reach/gates.js';
import type { Case } from './cases.js';
import { reportMetrics, unchangedMetrics } from './deltas.js';
import { labelChanges } from './label-changes.js';
import type { Plan } from './plan.js';
import { sampleReport } from './sample-report.js';
import type { Scored } from './score.js';
import type { Thresholds } from './settings.js';
import type { SignatureReview } from './signature-rules.js';
import { thresholdProblems } from './thresholds.js';

export type Heading = Pick<Report, 'run' | 'scope' | 'dataset'>;

interface Results {
  plan: Plan;
  cases: readonly Case[];
  signatures?: SignatureReview;
  scored: Scored;
  problems: Problem[];
}

/** The report of a run that scored nothing. */
export function bareReport({ run, scope, dataset }: Heading, problems: readonly Problem[]): Report {
  return {
    schema: 'reach-groundtruth-report-v1',
    passed: !problems.some(isError),
    scope,
    run,
    dataset,
    partial: false,
    analyzers: [],
    metrics: reportMetrics([], false),
    problems: worstFirst(problems),
    signaturesNeeded: [],
    newKnownFailures: [],
    labelChanges: [],
    samples: [],
  };
}

export function abortedReport(dataset: string, { message, fix }: CannotRun): Report {
  return bareReport({ run: 'aborted', scope: 'dataset', dataset }, [
    error({ code: 'cannot-run', message, fix }),
  ]);
}

export function buildReport(heading: Heading, results: Results, thresholds: Thresholds): Report {
  const { plan, cases, signatures, scored, problems } = results;
  const hasBase = heading.run === 'change';
  const metrics = reportMetrics(cases, hasBase);
  const partial = plan.skipsSamples || cases.some(({ analyzed, head }) => !analyzed && head?.sample.labelled);
  const belowThreshold = partial
    ? []
    : thresholdProblems(metrics.head, thresholds, hasBase ? unchangedMetrics(cases) : undefined);
  const signersOf = (each: Case): string[] => signatures?.signers.get(each) ?? [];
  const samples = cases.map((each) => sampleReport(each, signersOf(each), scored.judgements.get(each)));
  return {
    ...bareReport(heading, [
      ...problems,
      ...(signatures?.problems ?? []),
      ...scored.problems,
      ...belowThreshold,
    ]),
    partial,
    analyzers: [...new Set(samples.map(({ analyzer }) => analyzer))]
      .filter((name) => name !== undefined)
      .sort(compareText),
    metrics,
    signaturesNeeded: signatures?.needs ?? [],
    newKnownFailures: scored.newEntries.map(({ sampleId, expectation, expected, actual, reason }) => ({
      sampleId,
      expectation: describeSubject(expectation),
      actual: describeClaim(actual),
      reason,
      falseAllow: isFalseAllow(expected.decision ?? 'allow', actual.decision ?? 'block'),
    })),
    labelChanges: concatenated(cases, (each) => labelChanges(each, signersOf(each))),
    samples,
  };
}
