import type { Observer, Result } from '../evaluate/evaluate.js';
import type { Report } from '../model/generated/report.js';
import { asWarning, type Problem } from '../model/problem.js';
import { diff, isUnrelated } from './changes/diff.js';
import { loadChanges, type Change } from './changes/load.js';
import { datasetRefusals, validityProblems } from './changes/validity.js';
import { evaluateSides } from './evaluate-sides.js';
import { applyOpinions } from './opinions/apply-opinions.js';
import { buildReport, earlyReport } from './reporting/build-report.js';
import { failureProblems } from './reporting/result-problems.js';
import type { Settings } from './settings.js';
import { openSides, type Sides } from './sides.js';
import { reviewSignatures } from './signatures/signature-rules.js';
import type { Sources } from './sources.js';
import { judge, type Verdict } from './verdict/judge.js';

export interface Checked {
  report: Report;
  sides: Sides;
  changes: readonly Change[];
  /** Head's. */
  results: readonly Result[];
  verdict?: Verdict;
}

/** `signed` asks for signatures; `strict` lets no known failure count towards a threshold. */
export async function check(
  sources: Sources,
  settings: Settings,
  observer: Observer,
  { signed = true, strict = false } = {},
): Promise<Checked> {
  const sides = await openSides(sources, settings);
  const early = earlyReport(sides, settings);
  if (early) return { report: early, sides, changes: [], results: [] };

  const difference = diff(sides, settings);
  const loaded = await loadChanges(sides, difference);
  // Settled before any analyzer runs, since its code could rewrite the files.
  const signatures = signed ? await reviewSignatures(sides, loaded) : undefined;
  const reviewed = applyOpinions(loaded, signatures);
  const { changes } = reviewed;
  const invalid = validityProblems(sides, changes);
  const { base, head } = await evaluateSides(sides, changes, settings, observer);
  const verdict = judge(base, head);
  const report = buildReport({ sides, difference, ...reviewed, invalid, verdict }, settings, strict);
  return { report, sides, changes, results: head.results, verdict };
}

/** One shard's work. It gives no verdict: what failed here is run again, and judged, by the last run. */
export async function fillCache(
  sources: Sources,
  settings: Settings,
  observer: Observer,
): Promise<Problem[]> {
  const sides = await openSides(sources, settings);
  if (datasetRefusals(sides).length > 0 || isUnrelated(sides)) return [];
  const loaded = await loadChanges(sides, diff(sides, settings));
  // An analyzer's log could give a withheld sample's answer away.
  const { changes } = applyOpinions(loaded, await reviewSignatures(sides, loaded));
  const { base, head } = await evaluateSides(sides, changes, settings, observer);
  return failureProblems(head.results, base?.results).map(asWarning);
}
