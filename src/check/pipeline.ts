import type { Report } from '../model/generated/report.js';
import { asWarning, type Problem } from '../model/problem.js';
import { bareReport, buildReport, type Heading } from './build-report.js';
import { loadCases } from './cases.js';
import { isUnrelated } from './differences.js';
import type { KnownFile } from './known-failures.js';
import { planRun, scopeOf } from './plan.js';
import { analyzerProblems, runAnalyzers, type Observer } from './run-analyzers.js';
import { scoreCases, type Scored } from './score.js';
import type { Settings } from './settings.js';
import { openSides } from './sides.js';
import { reviewSignatures } from './signature-rules.js';
import type { Sources } from './sources.js';
import { datasetRefusals, validityProblems } from './validity.js';

export interface Checked {
  report: Report;
  known: KnownFile;
  scored?: Scored;
}

/** Find changes, validate, check signatures, analyze base and head, score, report. */
export async function check(
  sources: Sources,
  settings: Settings,
  observer: Observer,
  { signed = true } = {},
): Promise<Checked> {
  const sides = await openSides(sources, settings);
  const { known } = sides.head;
  const heading: Heading = {
    run: sides.base ? 'change' : 'audit',
    scope: scopeOf(sides, settings),
    dataset: sources.place.dataset,
  };
  const refusals = datasetRefusals(sides);
  if (refusals.length > 0) return { report: bareReport(heading, refusals), known };
  if (isUnrelated(sides)) return { report: bareReport({ ...heading, run: 'unrelated' }, []), known };

  const plan = planRun(sides, settings);
  const cases = await loadCases(
    sides,
    plan,
    signed || sides.base !== undefined || settings.cacheDir !== undefined,
  );
  const invalid = validityProblems(sides, cases);
  // Settled before any of head's code runs, since that code could rewrite the files.
  const signatures = signed ? await reviewSignatures(sides, cases) : undefined;
  await runAnalyzers(sides, cases, settings, observer);
  const scored = scoreCases(sides, cases);
  const problems = invalid.concat(analyzerProblems(cases));
  return {
    report: buildReport(heading, { plan, cases, signatures, scored, problems }, settings.thresholds),
    known,
    scored,
  };
}

/** One shard's work. It gives no verdict: what failed here is run again, and judged, by the last run. */
export async function fillCache(
  sources: Sources,
  settings: Settings,
  observer: Observer,
): Promise<Problem[]> {
  const sides = await openSides(sources, settings);
  if (datasetRefusals(sides).length > 0 || isUnrelated(sides)) return [];
  const cases = await loadCases(sides, planRun(sides, settings), true);
  await runAnalyzers(sides, cases, settings, observer);
  return analyzerProblems(cases).map(asWarning);
}
