import { basename } from 'node:path';
import type { Checked } from '../check/pipeline.js';
import { abortedReport } from '../check/reporting/build-report.js';
import { resolveCommit } from '../git/history.js';
import { asCannotRun } from '../model/problem.js';
import type { Origin } from '../model/site.js';
import type { Place } from '../workspace/place.js';
import type { Settings } from '../workspace/settings.js';
import { siteFiles, writeSite } from './files.js';
import { siteSamples } from './samples.js';
import { runStudies, type StudyOptions } from './studies.js';
import { summaryOf } from './summary.js';

/** The settings for an audit that a site will show. */
export function siteSettings(settings: Settings, folder: string): Settings {
  return { ...settings, otherOutputs: siteFiles(folder), reusesAnswers: true };
}

/** Runs the studies on an audited dataset, and writes the page and the badge. */
export async function buildSite(folder: string, audit: Checked, options: StudyOptions): Promise<void> {
  const { place } = options;
  const samples = siteSamples(audit);
  writeSite(folder, {
    origin: { ...originOf(place), commit: place.inGit ? await resolveCommit(place, 'HEAD') : undefined },
    summary: summaryOf(audit.report, samples),
    samples,
    ...(await runStudies(audit, options)),
  });
}

/** An earlier green page and badge must not stay behind and be read as this run's. */
export function writeAbortedSite(folder: string, place: Place, thrown: unknown): void {
  const study = {
    missing: {
      message: 'The audit could not run.',
      fix: 'Fix the error at the top, and build the page again.',
    },
  };
  writeSite(folder, {
    origin: originOf(place),
    summary: summaryOf(abortedReport(place.dataset, asCannotRun(thrown)), []),
    samples: [],
    trend: study,
    comparison: study,
    agreement: study,
    strength: study,
  });
}

function originOf({ root, dataset }: Place): Origin {
  return { name: basename(root), dataset, builtAt: new Date().toISOString() };
}
