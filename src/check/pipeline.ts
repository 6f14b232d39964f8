import type { Change } from '../dataset/change.js';
import type { Observer, Result } from '../evaluate/evaluate.js';
import { failureProblems } from '../evaluate/failures.js';
import type { Report } from '../model/generated/report.js';
import { asWarning, type Problem } from '../model/problem.js';
import type { Reviewed } from '../review/opinions/apply-opinions.js';
import type { Workspace } from '../workspace/open.js';
import { readUnsealed, readWorkspace } from '../workspace/read.js';
import { datasetRefusals } from '../workspace/refusals.js';
import type { Settings } from '../workspace/settings.js';
import { isUnrelated } from '../workspace/side.js';
import { diff } from './diff.js';
import { evaluateSides } from './evaluate-sides.js';
import { buildReport, earlyReport } from './reporting/build-report.js';
import { validityProblems } from './validity.js';
import { judge, type Verdict } from './verdict/judge.js';

export interface Checked {
  report: Report;
  workspace: Workspace;
  changes: readonly Change[];
  /** Head's. */
  results: readonly Result[];
  verdict?: Verdict;
}

/** `signed` asks for signatures. `bench` asks for none, and lets no known failure count towards a threshold. */
export async function check(
  workspace: Workspace,
  settings: Settings,
  observer: Observer,
  { signed = true, bench = false } = {},
): Promise<Checked> {
  const early = earlyReport(workspace, settings);
  if (early) return { report: early, workspace, changes: [], results: [] };

  const difference = diff(workspace, settings);
  const reviewed: Reviewed = bench
    ? { changes: await readUnsealed(workspace, difference.pairs), disagreements: [] }
    : await readWorkspace(workspace, difference.pairs);
  const { changes } = reviewed;
  const invalid = validityProblems(workspace, changes);
  const { base, head } = await evaluateSides(workspace, changes, difference, settings, observer);
  const verdict = judge(base, head);
  const signatures = signed ? reviewed.signatures : undefined;
  const report = buildReport(
    { workspace, difference, ...reviewed, signatures, invalid, verdict },
    settings,
    bench,
  );
  return { report, workspace, changes, results: head.results, verdict };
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
  const { base, head } = await evaluateSides(workspace, changes, difference, settings, observer);
  return failureProblems(head.results, base?.results).map(asWarning);
}
