// Runs the built action on a pull request that loses a real call edge, and prints the comment that it posts.
import { copyExamples, signExamples } from '../test/support/examples.js';
import { GitHub } from '../test/support/github.js';
import { removeScratch } from '../test/support/processes.js';
import { DATASET, Repository } from '../test/support/repository.js';
import { runPullRequest } from '../test/support/runner.js';

const SAMPLE = `${DATASET}/samples/go/address-filter`;
const isInterfaceCall = ({ from, to }) => from.endsWith('filter.mayDial') && to.endsWith('.refuses');

const github = await GitHub.start();
try {
  console.error('Building a scratch repository from the examples, signed with throwaway keys.');
  const repository = signExamples(copyExamples(Repository.create()));
  repository.commit('Add the examples');

  console.error("Opening a signed pull request whose new graph lacks one of Go's interface calls.");
  repository
    .branch('regenerate-graph')
    .edit(
      `${SAMPLE}/richgraph-v1.json`,
      (graph) => (graph.edges = graph.edges.filter((edge) => !isInterfaceCall(edge))),
    )
    .edit(`${SAMPLE}/manifest.json`, (manifest) => (manifest.version = '1.1.0'))
    .sign(['annotator-1', 'annotator-2'], SAMPLE);
  // Without a run id the comment links to no run, and there is none to link to.
  const { status, log } = await runPullRequest(repository, github, {
    bundle: true,
    env: { GITHUB_RUN_ID: '0' },
  });
  if (status !== 1 || github.comments.length !== 1)
    throw new Error(`The action did not fail as it should:\n${log}`);

  console.error('The check failed, as it should, and posted this to a stand-in for GitHub:\n');
  console.log(github.comments[0].body);
} finally {
  github.stop();
  removeScratch();
}
