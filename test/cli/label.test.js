import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { key } from '../support/keys.js';
import {
  draft,
  FIRST,
  label,
  manifestOf,
  openTarget,
  reasonOf,
  RIGHT,
  SECOND,
  signatureFiles,
  team,
  THIRD,
  truthOf,
} from '../support/labelling.js';
import { ROOT } from '../support/processes.js';
import { DATASET } from '../support/repository.js';
import {
  CALLS_WITHOUT_VULN,
  facts,
  folderOf,
  gate,
  graph,
  revise,
  ROSTER,
  sample,
  sym,
  target,
} from '../support/samples.js';

const [A, B] = [folderOf('a'), folderOf('b')];
const WRONG = { vuln: false, dead: false };
const statesOf = (...args) => truthOf(...args).targets.map(({ expected }) => expected.latticeState);

describe('a draft', () => {
  test('is labelled and signed by the first person, and passes once the second agrees', async () => {
    const repository = team();
    const first = await label(repository, FIRST);
    expect(first.status).toBe(0);
    expect(first.stdout).toContain(`Then "${SECOND}" or "${THIRD}" runs: reach-groundtruth label ${B}`);
    expect(first.stdout).not.toContain('Untracked');
    expect(truthOf(repository)).toMatchObject({
      targets: [
        {
          expected: { latticeState: 'SR', reachable: true, confidence: 0.85, bucket: 'direct' },
          reasoning: reasonOf(FIRST, 'vuln'),
        },
        { expected: { latticeState: 'SU', reachable: false, bucket: 'unreachable' } },
      ],
      expectedGateDecisions: [gate('vuln', 'block'), gate('dead', 'warn')],
    });
    expect((await repository.check()).errors).toEqual(['signatures-missing']);

    const second = await label(repository, SECOND);
    const [before] = second.stdout.split(`the opinion of "${SECOND}"`);
    expect(before).toMatch(/A test sample[^]*VULN-1[^]*Entry points: "main"/);
    expect(before).not.toMatch(/SR|SU|reachable|positive|read the callers|helper/);
    expect(await repository.check()).toMatchObject({ errors: [], warnings: [] });
  });

  test.each([
    ['the call', graph(CALLS_WITHOUT_VULN)],
    ['the function', graph(['main>helper'], { omitsUnreachable: true })],
  ])("gets the person's labels where the graph misses %s, so the analyzer fails", async (_, calls) => {
    const repository = team({ files: draft('b', { 'richgraph-v1.json': calls }) });
    for (const who of [FIRST, SECOND]) await label(repository, who);
    expect(statesOf(repository)).toEqual(['SR', 'SU']);
    expect((await repository.check()).errors).toEqual(['false-allow', 'target-mismatch']);
  });

  test('is contested where the runtime facts contradict the answer, and says who signs next', async () => {
    const repository = team({ files: draft('b', { 'runtime-facts.ndjson': facts({ vuln: 0, dead: 0 }) }) });
    await label(repository, FIRST);
    expect((await label(repository, SECOND)).stdout).toContain(`reach-groundtruth sign --role security ${B}`);
    expect([manifestOf(repository).category, ...statesOf(repository)]).toEqual(['contested', 'X', 'CU']);
    expect((await repository.check()).errors).toEqual(['security-review-missing']);
    expect((await repository.sign('security-1', B).check()).errors).toEqual([]);
  });

  test('of the first release, which has no description, passes too', async () => {
    const repository = team({ blind: true, files: draft('b', { manifest: { description: '' } }) });
    for (const who of [FIRST, SECOND]) await label(repository, who);
    expect((await repository.check()).errors).toEqual([]);
  });

  test('stays one where the check would refuse the labels, and the opinion survives the move that fixes it', async () => {
    const [wrong, right] = ['negative', 'positive'].map((name) => `${DATASET}/corpus/${name}/b`);
    const repository = team().move(B, wrong);
    const refused = await label(repository, FIRST, RIGHT, wrong);
    expect([refused.status, refused.stdout]).toEqual([1, expect.stringContaining('category-mismatch')]);
    expect(repository.json(`${wrong}/manifest.json`).category).toBe('TODO');
    expect((await label(repository.move(wrong, right), FIRST, {}, right)).stdout).toMatch(
      /is unchanged[^]*Wrote the labels/,
    );
  });

  test("may be a target added to base's sample, whose version is then raised", async () => {
    const repository = team({ blind: true, files: {} });
    repository.edit(`${A}/ground-truth.json`, ({ targets }) => targets.push(openTarget('helper')));
    for (const who of [FIRST, SECOND]) await label(repository, who, { ...RIGHT, helper: true }, A);
    expect(truthOf(repository, 'a').expectedGateDecisions.at(-1)).toEqual(gate('helper', 'block'));
    expect(truthOf(repository, 'a').targets[0]).toEqual(target('vuln', 'SR'));
    expect((await repository.check()).errors).toEqual([]);
  });
});

