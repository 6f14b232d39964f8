import { expect, onTestFinished, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { runPullRequest } from '../support/runner.js';
import { BOTH, folderOf, gate, graph, sample, signedDataset, target } from '../support/samples.js';

test('3,000 failing labels give one comment, one summary and one review within their limits, the worst first', async () => {
  const names = Array.from(
    { length: 3000 },
    (_, index) => `example.com/a/rather/long/package/path/größe.Function${index}`,
  );
  const truth = {
    targets: names.map((name) => target(name, 'SR')),
    expectedGateDecisions: [gate(names[2999], 'block')],
  };
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const repository = signedDataset()
    .branch()
    .writeAll(folderOf('c'), sample('c', { truth, 'richgraph-v1.json': graph(['main', ...names]) }))
    .sign(BOTH, folderOf('c'));
  const run = await runPullRequest(repository, github);
  const [{ body }] = github.comments;
  expect([run.status, github.comments.length, github.reviews.length, github.reviewComments.length]).toEqual([
    1, 1, 1, 30,
  ]);
  expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1024 * 1024);
  for (const text of [body, run.summary]) {
    expect(text).toContain('1 false allow, 3,000 labels do not hold');
    const errors = text.slice(text.indexOf('Every error')).split('</details>')[0];
    const shown = errors.match(/^- \*\*/gm).length;
    expect(errors).toMatch(/\n\n- \*\*false-allow/);
    expect(errors).toContain(`… and ${(3001 - shown).toLocaleString('en-US')} more.`);
  }
  expect(github.reviewComments[0].body).toContain('false-allow');
  expect(run.log.match(/^::error /gm)).toHaveLength(10);
  await runPullRequest(repository, github);
  expect(github.reviewComments).toHaveLength(30);
});
