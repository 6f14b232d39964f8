import { basename } from 'node:path';
import { check, type Checked } from '../check/pipeline.js';
import { abortedReport } from '../check/reporting/build-report.js';
import type { Result } from '../evaluate/evaluate.js';
import { asCannotRun } from '../model/problem.js';
import type { SiteData, Study } from '../model/site.js';
import { runEveryAnalyzer } from '../study/compare.js';
import { originOf } from '../study/origin.js';
import type { Workspace } from '../workspace/open.js';
import type { Place } from '../workspace/place.js';
import { samplesOf } from '../workspace/read.js';
import type { Settings } from '../workspace/settings.js';
import { siteFiles, writeSite } from './files.js';
import { siteSamples } from './samples.js';
import { attempt, runStudies, type StudyOptions } from './studies.js';
import { summaryOf } from './summary.js';

/** The settings for an audit that a site will show. */
export function siteSettings(settings: Settings, folder: string): Settings {
  return { ...settings, otherOutputs: siteFiles(folder), reusesAnswers: true };
}

/** Audits the dataset, runs the studies, and writes the page and the badge. `amend` adds the caller's own problems. */
export async function buildSite(
  folder: string,
  workspace: Workspace,
  options: StudyOptions,
  amend = (audit: Checked): Checked => audit,
): Promise<Checked> {
  const { place, head, cache } = workspace;
  const { settings, observer } = options;
  const origin = await originOf(place, settings);
  // All tools run together, so that each program is prepared once. The audit finds its answers in the cache.
  let results = { result: [] } as Study<Result[]>;
  const found = await check(workspace, settings, observer, 'check', async (samples) => {
    results = await attempt(runEveryAnalyzer(head, samples, { jobs: settings.jobs, cache, observer }));
  });
  const audit = amend(found);
  writeSite(folder, {
    ...titleOf(place),
    origin,
    summary: summaryOf(audit.report, audit.results),
    samples: siteSamples(audit, 'result' in results ? results.result : []),
    studies: await runStudies({ workspace, origin, samples: samplesOf(audit.changes), results }, options),
  });
  return audit;
}

export function writeAbortedSite(folder: string, place: Pick<Place, 'root'>, thrown: unknown): void {
  const summary = summaryOf(abortedReport('.', asCannotRun(thrown)), []);
  writeSite(folder, { ...titleOf(place), summary, samples: [] });
}

function titleOf({ root }: Pick<Place, 'root'>): Pick<SiteData, 'name' | 'builtAt'> {
  return { name: basename(root), builtAt: new Date().toISOString() };
}