test('the check names the signature to delete where its person retired before the merge', async () => {
  const repository = team();
  for (const who of [FIRST, SECOND, THIRD]) await label(repository, who);
  repository.commit();
  repository.on('main', () =>
    repository.edit(ROSTER, ({ annotators: [first] }) =>
      Object.assign(first, { keys: [], retiredKeys: first.keys }),
    ),
  );
  const [{ fix }] = (await repository.check()).report.problems;
  expect((await repository.remove(/^Delete "(.*?)"/.exec(fix)[1]).check()).errors).toEqual([]);
});

test('--relabel joins new runtime facts to the same answers', async () => {
  const repository = team({ blind: true, files: {} }).write(
    `${A}/runtime-facts.ndjson`,
    facts({ vuln: 2, dead: 0 }),
  );
  await label(repository, FIRST, RIGHT, '--relabel', A);
  await label(repository, SECOND, RIGHT, A);
  expect(statesOf(repository, 'a')).toEqual(['CR', 'CU']);
  expect((await repository.check()).errors).toEqual([]);
});

test('the commands and the answers file of docs/labelling.md work as they stand there', async () => {
  const page = readFileSync(join(ROOT, 'docs/labelling.md'), 'utf8');
  const [labelling, measuring] = [...page.matchAll(/```sh\nreach-groundtruth (.*)/g)].map(([, line]) =>
    line.split(' '),
  );
  const id = 'sym:go:archive/zip.OpenReader';
  const repository = team({ files: {} })
    .writeAll(
      folderOf('zip-reader'),
      draft('zip-reader', { targets: [id], 'richgraph-v1.json': graph([`main>${id}`]) }),
    )
    .write('answers.json', /```json\n([^`]*)/.exec(page)[1]);
  for (const who of [FIRST, SECOND])
    await repository.cli(...labelling, '--answers', 'answers.json', '--key', key(who).file);
  await repository.cli(...measuring);
  expect([(await repository.check()).errors, repository.json('agreement.json').items]).toEqual([[], 1]);
});

describe('a disagreement', () => {
  test('shows both reasons and signs nothing, and a change of mind keeps the first opinion', async () => {
    const repository = team();
    await label(repository, FIRST);
    const { status, stdout } = await label(repository, SECOND, WRONG);
    expect(status).toBe(1);
    expect(stdout).toContain(`${FIRST} says reachable: ${reasonOf(FIRST, 'vuln')}`);
    expect(stdout).toContain(`${SECOND} says unreachable: ${reasonOf(SECOND, 'vuln')}`);
    expect(signatureFiles(repository)).toEqual([
      `${FIRST}.json`,
      `opinions/${FIRST}.1.json`,
      `opinions/${SECOND}.2.json`,
    ]);

    expect((await label(repository, SECOND, { vuln: true })).status).toBe(0);
    expect(signatureFiles(repository)).toContain(`opinions/${SECOND}.2.json`);
    expect(await repository.check()).toMatchObject({ errors: [], warnings: ['annotators-disagree'] });
  });

  test('takes back the approval of somebody who turns against the label, unless it is merged', async () => {
    const repository = team();
    for (const who of [FIRST, SECOND]) await label(repository, who);
    await label(repository, FIRST, WRONG);
    expect((await repository.check()).errors).toEqual(['signatures-missing']);
    expect((await label(repository, FIRST, WRONG, A)).stdout).toContain('is merged');
    expect(signatureFiles(repository, 'a')).toContain(`${FIRST}.json`);
  });

  test('on a blind draft takes back the signature made in advance only after a change of mind', async () => {
    const repository = team({ blind: true });
    await label(repository, FIRST);
    await label(repository, SECOND, WRONG);
    await label(repository, FIRST);
    expect(signatureFiles(repository)).toContain(`${FIRST}.json`);
    await label(repository, FIRST, { vuln: null });
    expect(signatureFiles(repository)).not.toContain(`${FIRST}.json`);
  });

  test('replaces a label only with --relabel, and only once most opinions are against it', async () => {
    const repository = team();
    await label(repository, FIRST, WRONG);
    expect((await label(repository, SECOND, RIGHT, '--relabel')).status).toBe(1);
    expect((await label(repository, FIRST)).status).toBe(1);
    expect([manifestOf(repository).category, ...statesOf(repository)]).toEqual(['negative', 'SU', 'SU']);
    expect((await label(repository, FIRST, {}, '--relabel')).status).toBe(0);
    expect([manifestOf(repository).category, ...statesOf(repository)]).toEqual(['positive', 'SR', 'SU']);
    await label(repository, SECOND, {});
    expect((await repository.check()).errors).toEqual([]);
  });
});

describe('what is refused', () => {
  const stored = (repository) => existsSync(repository.path(`${B}/signatures`));

  test('without a terminal it asks for --answers', async () => {
    const { status, stderr } = await team().cli('label', '--key', key(FIRST).file, B);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--answers FILE')]);
  });

  test('answers with a misspelt, repeated, unexplained or missing target store nothing', async () => {
    const answer = (name, reasoning = 'Because.') => ({ symbolId: sym(name), reachable: true, reasoning });
    const repository = team().write('answers.json', {
      targets: [answer('vuln', ' '), answer('vuln'), answer('deed')],
    });
    const { status, stdout } = await repository.cli(
      'label',
      '--key',
      key(FIRST).file,
      '--answers',
      'answers.json',
      B,
    );
    expect([status, stored(repository)]).toEqual([1, false]);
    for (const part of [
      'answers.json:6',
      'gives no reason',
      'answered twice',
      'Did you mean "sym:go:dead"',
      'no answer for "sym:go:dead"',
    ])
      expect(stdout).toContain(part);
  });

  test.each(['outsider', 'security-1'])('%s, who is no annotator, can give no opinion', async (who) => {
    const repository = team();
    expect([(await label(repository, who)).status, stored(repository)]).toEqual([2, false]);
  });

  test('an invalid sample is refused without showing its labels', async () => {
    const targets = [target('vuln', 'SR', { bucket: 'unreachable' }), target('dead', 'SU')];
    const { status, stdout } = await label(team({ files: sample('b', { truth: { targets } }) }), FIRST);
    expect([status, stdout]).toEqual([1, expect.stringContaining(`reach-groundtruth validate ${B}`)]);
    expect(stdout).not.toMatch(/reachable|SR/);
  });

  test('an edit whose version was not raised gets the opinion but no signature', async () => {
    const repository = revise(team({ files: {} }), 'a', { 'artifacts/note.txt': 'New.' }, '1.0.0');
    const { status, stdout } = await label(repository, THIRD, RIGHT, A);
    expect([status, stdout]).toEqual([1, expect.stringContaining('version-not-raised')]);
    expect(signatureFiles(repository, 'a').filter((file) => file.includes(THIRD))).toEqual([
      `opinions/${THIRD}.1.json`,
    ]);
  });
});
