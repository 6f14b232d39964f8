import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { check, fillCache, type Checked } from '../check/pipeline.js';
import { abortedReport } from '../check/reporting/build-report.js';
import type { Observer } from '../evaluate/evaluate.js';
import type { Report } from '../model/generated/report.js';
import { asCannotRun, CannotRun, messageOf, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { reportFiles } from '../report/files.js';
import { logLine } from '../report/log-text.js';
import type { RunNotes } from '../report/headline.js';
import { progressLines } from '../report/progress.js';
import { NO_PAINT, renderTerminal } from '../report/terminal.js';
import { siteSettings, writeAbortedSite } from '../site/build.js';
import { removeSite } from '../site/files.js';
import { writeOutput } from '../workspace/outputs.js';
import { findPlace, type Place } from '../workspace/place.js';
import { openForEvent, withToken } from './checkout.js';
import { checkTag } from './comment.js';
import { pullRequestOf, refuseUnsafeEvent, type Event, type PullRequest } from './event.js';
import { PATIENCE, type Context } from './github.js';
import { withHeadLines } from './head-lines.js';
import { readInputs, readPublishing, type Publishing } from './inputs.js';
import { annotate, annotateVerdict, bestEffort, setOutputs, writeSummary } from './job-output.js';
import { unmatchedPatterns, withUnmatched } from './patterns.js';
import { postToPullRequest } from './post.js';
import { trustWorkspace } from './safe-directory.js';
import { findPullRequests, finishedRunOf, readSavedReport } from './saved-report.js';
import { checkWithSite } from './site.js';

const observer: Observer = {
  progress: progressLines(core.info),
  notice: (message) => {
    core.warning(logLine(message));
  },
};

/** Returns the exit code: 0 passed, 1 failed, 2 could not run. */
export async function run(context: Context, patience = PATIENCE): Promise<number> {
  if (process.env.GITHUB_WORKSPACE) process.chdir(process.env.GITHUB_WORKSPACE);
  const event: Event = { name: process.env.GITHUB_EVENT_NAME ?? '', payload: context.payload };
  // Its test merge is gone. One that was only closed is still checked, or an edit would turn its commit green.
  if (pullRequestOf(event)?.state === 'merged' && core.getInput('base') === '') {
    core.info('The pull request is merged, so there is nothing to check.');
    return 0;
  }
  // First of all, so that no error below leaves an old badge standing.
  if (core.getInput('site')) removeSite(core.getInput('site'));
  const publishing = readPublishing(context, patience);
  const place = findPlace(process.cwd(), core.getInput('dataset') || undefined);
  const relays = publishing.savedReport !== '' || event.name === 'workflow_run';
  if (!relays && core.getInput('shard') === '') return checkAndPublish(event, place, publishing);
  try {
    await (relays ? relayReport(event, place, publishing) : runShard(event, place, publishing));
    return 0;
  } catch (thrown) {
    annotate(abortedReport(place.dataset, asCannotRun(thrown)).problems);
    return 2;
  }
}

async function checkAndPublish(event: Event, place: Place, publishing: Publishing): Promise<number> {
  const given = (name: string): string | undefined =>
    core.getInput(name) ? resolve(core.getInput(name)) : undefined;
  const fallback = join(
    process.env.RUNNER_TEMP ?? tmpdir(),
    `reach-groundtruth-${checkTag(place.dataset, publishing.samples)}.json`,
  );
  const files = { output: given('output') ?? fallback, junit: given('junit') };
  const site = given('site');
  const save = (report: Report): void => {
    for (const [path, content] of reportFiles(report, files)) writeOutput(path, content);
  };
  let report: Report;
  let cacheUse: string | undefined;
  try {
    ({ report, cacheUse } = await runCheck(event, place, publishing, site));
    save(report);
  } catch (thrown) {
    report = abortedReport(place.dataset, asCannotRun(thrown));
    bestEffort('the report', save.bind(null, report));
    if (site !== undefined) bestEffort('the site', writeAbortedSite.bind(null, site, place, thrown));
  }
  const exitCode = report.run === 'aborted' ? 2 : report.passed ? 0 : 1;
  // Set now, so that nothing that happens while publishing can turn a red into a green.
  process.exitCode = exitCode;

  const pull = pullRequestOf(event);
  const surroundings = { ...surroundingsOf(pull, runId(), publishing), cacheUse };
  core.info(renderTerminal(report, surroundings, NO_PAINT));
  setOutputs(report, files.output);
  writeSummary(report, surroundings);
  let commented = new Set<Problem>();
  if (pull && publishing.token !== '' && (publishing.comment || publishing.reviewComments)) {
    const order = { id: runId(), attempt: Number(process.env.GITHUB_RUN_ATTEMPT ?? 1) };
    const api = publishing.connect();
    commented = await postToPullRequest(report, { api, pull, run: order, surroundings }, publishing);
  }
  annotate(report.problems, commented);
  annotateVerdict(report, commented);
  return exitCode;
}

async function runCheck(
  event: Event,
  place: Place,
  { token, serverUrl, samples: patterns }: Publishing,
  site: string | undefined,
): Promise<Checked> {
  refuseUnsafeEvent(event);
  const inputs = await readInputs(place);
  const settings = site === undefined ? inputs : siteSettings(inputs, site);
  await trustWorkspace(place);
  const repository = withToken(place, serverUrl, token);
  const unmatched = await unmatchedPatterns(patterns, place);
  const amend = (found: Checked): Checked => ({
    ...found,
    report: withUnmatched(found.report, unmatched, settings.samples),
  });
  const workspace = await openForEvent(event, repository, settings);
  const checked =
    site === undefined
      ? amend(await check(workspace, settings, observer))
      : await checkWithSite(site, workspace, event, { settings, observer }, amend);
  const { report } = checked;
  const pull = pullRequestOf(event);
  if (!pull || report.run !== 'change') return checked;
  try {
    return { ...checked, report: await withHeadLines(report, repository, pull.headSha) };
  } catch (thrown) {
    core.info(logLine(`Line numbers are those of the test merge. ${messageOf(thrown)}`));
    return checked;
  }
}

async function runShard(event: Event, place: Place, { token, serverUrl }: Publishing): Promise<void> {
  refuseUnsafeEvent(event);
  const settings = await readInputs(place);
  await trustWorkspace(place);
  const repository = withToken(place, serverUrl, token);
  annotate(await fillCache(await openForEvent(event, repository, settings), settings, observer));
  core.info('This shard is in the cache. A last run without "shard" gives the verdict.');
}

async function relayReport(event: Event, place: Place, publishing: Publishing): Promise<void> {
  if (publishing.savedReport === '') {
    const message = `On ${quote('workflow_run')} the action runs nothing, and only posts a saved report.`;
    throw new CannotRun(message, `Set ${quote('saved-report')} to the file that you downloaded.`);
  }
  const finished = finishedRunOf(event);
  const report = readSavedReport(publishing.savedReport, place.dataset, finished);
  const api = publishing.connect();
  const pulls = await findPullRequests(api, finished);
  if (pulls.length === 0) core.info('No open pull request has that commit as its head any more.');
  // One commit can be proposed to two base branches, and nothing trustworthy says which was checked.
  if (pulls.length > 1)
    core.warning('Several open pull requests have that commit as their head, so nothing is posted.');
  const [pull] = pulls;
  if (!pull || pulls.length > 1) return;
  const surroundings = surroundingsOf(pull, finished.id, publishing);
  writeSummary(report, surroundings);
  await postToPullRequest(report, { api, pull, run: finished, surroundings }, publishing);
}

function runId(): number {
  return Number(process.env.GITHUB_RUN_ID ?? 0);
}

function surroundingsOf(pull: PullRequest | undefined, run: number, { serverUrl }: Publishing): RunNotes {
  const repository = process.env.GITHUB_REPOSITORY;
  return {
    base: core.getInput('base') || (pull && `origin/${pull.baseRef}`),
    fork: pull?.fork,
    runUrl: repository && run > 0 ? `${serverUrl}/${repository}/actions/runs/${String(run)}` : undefined,
  };
}
