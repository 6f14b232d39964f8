import { describe, expect, test } from 'vitest';
import { key } from '../support/keys.js';
import {
  draft,
  FIRST,
  label,
  reasonOf,
  RIGHT,
  SECOND,
  signatureFiles,
  team,
  THIRD,
} from '../support/labelling.js';
import { DATASET } from '../support/repository.js';
import {
  BOTH,
  CALLS,
  CALLS_WITHOUT_VULN,
  facts,
  folderOf,
  gate,
  graph,
  revise,
  ROSTER,
  sample,
  target,
} from '../support/samples.js';

const [A, B] = [folderOf('a'), folderOf('b')];
const WRONG = { vuln: false, dead: false };
const blindTeam = (files) => team({ blind: true, files });
const messagesOf = ({ report }, code) =>
  report.problems.filter((each) => each.code === code).map(({ message }) => message);

/** A sample whose vuln has this state. */
function labelled(name, state, files = {}) {
  const [category, decision] = {
    SR: ['positive', 'block'],
    SU: ['negative', 'warn'],
    X: ['contested', 'block'],
  }[state];
  const truth = {
    targets: [target('vuln', state), target('dead', 'SU')],
    expectedGateDecisions: [gate('vuln', decision)],
  };
  return sample(name, { manifest: { category }, truth, ...files });
}

describe('a draft', () => {
  test('gives one error that says whose turn it is', async () => {
    const repository = blindTeam();
    expect((await repository.check()).report.problems).toMatchObject([
      { code: 'draft', message: expect.stringContaining(`"${FIRST}" or "${SECOND}" or "${THIRD}"`) },
    ]);
    await label(repository, SECOND);
    const { report } = await repository.check();
    expect(report.problems).toMatchObject([
      { code: 'draft', message: expect.stringContaining(`turn of "${FIRST}" or "${THIRD}"`) },
    ]);
    expect(report.signaturesNeeded).toEqual([]);
    repository.write(`${B}/artifacts/main.go`, 'package main\n');
    expect(messagesOf(await repository.check(), 'draft')[0]).toContain(`changed after "${SECOND}"`);
  });

  test('shows its other errors too', async () => {
    const repository = team({ files: draft('b', { truth: { entryPoints: [{ symbolId: 'sym:go:mian' }] } }) });
    expect((await repository.check()).errors).toEqual(['draft', 'unknown-symbol']);
  });

  test('on which two differ is settled by a third', async () => {
    const repository = blindTeam();
    await label(repository, FIRST);
    expect((await label(repository, SECOND, WRONG)).status).toBe(1);
    expect(await repository.check()).toMatchObject({ errors: ['draft'], warnings: ['annotators-disagree'] });
    await label(repository, THIRD);
    const result = await repository.check();
    expect(result.errors).toEqual([]);
    expect(messagesOf(result, 'annotators-disagree')).toEqual([
      expect.stringContaining(`"${FIRST}" and "${THIRD}" signed`),
    ]);
  });

  test('that reaches the base branch between the two opinions needs no third run', async () => {
    const repository = blindTeam();
    await label(repository, FIRST);
    await label(repository.merge(), SECOND, RIGHT, '--base', 'main');
    expect((await repository.check()).errors).toEqual([]);
  });

  test('waits for a second person in the change that turns blind on, as label does', async () => {
    const repository = team().edit(ROSTER, (roster) => (roster.blind = true));
    await label(repository, FIRST);
    expect(messagesOf(await repository.check(), 'draft')[0]).toContain(`turn of "${SECOND}" or "${THIRD}"`);
  });

  test('that two people judged side by side needs one more run, by either', async () => {
    const repository = blindTeam();
    const other = repository.copy();
    await label(repository, FIRST);
    await label(other, SECOND);
    for (const file of signatureFiles(other))
      repository.write(`${B}/signatures/${file}`, other.text(`${B}/signatures/${file}`));
    expect(messagesOf(await repository.check(), 'draft')[0]).toContain('not written');
    await label(repository, FIRST, {});
    expect((await repository.check()).errors).toEqual([]);
  });
});

