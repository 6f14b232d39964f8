// From an advisory and the graph that Go's callgraph made of test/fixtures/go, through the action.
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { goAdvisory } from '../support/advisories.js';
import { GitHub } from '../support/github.js';
import { FIRST, label, reasonOf, SECOND, team } from '../support/labelling.js';
import { ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runPullRequest } from '../support/runner.js';
import { folderOf } from '../support/samples.js';

const PROGRAM = join(ROOT, 'test/fixtures/go');
const CLOSURE = 'example.com/app/lib.Closure';

let github;
beforeEach(async () => void (github = await GitHub.start()));
afterEach(() => github.stop());

async function drafted(blind) {
  const advisory = new Repository().write('osv.json', goAdvisory({ 'example.com/app/lib': ['Closure'] }));
  const repository = team({ blind, files: {} });
  const evidence = ['--graph', join(PROGRAM, 'vta.digraph'), '--format', 'digraph', '--entry', 'app.main'];
  const { status, output } = await repository.cli(
    'new',
    'b',
    '--advisory',
    advisory.path('osv.json'),
    ...evidence,
    '--artifact',
    join(PROGRAM, 'lib'),
  );
  expect(status, output).toBe(0);
  return repository;
}

async function push(repository) {
  const run = await runPullRequest(repository, github);
  const comment = github.comments.at(-1).body;
  const reviews = JSON.stringify([github.reviews, github.reviewComments]);
  return {
    ...run,
    comment,
    published: [comment, reviews, run.summary, run.log, JSON.stringify(run.report)].join('\n'),
  };
}

test('new and two runs of label give a green check', async () => {
  const repository = await drafted(false);
  for (const who of [FIRST, SECOND]) await label(repository, who, { [CLOSURE]: true });
  expect(await push(repository)).toMatchObject({ status: 0, errors: [], warnings: [] });
});

test("with blind, the first person's push shows no label, and the second's turns the check green", async () => {
  const repository = await drafted(true);
  await label(repository, FIRST, { [CLOSURE]: true });
  const first = await push(repository);
  expect([first.status, first.errors]).toEqual([1, ['draft']]);
  expect(first.comment).toContain(`reach-groundtruth label ${folderOf('b')}`);
  expect(first.published).not.toMatch(/Closure|read the callers/);
  expect(repository.git('diff', 'main', '--', folderOf('b'))).not.toMatch(
    /"SR"|positive|"reachable": true|read the callers/,
  );

  await label(repository, SECOND, { [CLOSURE]: true });
  const second = await push(repository);
  expect([second.status, second.warnings]).toEqual([0, []]);
  expect(second.comment).toMatch(/Closure.*SR/);
});

test('if they differ, the comment shows their reasons only once it is settled', async () => {
  const repository = await drafted(true);
  await label(repository, FIRST, { [CLOSURE]: true });
  await label(repository, SECOND, { [CLOSURE]: false });
  const topOf = ({ comment }) => comment.split('<details>')[0];
  const open = await push(repository);
  expect([open.errors, open.warnings]).toEqual([['draft'], ['annotators-disagree']]);
  expect(topOf(open)).toContain('It waits for a third opinion');
  expect(open.comment).not.toContain('read the callers');

  await label(repository, SECOND, { [CLOSURE]: true });
  const settled = await push(repository);
  expect(settled.status).toBe(0);
  expect(topOf(settled)).toContain(`It is settled: \`${SECOND}\` changed their mind`);
  expect(topOf(settled)).toContain(`unreachable: ${reasonOf(SECOND, CLOSURE)}`);
});
