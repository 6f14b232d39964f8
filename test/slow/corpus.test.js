// The published corpus. Needs npm's registry, Node 22, and Go 1.20.14 in REACH_TEST_GO.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { roster } from '../support/keys.js';
import { NPM } from '../support/npm-programs.js';
import { bundle, ROOT } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { runPullRequest } from '../support/runner.js';
import { BOTH, ROSTER } from '../support/samples.js';

const env = { ...NPM, PATH: process.env.REACH_TEST_GO + delimiter + process.env.PATH };
const seed = Number(process.env.CORPUS_SEED ?? 1);
const foldersOf = (language) =>
  readdirSync(join(ROOT, DATASET, 'samples', language)).map(
    (name) => `${DATASET}/samples/${language}/${name}`,
  );
const read = (folder, name) => readFileSync(join(ROOT, folder, name), 'utf8');
const truthOf = (folder) => JSON.parse(read(folder, 'ground-truth.json'));

/** Each vulnerability with a label: reachable if any of its targets is, and unreachable if all are. */
function labelsIn(folder) {
  const { targets, expectedGateDecisions: gates } = truthOf(folder);
  return [...new Set(gates.map(({ vulnId }) => vulnId))].flatMap((vulnId) => {
    const own = targets.filter(({ symbolId }) =>
      gates.some((gate) => gate.vulnId === vulnId && gate.targetSymbol === symbolId),
    );
    const labels = own.map(({ expected }) => expected.reachable);
    return labels.includes(true) || !labels.includes(null)
      ? { vulnId, reachable: labels.includes(true) }
      : [];
  });
}

test('every sample is valid', () => {
  expect(bundle(['validate'], { cwd: ROOT })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('0 errors, 0 warnings'),
  });
});

test('it is large and balanced enough, and no advisory dominates', () => {
  const [node, go] = ['node', 'go'].map(foldersOf);
  expect([node.length >= 40, go.length >= 20]).toEqual([true, true]);
  for (const labels of [node, go].map((folders) => folders.flatMap(labelsIn))) {
    const share = labels.filter(({ reachable }) => reachable).length / labels.length;
    expect(Math.abs(share - 1 / 2)).toBeLessThanOrEqual(1 / 6);
  }
  const ids = [...node, ...go].flatMap(labelsIn).map(({ vulnId }) => vulnId);
  const counts = [...new Set(ids)].map((id) => ids.filter((each) => each === id).length);
  expect([ids.length >= 120, counts.length >= 25, Math.max(...counts) <= ids.length / 5]).toEqual([
    true,
    true,
    true,
  ]);
});

test("every label says that it is a model's, and each reachable one ran", () => {
  for (const folder of ['node', 'go'].flatMap(foldersOf)) {
    const { generator, targets } = truthOf(folder);
    expect(generator.model, folder).toBeDefined();
    const states = targets
      .filter(({ expected }) => expected.reachable)
      .map(({ expected }) => expected.latticeState);
    expect(
      states.filter((state) => state !== 'CR'),
      folder,
    ).toEqual([]);
  }
});

test.each([
  ['node', 4],
  ['go', 2],
])('a seeded handful of the %s samples replays', (language, count) => {
  const [some] = fc.sample(fc.shuffledSubarray(foldersOf(language), { minLength: count, maxLength: count }), {
    seed,
    numRuns: 1,
  });
  const { status, output } = bundle(['replay', ...some], { cwd: ROOT, env });
  expect(status, output).toBe(0);
});

test("a pull request that weakens the required analyzer fails, and names an advisory's function", async () => {
  const repository = Repository.create();
  cpSync(join(ROOT, DATASET), repository.path(DATASET), { recursive: true });
  repository.write(ROSTER, roster()).sign(BOTH, '--all').commit();
  repository.branch().edit(`${DATASET}/analyzers.json`, ({ analyzers }) => {
    analyzers.find(({ use }) => use === 'js-callgraph').role = 'required';
    analyzers.find(({ use }) => use === 'jelly').role = 'compared';
  });
  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const inputs = { samples: `${DATASET}/samples/node/express-generator` };
  const { status, errors, log } = await runPullRequest(repository, github, { env, inputs, bundle: true });
  expect([status, errors], log).toEqual([1, expect.arrayContaining(['target-mismatch'])]);
  const [top] = github.comments[0].body.split('<details>');
  expect(top).toContain('1 reachable function missed');
  expect(top).toMatch(/braceExpand.*GHSA-f8q6-p94x-37v3/);
});
