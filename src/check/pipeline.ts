import type { Change } from '../dataset/change.js';
import type { Sample } from '../dataset/sample.js';
import type { Observer, Result } from '../evaluate/evaluate.js';
import { failureProblems } from '../evaluate/failures.js';
import type { Report } from '../model/generated/report.js';
import { asWarning, type Problem } from '../model/problem.js';
import { plural } from '../model/text.js';
import type { Reviewed } from '../review/opinions/apply-opinions.js';
import type { Workspace } from '../workspace/open.js';
import { readUnsealed, readWorkspace, samplesOf } from '../workspace/read.js';
import { datasetRefusals } from '../workspace/refusals.js';
import type { Settings } from '../workspace/settings.js';
import { isUnrelated } from '../workspace/side.js';
import { diff, type Difference } from './diff.js';
import { evaluateSides, type SampleResults } from './evaluate-sides.js';
import { buildReport, earlyReport } from './reporting/build-report.js';
import { resultProblems } from './reporting/result-problems.js';
import { validityProblems } from './validity.js';
import { judge, type Verdict } from './verdict/judge.js';
import { withBaseOnRecord } from './verdict/record.js';
import { auditThresholds, benchThresholds, changeThresholds } from './verdict/thresholds.js';

export interface Checked {
  report: Report;
  workspace: Workspace;
  changes: readonly Change[];
  /** Head's. */
  results: readonly Result[];
  verdict?: Verdict;
  /** How many of the external analyzers' answers came from the cache, as a sentence. */
  cacheUse?: string;
}

/** By the rules of `bench`, no signature is needed, no label is withheld, and known failures count against a threshold. */
export async function check(
  workspace: Workspace,
  settings: Settings,
  observer: Observer,
  rules: 'check' | 'bench' = 'check',
  /** Gets head's samples before the required analyzers run, which then find its answers in the cache. */
  whenRead?: (samples: Sample[]) => Promise<void>,
): Promise<Checked> {
  const early = earlyReport(workspace, settings);
  if (early) return { report: early, workspace, changes: [], results: [] };

  const difference = diff(workspace, settings);
  const reviewed: Reviewed =
    rules === 'bench'
      ? { changes: await readUnsealed(workspace, difference.pairs), disagreements: [] }
      : await readWorkspace(workspace, difference.pairs);
  const { changes } = reviewed;
  await whenRead?.(samplesOf(changes));
  const samples = await evaluateSides(workspace, changes, difference, settings, observer);
  const verdict = judge(workspace, samples);
  const { figures, problems: ofBase } = withBaseOnRecord(workspace, samples);
  const partial =
    difference.unread.length > 0 ||
    changes.some((change) => change.head?.labelled && difference.analysisOf(change) === 'none');

  const { base, head } = workspace;
  const { thresholds } = settings;
  const ofRates = base
    ? changeThresholds(
        { base, head },
        figures.concat(await unread(workspace, difference, verdict)),
        verdict,
        thresholds,
      )
    : partial
      ? []
      : rules === 'bench'
        ? benchThresholds(figures, thresholds)
        : auditThresholds(figures, verdict, thresholds);
  const problems = validityProblems(workspace, changes).concat(
    reviewed.signatures?.problems ?? [],
    reviewed.disagreements,
    resultProblems(samples, verdict, head.known),
    ofBase,
    ofRates,
  );
  const report = buildReport(
    { workspace, ...reviewed, samples, figures, verdict, partial, problems },
    settings,
  );
  return {
    report,
    workspace,
    changes,
    results: samples.flatMap((each) => each.head ?? []),
    verdict,
    cacheUse: cacheUseOf(samples),
  };
}

function cacheUseOf(samples: readonly SampleResults[]): string | undefined {
  const results = new Set(samples.flatMap(({ base, head }) => [base ?? [], head ?? []].flat()));
  const answers = [...results].filter(({ analyzer, outcome }) => analyzer.external && outcome);
  const cached = answers.filter((each) => each.cached).length;
  return answers.length > 0
    ? `${String(cached)} of ${plural(answers.length, 'answer')} came from the cache`
    : undefined;
}

/** The rest of the dataset, for the thresholds. With no wrong answer found or recorded, every rate is 1 without it. */
async function unread(
  workspace: Workspace,
  difference: Difference,
  { judgements }: Verdict,
): Promise<SampleResults[]> {
  const isFlawless = [workspace.head.known.document.knownFailures, ...judgements.values()].every(
    ({ length }) => length === 0,
  );
  if (isFlawless || difference.unread.length === 0) return [];
  return (await readWorkspace(workspace, difference.unread)).changes
    .filter(({ latest }) => latest.labelled)
    .map((change) => ({ change }));
}

/** One shard's work. It gives no verdict: what failed here is run again, and judged, by the last run. */
export async function fillCache(
  workspace: Workspace,
  settings: Settings,
  observer: Observer,
): Promise<Problem[]> {
  if (datasetRefusals(workspace).length > 0 || isUnrelated(workspace)) return [];
  const difference = diff(workspace, settings);
  const { changes } = await readWorkspace(workspace, difference.pairs);
  const samples = await evaluateSides(workspace, changes, difference, settings, observer);
  return failureProblems(samples.flatMap(({ head }) => head ?? [])).map(asWarning);
}
