import type { Change } from '../../dataset/change.js';
import { reportMetrics } from '../../evaluate/deltas.js';
import { concatenated } from '../../model/collections.js';
import { describeClaim, describeSubject } from '../../model/describe.js';
import type { Report } from '../../model/generated/report.js';
import { worstFirst } from '../../model/problem-order.js';
import { error, isError, type CannotRun, type Problem } from '../../model/problem.js';
import { compareText } from '../../model/text.js';
import { isFalseAllow } from '../../reach/gates.js';
import type { Reviewed } from '../../review/opinions/apply-opinions.js';
import type { Workspace } from '../../workspace/open.js';
import { datasetRefusals } from '../../workspace/refusals.js';
import type { Settings } from '../../workspace/settings.js';
import { isUnrelated } from '../../workspace/side.js';
import { scopeOf } from '../diff.js';
import type { SampleResults } from '../evaluate-sides.js';
import type { Verdict } from '../verdict/judge.js';
import { labelChanges } from './label-changes.js';
import { sampleReport } from './sample-report.js';

type Heading = Pick<Report, 'run' | 'scope' | 'dataset'>;

/** What the steps of a check have found. */
interface Steps extends Reviewed {
  workspace: Workspace;
  samples: readonly SampleResults[];
  /** The same, with base's record where that stands in for its run. */
  figures: readonly SampleResults[];
  verdict: Verdict;
  partial: boolean;
  problems: Problem[];
}

function headingOf(workspace: Workspace, settings: Settings): Heading {
  return {
    run: workspace.base ? 'change' : 'audit',
    scope: scopeOf(workspace, settings),
    dataset: workspace.head.dataset.snapshot.dataset,
  };
}

/** The report of a run that scored nothing. */
function bareReport({ run, scope, dataset }: Heading, problems: readonly Problem[]): Report {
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

/** The report of a dataset that cannot be checked, or of a change that has nothing to do with it. */
export function earlyReport(workspace: Workspace, settings: Settings): Report | undefined {
  const refusals = datasetRefusals(workspace);
  if (refusals.length > 0) return bareReport(headingOf(workspace, settings), refusals);
  return isUnrelated(workspace)
    ? bareReport({ ...headingOf(workspace, settings), run: 'unrelated' }, [])
    : undefined;
}

export function buildReport(steps: Steps, settings: Settings): Report {
  const { workspace, changes, signatures, figures, verdict, partial, problems } = steps;
  const signersOf = (change: Change): string[] => signatures?.signers.get(change) ?? [];
  const resultsOf = new Map(steps.samples.map((each) => [each.change, each]));
  const samples = changes.map((change) => {
    const results = resultsOf.get(change);
    return sampleReport(
      change,
      signersOf(change),
      results,
      results?.head && verdict.judgements.get(results.head),
    );
  });
  const withheldIds = new Set(samples.filter(({ withheld }) => withheld).map(({ sampleId }) => sampleId));
  const newEntries = verdict.newEntries.filter(({ sampleId }) => !withheldIds.has(sampleId));
  const results = steps.samples.flatMap(({ head }) => head ?? []);
  const versions = new Map(
    results.flatMap(({ analyzer, version }) =>
      version === undefined ? [] : [[analyzer.name, version] as const],
    ),
  );
  const answered = results.filter(({ outcome }) => outcome).length;
  return {
    ...bareReport(headingOf(workspace, settings), problems),
    partial,
    analyzers: [...new Set(samples.map(({ analyzer }) => analyzer))]
      .filter((name) => name !== undefined)
      .sort(compareText),
    versions:
      versions.size > 0 ? [...versions].map(([analyzer, version]) => ({ analyzer, version })) : undefined,
    answered: answered < results.length ? { samples: answered, of: results.length } : undefined,
    metrics: reportMetrics(figures, workspace.base !== undefined),
    signaturesNeeded: signatures?.needs ?? [],
    newKnownFailures: newEntries.map(({ sampleId, expectation, expected, actual, reason }) => ({
      sampleId,
      expectation: describeSubject(expectation),
      actual: describeClaim(actual),
      reason,
      falseAllow: isFalseAllow(expected.decision ?? 'allow', actual.decision ?? 'block'),
    })),
    labelChanges: concatenated(changes, (each) => labelChanges(each, signersOf(each))),
    samples,
  };
}
