import { lstatSync } from 'node:fs';
import definition from '../../schema/report.schema.json';
import { fieldOf, readToolJson, textFieldOf } from '../json/read.js';
import { Schema } from '../json/schema.js';
import type { Report } from '../model/generated/report.js';
import { LIMITS } from '../model/limits.js';
import { worstFirst } from '../model/problem-order.js';
import { CannotRun, isError } from '../model/problem.js';
import { quote } from '../model/text.js';
import { readLimited } from '../system/read-limited.js';
import type { RunOrder } from './comment.js';
import { readPullRequest, type Event, type PullRequest } from './event.js';
import type { Api } from './github.js';

export interface FinishedRun extends RunOrder {
  headSha: string;
  headRepository?: string;
  conclusion?: string;
}

const schema = new Schema<Report>(definition);

export function finishedRunOf({ name, payload }: Event): FinishedRun {
  const run = fieldOf(payload, 'workflow_run');
  const headSha = textFieldOf(run, 'head_sha');
  if (name !== 'workflow_run' || headSha === undefined) {
    throw new CannotRun(
      `${quote('saved-report')} is for the ${quote('workflow_run')} event.`,
      'Leave it out here.',
    );
  }
  return {
    id: Number(fieldOf(run, 'id') ?? 0),
    attempt: Number(fieldOf(run, 'run_attempt') ?? 1),
    headSha,
    headRepository: textFieldOf(fieldOf(run, 'head_repository'), 'full_name'),
    conclusion: textFieldOf(run, 'conclusion'),
  };
}

/** A fork wrote this file. It is only data, and must agree with what GitHub says of the run. */
export function readSavedReport(path: string, dataset: string, run: FinishedRun): Report {
  const refuse = (why: string, fix = 'Run the check again.'): CannotRun =>
    new CannotRun(`The saved report ${quote(path)} ${why}`, fix);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw refuse('is not there.', 'Upload the report in the check, and download it before this step.');
  }
  const { value: report, problems } = readToolJson(path, readLimited(path, LIMITS.toolOutputBytes), schema);
  if (!report) throw refuse(`is not valid. ${problems[0]?.message ?? ''}`);
  if (report.dataset !== dataset) {
    throw refuse(`is about ${quote(report.dataset)}.`, `Give both steps the same ${quote('dataset')}.`);
  }
  if (report.passed === report.problems.some(isError))
    throw refuse('has a verdict that its problems contradict.');
  if (report.passed && run.conclusion !== undefined && run.conclusion !== 'success') {
    throw refuse(`says that the check passed, but its run ended in ${quote(run.conclusion)}.`);
  }
  return { ...report, problems: worstFirst(report.problems) };
}

/** By head commit: for a fork the payload lists no pull request, and nothing that the report says can be trusted. */
export async function findPullRequests({ octokit, repo }: Api, run: FinishedRun): Promise<PullRequest[]> {
  const open = await octokit.paginate(octokit.rest.pulls.list, { ...repo, state: 'open', per_page: 100 });
  return open
    .filter(({ head }) => head.sha === run.headSha)
    .filter(
      ({ head }) =>
        run.headRepository === undefined || textFieldOf(head.repo, 'full_name') === run.headRepository,
    )
    .flatMap((pull) => readPullRequest(pull) ?? []);
}
