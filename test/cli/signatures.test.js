import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { key, person } from '../support/keys.js';
import { DATASET } from '../support/repository.js';
import {
  BOTH,
  contestedSample,
  facts,
  folderOf,
  revise,
  ROSTER,
  sample,
  signedDataset,
} from '../support/samples.js';

let template, repository;
beforeAll(() => void (template = signedDataset({ a: sample('a'), b: sample('b'), x: contestedSample('x') })));
beforeEach(() => void (repository = template.copy().branch()));

const errors = async () => (await repository.check()).errors;
const editRoster = (change) =>
  repository.edit(ROSTER, (value) => (change(value.annotators), value.version++));

test.each([
  ['a sample', 'signatures-missing', [folderOf('a')], () => revise(repository, 'a')],
  [
    'a removal',
    'signatures-missing',
    ['--remove', '--base', 'main', folderOf('a')],
    () => repository.remove(folderOf('a')),
  ],
  ['the roster', 'roster', ['--roster'], () => editRoster((people) => people.push(person('newcomer')))],
])('a change to %s needs a second signer', async (_, code, args, change) => {
  change();
  expect((await repository.sign('annotator-1', ...args).check()).errors).toEqual([code]);
  expect((await repository.sign('annotator-2', ...args).check()).errors).toEqual([]);
});

describe('a sample', () => {
  test.each([
    ['manifest.json', (text) => text.replace('A test', 'One test')],
    ['ground-truth.json', (text) => text.replace('By the code', 'By a guess')],
    ['richgraph-v1.json', (text) => `${text}\n`],
    ['runtime-facts.ndjson', (text) => text.replace('1', '2')],
    ['artifacts/app.txt', (text) => text.replace('\n', '\r\n')],
  ])('whose %s was edited after signing says who signed and what changed', async (name, edit) => {
    revise(repository, 'a', {
      'runtime-facts.ndjson': facts({ main: 1 }),
      'artifacts/app.txt': 'app\n',
    }).sign(BOTH, folderOf('a'));
    const file = `${folderOf('a')}/${name}`;
    const { report } = await repository.write(file, edit(repository.text(file))).check();
    expect(report.problems).toMatchObject([
      {
        code: 'signatures-missing',
        message: expect.stringContaining(`"annotator-2" signed, but "${name}" changed since`),
      },
    ]);
  });

  test('fails when a file is added or deleted after signing', async () => {
    revise(repository, 'a', { 'notes.md': 'Notes' }).sign(BOTH, folderOf('a'));
    expect(
      (
        await repository
          .copy()
          .write(`${folderOf('a')}/more.md`, 'More')
          .check()
      ).errors,
    ).toEqual(['signatures-missing']);
    expect((await repository.remove(`${folderOf('a')}/notes.md`).check()).errors).toEqual([
      'signatures-missing',
    ]);
  });

  test('is signed as git stores it: without ignored files, and with its line ends converted', async () => {
    repository.write('.gitignore', '*.log\n').write('.gitattributes', '*.txt text\n');
    revise(repository, 'a', { 'debug.log': 'Noise', 'notes.txt': 'One\r\nTwo\r\n' });
    const truth = `${folderOf('a')}/ground-truth.json`;
    repository.write(truth, repository.text(truth).replaceAll('\n', '\r\n'));
    (await repository.signByCommand(BOTH, folderOf('a'))).commit();
    repository.remove(`${folderOf('a')}/debug.log`).write(`${folderOf('a')}/notes.txt`, 'One\nTwo\n');
    repository.write(truth, repository.text(truth).replaceAll('\r\n', '\n')).commit();
    expect(await errors()).toEqual([]);
  });

  test('needs a higher version, so that an old one cannot come back', async () => {
    repository.on('main', () => revise(repository, 'a', {}, '1.10.0').sign(BOTH, folderOf('a')));
    repository.git('merge', '-q', 'main');
    repository.git('checkout', 'main~1', '--', folderOf('a'));
    expect(await errors()).toEqual(['version-not-raised']);
    expect((await revise(repository, 'a', {}, '1.9.0').sign(BOTH, folderOf('a')).check()).errors).toEqual([
      'version-not-raised',
    ]);
  });

  test('needs a version above the one that base has gained since branching', async () => {
    repository.on('main', () => revise(repository, 'a', {}, '2.0.0').sign(BOTH, folderOf('a')));
    expect((await revise(repository, 'a').sign(BOTH, folderOf('a')).check()).errors).toEqual([
      'version-not-raised',
    ]);
  });

  test('may not lose its quorum while unchanged, but need not gain one', async () => {
    repository.remove(`${folderOf('a')}/signatures/annotator-1.json`);
    expect(await errors()).toEqual(['signatures-missing']);
    repository.merge();
    expect((await repository.remove(`${folderOf('a')}/signatures`).check()).errors).toEqual([]);
  });

  test('cannot be signed by somebody who enrols in the same change', async () => {
    editRoster((people) => people.push(person('newcomer'))).sign(BOTH, '--roster');
    revise(repository, 'a').sign(['annotator-1', 'newcomer'], folderOf('a'));
    expect(await errors()).toEqual(['signatures-missing']);
  });

  test('that takes a new id is a removal and an addition', async () => {
    repository.writeAll(folderOf('a'), sample('renamed')).sign(BOTH, folderOf('a'));
    expect((await repository.check()).report.problems).toMatchObject([
      { code: 'signatures-missing', sampleId: 'sample:go:a:001' },
    ]);
  });
});