describe('while opinions are missing', () => {
  const published = async (repository, ...args) => {
    const { text, stdout, stderr, errors } = await repository.check('--junit', 'junit.xml', ...args);
    return {
      errors,
      text,
      stdout,
      stderr,
      junit: repository.text('junit.xml').replace(/ time="[^"]*"/g, ''),
    };
  };

  test.each([[[]], [['--base', 'none']]])(
    'what is published is the same whatever the labels say, with %j',
    async (args) => {
      const repository = blindTeam({});
      const runtime = { 'runtime-facts.ndjson': facts({ vuln: 0 }) };
      const shown = [];
      for (const state of ['SR', 'SU', 'X'])
        shown.push(await published(repository.writeAll(B, labelled('b', state, runtime)), ...args));
      expect(shown[0].errors).toEqual(['opinions-missing']);
      expect(shown.slice(1)).toEqual([shown[0], shown[0]]);
    },
  );

  test("it does not say which of base's labels changed", async () => {
    const shown = [];
    for (const states of [
      ['SU', 'SU'],
      ['SR', 'SR'],
    ]) {
      const truth = { targets: [target('vuln', states[0]), target('dead', states[1])] };
      const category = states[0] === 'SR' ? 'positive' : 'negative';
      shown.push(
        await published(
          revise(blindTeam({}), 'a', sample('a', { manifest: { category }, truth })).sign(BOTH, A),
        ),
      );
    }
    expect([shown[0].errors, shown[1]]).toEqual([['opinions-missing'], shown[0]]);
  });

  test('no known failure, analyzer or validation message tells the label', async () => {
    const repository = team({
      files: labelled('b', 'SR', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }),
    });
    expect(
      (await repository.sign(BOTH, B).cli('accept', '--base', 'main', '--reason', 'Missed')).status,
    ).toBe(0);
    repository.commit();
    repository.on('main', () => repository.edit(ROSTER, (roster) => (roster.blind = true)));
    const { errors, warnings, report, text } = await repository.check();
    expect([errors, warnings, report.newKnownFailures]).toEqual([['opinions-missing'], [], []]);
    expect(report.samples.at(-1)).toMatchObject({ withheld: true, targets: [], gates: [] });
    expect(text).not.toContain('Missed');

    repository.edit(`${B}/ground-truth.json`, ({ targets }) => (targets[0].expected.reachable = false));
    const invalid = await repository.check();
    expect(invalid.errors).toContain('label-inconsistent');
    expect(JSON.stringify(invalid.report.problems)).not.toMatch(/SR|reachable|positive|Missed/);
  });

  test('sign neither shows nor signs the labels', async () => {
    const { status, stdout } = await blindTeam(sample('b')).cli('sign', '--key', key(FIRST).file, B);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^A sample waits for opinions.*\n$/)]);
  });

  test('signatures and one opinion are not enough, and two opinions are no approval', async () => {
    const repository = blindTeam(sample('b')).sign(BOTH, B);
    await label(repository, FIRST);
    expect((await repository.check()).errors).toEqual(['opinions-missing']);
    await label(repository, SECOND);
    expect((await repository.check()).errors).toEqual([]);
    repository.remove(`${B}/signatures/${SECOND}.json`);
    expect((await repository.check()).errors).toEqual(['signatures-missing']);
  });
});

describe("base's labels", () => {
  test('need no opinions while they keep their answer, also in an audit', async () => {
    const repository = revise(blindTeam({}), 'a', { 'richgraph-v1.json': graph([...CALLS, 'other']) }).sign(
      BOTH,
      A,
    );
    expect(await repository.check()).toMatchObject({ errors: [], warnings: [] });
    expect((await repository.check('--base', 'none')).errors).toEqual([]);
  });

  test.each([
    ['lib.js:9:1:12:2', 'template (lib.js:9)', []],
    ['lib.js:9:1:12:2', 'toLower (lib.js:9)', ['opinions-missing']],
    ['other.js:9:1:12:2', 'template (other.js:9)', ['opinions-missing']],
  ])('whose position becomes %s, named %s, give %j', async (position, name, errors) => {
    const at = (id, display) =>
      sample('b', {
        truth: { targets: [{ ...target(`sym:go:${id}`, 'SR'), display }], expectedGateDecisions: [] },
        'richgraph-v1.json': graph([`main>sym:go:${id}`]),
      });
    const repository = blindTeam(at('lib.js:2:1:5:2', 'template (lib.js:2)')).sign(BOTH, B).merge();
    expect((await revise(repository, 'b', at(position, name)).sign(BOTH, B).check()).errors).toEqual(errors);
  });

  test('cannot be reversed on the strength of the opinions that made them', async () => {
    const repository = blindTeam(labelled('b', 'SU'));
    for (const who of [FIRST, SECOND]) await label(repository, who, WRONG);
    revise(repository.merge(), 'b', labelled('b', 'SR')).sign(BOTH, B);
    expect((await repository.check()).errors).toEqual(['opinions-missing']);
    for (const who of [FIRST, SECOND]) await label(repository, who, RIGHT);
    expect((await repository.check()).errors).toEqual([]);
  });

  test('get a warning when somebody pushes an opinion against them', async () => {
    const repository = blindTeam({});
    await label(repository, THIRD, WRONG, A);
    const result = await repository.check();
    expect(result.errors).toEqual([]);
    expect(messagesOf(result, 'annotators-disagree')[0]).toContain(reasonOf(THIRD, 'vuln'));
    repository.merge().write(`${DATASET}/README.md`, 'Other work.');
    expect((await repository.check()).warnings).toEqual([]);
    repository.remove(`${A}/signatures/opinions`);
    expect(await repository.check()).toMatchObject({ errors: [], warnings: ['opinions-missing'] });
  });
});
