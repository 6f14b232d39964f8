import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { draft, FIRST, label, manifestOf, SECOND, team, truthOf } from '../support/labelling.js';
import { facts, folderOf, graph, sym } from '../support/samples.js';

const [B, C] = [folderOf('b'), folderOf('c')];
const statesOf = (...args) => truthOf(...args).targets.map(({ expected }) => expected.latticeState);
const answer = (name, reachable, more) => ({
  symbolId: sym(name),
  reachable,
  reasoning: 'By the code.',
  ...more,
});
const give = (repository, who, file, ...samples) =>
  repository
    .write('answers.json', file)
    .cli('label', '--key', key(who).file, '--answers', 'answers.json', ...samples);

test('an answer for a target that two samples share must name its sample', async () => {
  const repository = team({ files: draft('b', { targets: ['vuln'] }) }).writeAll(
    C,
    draft('c', { targets: ['vuln'] }),
  );
  const refused = await give(repository, FIRST, { targets: [answer('vuln', true)] }, B, C);
  expect([refused.status, refused.stdout]).toEqual([1, expect.stringContaining('with its sampleId')]);
  expect(existsSync(repository.path(`${B}/signatures`))).toBe(false);
  const targets = [
    answer('vuln', true, { sampleId: 'sample:go:b:001' }),
    answer('vuln', false, { sampleId: 'sample:go:c:001' }),
  ];
  await give(repository, FIRST, { model: 'a-model', targets }, B, C);
  expect([statesOf(repository), statesOf(repository, 'c')]).toEqual([['SR'], ['SU']]);
  expect(truthOf(repository).generator).toEqual({ model: 'a-model' });
  expect((await give(repository, SECOND, { targets }, C)).stdout).toContain('It has its quorum.');
  targets[0].reachable = false;
  expect((await give(repository, SECOND, { targets }, B, C)).stdout).toMatch(
    /you signed 1: 1 complete, 0 waiting.*\n.*\nNot signed, since there is a disagreement: "sample:go:b:001"\n$/,
  );
  targets[0].sampleId = 'sample:go:typo:001';
  expect((await give(repository, SECOND, { targets }, C)).stdout).toContain(
    'There is no sample "sample:go:typo:001"',
  );
});

test('a target of which both are unsure expects nothing, even where a run did not reach it', async () => {
  const repository = team({ files: draft('b', { 'runtime-facts.ndjson': facts({ vuln: 0 }) }) });
  for (const who of [FIRST, SECOND]) await label(repository, who, { vuln: null, dead: null });
  const { errors, report } = await repository.check();
  expect([errors, report.metrics.head.counts]).toEqual([[], report.metrics.base.counts]);
  repository.edit(`${B}/ground-truth.json`, ({ targets }) => delete targets[1].unsure);
  expect((await repository.check()).errors).toContain('target-mismatch');
});

describe('an advisory of 190 functions', () => {
  const names = Array.from({ length: 190 }, (_, at) => `f${at}`);
  const large = (calls, hits) =>
    team({
      blind: true,
      files: draft('b', {
        targets: names,
        'richgraph-v1.json': graph(['main', ...names, ...calls]),
        'runtime-facts.ndjson': hits && facts(hits),
      }),
    });
  const agreementOf = async (repository) => {
    await repository.cli('agreement', '--output', 'agreement.json');
    return repository.json('agreement.json');
  };

  test('takes "none of these" as one answer, which is one item of the agreement', async () => {
    const repository = large([]);
    expect((await give(repository, FIRST, { targets: [] }, B)).stdout.match(/no answer for .*/g)).toEqual([
      'no answer for the 190 targets of "VULN-1" in "sample:go:b:001".',
    ]);
    const none = { targets: [{ vulnId: 'VULN-1', reachable: false, reasoning: 'No server is started.' }] };
    await give(repository, FIRST, none, B);
    expect((await give(repository, SECOND, none, B)).stdout).toContain(
      'set "subcategory" to one of "dead-code"',
    );
    expect(statesOf(repository)).toEqual(names.map(() => 'SU'));
    expect([(await repository.check()).errors, (await agreementOf(repository)).items]).toEqual([[], 1]);
  });

  test('takes one function that is reached, and claims of the others only that they ran', async () => {
    const repository = large(['main>f1', 'main>f2', 'main>f3'], { f1: 1, f2: 5, f3: 0, f4: 0 });
    await label(repository, FIRST, { f1: true });
    await label(repository, SECOND, { f2: true });
    expect(statesOf(repository)).toEqual(names.map((name) => (['f1', 'f2'].includes(name) ? 'CR' : 'U')));
    expect(manifestOf(repository)).toMatchObject({ category: 'positive', subcategory: 'direct-call' });
    expect(await repository.check()).toMatchObject({ errors: [], warnings: [] });
    expect(await agreementOf(repository)).toMatchObject({ items: 1, disagreements: [] });
  });

  test('labels no function on the word of one person', async () => {
    const repository = large(['main>f1', 'main>f2']);
    await label(repository, FIRST, { f1: true });
    expect(await label(repository, SECOND, { f2: true })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('name that one'),
    });
    await label(repository, SECOND, { f1: true });
    expect(statesOf(repository).slice(0, 3)).toEqual(['U', 'SR', 'U']);
    expect(await repository.check()).toMatchObject({ errors: [], warnings: [] });
  });
});

test('a program with facts and no graph gets its labels from both, and none of its commands is run', async () => {
  const marker = team().path('ran');
  const program = { entry: 'cmd/main.go', prepare: `touch '${marker}'`, runs: [`touch '${marker}'`] };
  const files = draft('b', {
    manifest: { program },
    truth: { entryPoints: [] },
    'richgraph-v1.json': undefined,
    'runtime-facts.ndjson': facts({ vuln: 2, dead: 0 }),
  });
  const repository = team({ blind: true, files }).write('datasets/reachability/analyzers.json', {
    analyzers: [{ use: 'go-rta' }],
  });
  const { stdout } = await label(repository, FIRST);
  expect(stdout).toMatch(/starts at "cmd\/main.go"[^]*replay --keep DIR/);
  await label(repository, SECOND);
  expect([statesOf(repository), manifestOf(repository).subcategory]).toEqual([
    ['CR', 'CU'],
    'runtime-observed',
  ]);
  expect(existsSync(marker)).toBe(false);
});