describe('a contested sample', () => {
  test.each([
    ['edited', () => revise(repository, 'x'), []],
    [
      'relabelled to dodge review',
      () => revise(repository.remove(`${folderOf('x')}/runtime-facts.ndjson`), 'x', sample('x')),
      [],
    ],
    ['removed', () => repository.remove(folderOf('x')), ['--remove', '--base', 'main']],
  ])('needs a third person when it is %s', async (_, change, flags) => {
    change().sign(BOTH, ...flags, folderOf('x'));
    expect(await errors()).toEqual(['security-review-missing']);
    await repository.signByCommand('security-1', ...flags, folderOf('x'));
    expect(await errors()).toEqual([]);
  });

  test('is one with an X label, whatever its category', async () => {
    const files = contestedSample('y');
    files['manifest.json'].category = 'positive';
    expect(
      (await repository.writeAll(folderOf('y'), files).sign(BOTH, folderOf('y')).check()).errors,
    ).toEqual(['security-review-missing']);
  });

  test('is not reviewed by one of its two annotators', async () => {
    repository.on('main', () => editRoster((people) => (people[0].roles = ['annotator', 'security'])));
    repository.git('merge', '-q', 'main');
    const signatures = `${folderOf('x')}/signatures`;
    revise(repository, 'x')
      .sign('annotator-1', '--role', 'security', folderOf('x'))
      .move(`${signatures}/annotator-1.json`, `${signatures}/review.json`);
    expect((await repository.sign(BOTH, folderOf('x')).check()).errors).toEqual(['security-review-missing']);
  });
});

describe('a removal', () => {
  async function mergeRemoval() {
    await repository.remove(folderOf('a')).signByCommand(BOTH, '--remove', '--base', 'main', folderOf('a'));
    repository.merge();
  }

  test('bars the old version, and its record does not sign a second removal', async () => {
    await mergeRemoval();
    repository.git('checkout', 'main~1', '--', folderOf('a'));
    expect(await errors()).toEqual(['version-not-raised']);
    expect((await revise(repository, 'a').sign(BOTH, folderOf('a')).check()).errors).toEqual([]);
    repository.merge();
    expect((await repository.remove(folderOf('a')).check()).errors).toEqual(['signatures-missing']);
  });

  test('leaves a record that cannot be deleted', async () => {
    await mergeRemoval();
    expect((await repository.remove(`${DATASET}/removed`).check()).errors).toEqual(['signatures-missing']);
  });

  test('cannot be recorded for a version that never was', async () => {
    repository.git('branch', 'made-up', revise(repository, 'a', {}, '99.0.0').commit());
    repository.git('reset', '-q', '--hard', 'main');
    const other = repository.copy();
    other.git('switch', '-q', 'made-up');
    cpSync(
      other.sign('annotator-1', '--remove', '--base', 'made-up', folderOf('a')).path(`${DATASET}/removed`),
      repository.path(`${DATASET}/removed`),
      { recursive: true },
    );
    expect(await errors()).toEqual(['signatures-missing']);
  });

  test('can be signed for a sample that base cannot even parse', async () => {
    repository.write(`${folderOf('a')}/manifest.json`, '{').merge();
    expect((await repository.remove(folderOf('a')).check()).errors).toEqual(['signatures-missing']);
    await repository.signByCommand(BOTH, '--remove', '--base', 'main', folderOf('a'));
    expect(await errors()).toEqual([]);
  });

  test('of the whole dataset fails', async () => {
    expect((await repository.remove(DATASET).check()).errors).toEqual([
      'roster',
      'security-review-missing',
      'signatures-missing',
    ]);
  });
});

