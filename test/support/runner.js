import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TOKEN } from './github.js';
import { ACTION, inThisProcess, scratch, start } from './processes.js';
import { Repository, summarize } from './repository.js';

let lastRunId = 100;

/** What actions/checkout does by default: one commit, at depth 1. */
export function checkOut(origin, ref) {
  const workspace = Repository.create();
  workspace.git('remote', 'add', 'origin', pathToFileURL(origin.root).href);
  workspace.git('fetch', '-q', '--depth=1', 'origin', ref);
  workspace.git('checkout', '-q', '--detach', 'FETCH_HEAD');
  return workspace;
}

/** Commits the work tree, and opens or updates pull request 1 from the current branch into `into`, with its test merge. */
export function openPullRequest(origin, github, { fork, into = 'main' } = {}) {
  if (origin.git('status', '--porcelain') !== '') origin.commit();
  const branch = origin.git('branch', '--show-current');
  const [head, base] = origin.git('rev-parse', 'HEAD', into).split('\n');
  origin.git('switch', '-q', '--detach', into);
  origin.git('merge', '-q', '--no-ff', '-m', 'Test merge', head);
  origin.git('update-ref', 'refs/pull/1/merge', 'HEAD');
  origin.git('switch', '-q', branch);

  const repo = { full_name: 'org/dataset' };
  const pull = {
    number: 1,
    state: 'open',
    head: { sha: head, ref: branch, repo: fork ?? repo },
    base: { sha: base, ref: into, repo },
  };
  github.pulls = [pull];
  const diff = (...args) => origin.git('--literal-pathspecs', 'diff', `${base}...${head}`, ...args);
  github.files = () =>
    diff('--name-only', '-z')
      .split('\0')
      .filter(Boolean)
      .map((filename) => ({ filename, patch: diff('--', filename).replace(/^[^]*?\n(?=@@)/, '') }));
  return pull;
}

async function runFromSource(requestSeconds = 15) {
  const [{ context }, { run }] = await Promise.all([
    import('@actions/github'),
    import('../../src/action/run.ts'),
  ]);
  const { write } = process.stdout;
  let output = '';
  process.stdout.write = (text) => Boolean((output += text));
  try {
    const status = await run(new context.constructor(), { requestSeconds, retrySeconds: 0.01 });
    return { status, output };
  } finally {
    process.stdout.write = write;
    process.exitCode = undefined;
  }
}

/**
 * Runs the action as the runner would, and reads back all that it wrote. Runs from the source take turns;
 * `bundle`, like REACH_TEST_BUNDLE=1, starts the built action as a process.
 */
export async function runAction(workspace, github, event, payload, options = {}) {
  const { inputs = {}, env = {}, bundle = process.env.REACH_TEST_BUNDLE, requestSeconds } = options;
  const temp = scratch();
  const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary'].map((name) =>
    join(temp, name),
  );
  writeFileSync(eventFile, JSON.stringify(payload));
  for (const file of [outputFile, summaryFile]) writeFileSync(file, '');
  const given = Object.entries({ 'github-token': TOKEN, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ]);
  const variables = {
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: 'org/dataset',
    GITHUB_RUN_ID: String(++lastRunId),
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: eventFile,
    GITHUB_OUTPUT: outputFile,
    GITHUB_STEP_SUMMARY: summaryFile,
    GITHUB_WORKSPACE: workspace.root,
    RUNNER_TEMP: temp,
    ...Object.fromEntries(given),
    ...env,
  };
  const place = { cwd: workspace.root, env: variables };
  const { status, output: log } = await (bundle
    ? start(process.execPath, [ACTION], place).ended
    : inThisProcess(place, () => runFromSource(requestSeconds)));
  const written = readFileSync(outputFile, 'utf8').matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  const report =
    outputs.report && existsSync(outputs.report)
      ? summarize(JSON.parse(readFileSync(outputs.report, 'utf8')))
      : {};
  return { status, log, outputs, summary: readFileSync(summaryFile, 'utf8'), workspace, ...report };
}

export function runPullRequest(origin, github, options = {}) {
  const pull = openPullRequest(origin, github, options);
  const workspace = checkOut(origin, options.atHead ? pull.head.sha : 'refs/pull/1/merge');
  return runAction(workspace, github, 'pull_request', { pull_request: pull }, options);
}