describe('the roster', () => {
  test.each([
    ['one key under two names', (people) => people.push({ name: 'twin', keys: [key('annotator-1').line] })],
    [
      'two names that differ in case',
      (people) => people.push({ name: 'Annotator-1', keys: [key('newcomer').line] }),
    ],
    ['one annotator', (people) => people.splice(1)],
    ['a short RSA key', (people) => people[0].keys.push(key('short', ['-t', 'rsa', '-b', '1024']).line)],
    ['a misspelt key', (people) => (people[0].retiredkeys = [])],
  ])('is refused with %s', async (_, change) => {
    const { status, stdout } = await editRoster(change).cli('validate');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^error roster datasets\/reachability\/annotators.json:\d+/),
    ]);
  });

  test('needs a higher version, fresh signatures after each edit, and may not be deleted', async () => {
    repository.edit(ROSTER, ({ annotators }) => annotators.push(person('newcomer'))).sign(BOTH, '--roster');
    expect((await repository.check()).report.problems).toMatchObject([{ code: 'roster', line: 2 }]);
    expect((await editRoster(() => {}).check()).errors).toEqual(['roster']);
    await repository.signByCommand(['annotator-1', 'security-1'], '--roster');
    expect(await errors()).toEqual([]);
    expect((await repository.remove(ROSTER).check()).errors).toEqual(['roster']);
  });

  test('counts a retired key on unchanged samples only', async () => {
    const signedBefore = revise(repository.copy(), 'a').sign(BOTH, folderOf('a'));
    editRoster((people) =>
      Object.assign(people[1], { keys: [key('newcomer').line], retiredKeys: people[1].keys }),
    );
    await repository.signByCommand(BOTH, '--roster');
    expect((await repository.check()).report.problems).toEqual([]);
    repository.merge();
    expect((await repository.reported('check', '--base', 'none')).errors).toEqual([]);
    cpSync(signedBefore.path(folderOf('a')), repository.path(folderOf('a')), { recursive: true });
    expect((await repository.check()).report.problems).toMatchObject([
      { code: 'signatures-missing', message: expect.stringContaining('retired') },
    ]);
  });

  test('lists the samples that a revoked key costs their quorum', async () => {
    const { report } = await editRoster((people) => people.splice(1, 1, person('newcomer')))
      .sign(BOTH, '--roster')
      .check('--scope', 'affected');
    expect(report.passed).toBe(true);
    expect(report.problems.map(({ sampleId, code }) => sampleId ?? code)).toEqual([
      ...['a', 'b', 'x'].map((name) => `sample:go:${name}:001`),
      'audit-will-fail',
    ]);
  });

  test("is head's where base has none, and then no sample of base may change", async () => {
    const text = repository.text(ROSTER);
    repository.remove(ROSTER).merge();
    repository.write(ROSTER, text).writeAll(folderOf('c'), sample('c')).sign(BOTH, folderOf('c'));
    expect(await repository.check()).toMatchObject({ errors: [], warnings: ['roster'] });
    expect((await revise(repository, 'a').sign(BOTH, folderOf('a')).check()).errors).toEqual(['roster']);
  });

  test('that base cannot read is an error, never "no roster"', async () => {
    const text = repository.text(ROSTER);
    repository.write(ROSTER, '{').merge();
    expect((await repository.write(ROSTER, text).sign(BOTH, '--roster').check()).errors).toEqual(['roster']);
  });

  test.skipIf(process.platform === 'win32')('that is a link at base is an error too', async () => {
    const text = repository.text(ROSTER);
    symlinkSync('elsewhere.json', repository.remove(ROSTER).path(ROSTER));
    repository.merge();
    expect((await repository.remove(ROSTER).write(ROSTER, text).check()).errors).toEqual(['roster']);
  });

  test('that is flawed at base can be fixed by two of its people', async () => {
    repository.git(
      'branch',
      '-f',
      'main',
      editRoster((people) => people.push({ name: 'newcomer', keys: ['ssh-ed25519 AAAA'] })).commit(),
    );
    await editRoster((people) => people.pop()).signByCommand(BOTH, '--roster');
    expect(await errors()).toEqual([]);
  });
});

test('the frozen dataset of format 1 still verifies and scores', async () => {
  const frozen = join(import.meta.dirname, '../fixtures/format-1');
  expect(existsSync(join(frozen, 'after/removed'))).toBe(true);
  cpSync(join(frozen, 'before'), repository.remove(DATASET).path(DATASET), { recursive: true });
  repository.merge();
  cpSync(join(frozen, 'after'), repository.remove(DATASET).path(DATASET), { recursive: true });
  const lenient = ['--threshold-f1', '0', '--threshold-gate-accuracy', '0'];
  const { report } = await repository.check(...lenient);
  expect(report.passed).toBe(true);
  expect(report.samples.map(({ change, signers }) => [change, signers])).toEqual([
    ['unchanged', ['ecdsa-1', 'ed25519-1', 'security-1']],
    ['unchanged', ['ed25519-1', 'rsa-1']],
    ['added', ['ecdsa-1', 'rsa-1']],
    ['removed', ['ecdsa-1', 'rsa-1']],
  ]);
  expect(report.newKnownFailures).toHaveLength(2);
  expect((await repository.reported('check', '--base', 'none', ...lenient)).report).toMatchObject({
    passed: true,
    analyzers: ['built-in', 'stored-answer'],
  });
});
