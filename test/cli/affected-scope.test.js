// With scope: affected most samples are left unread. These are the ways in which one of them still matters.
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { roster } from '../support/keys.js';
import { DATASET } from '../support/repository.js';
import { BOTH, folderOf, loseEdge, revise, ROSTER, sample, signedDataset } from '../support/samples.js';

let template, repository;
beforeAll(() => void (template = signedDataset({ a: sample('a'), b: sample('b'), c: sample('c') })));
beforeEach(() => void (repository = template.copy().branch()));

const copyOf = (name) => revise(repository, 'copy', sample(name));

/** The errors and the samples that were read, which must not depend on whether the change is committed. */
async function outcome() {
  const { report, errors, text } = await repository.check('--scope', 'affected');
  repository.commit();
  expect((await repository.check('--scope', 'affected')).text).toBe(text);
  return [errors, report.samples.map(({ path }) => path.split('/').at(-1)).sort(), report.partial];
}

test('a signed change reads its own sample alone', async () => {
  revise(repository, 'b').sign(BOTH, folderOf('b'));
  expect(await outcome()).toEqual([[], ['b'], true]);
});

test('a change to every sample is no partial run', async () => {
  for (const name of 'abc') revise(repository, name);
  repository.sign(BOTH, '--all');
  expect(await outcome()).toEqual([[], ['a', 'b', 'c'], false]);
});

test.each([
  ['plainly', (text) => text],
  ['with escapes', (text) => text.replace('"sampleId": "s', String.raw`"\u0073ampleId": "\u0073`)],
  ['after a byte order mark', (text) => `\ufeff${text}`],
])('an untouched sample keeps an id that it writes %s', async (_, respell) => {
  const manifest = `${folderOf('b')}/manifest.json`;
  repository.write(manifest, respell(repository.text(manifest)));
  repository.merge();
  copyOf('b');
  expect(await outcome()).toEqual([['duplicate-sample-id', 'signatures-missing'], ['b', 'copy'], true]);
});

test('an untouched sample is read once its duplicate is gone', async () => {
  copyOf('b');
  repository.merge();
  repository.remove(folderOf('copy'));
  expect((await outcome())[1]).toEqual(['b', 'copy']);
});

test('a manifest above untouched samples takes them away', async () => {
  repository.write(`${DATASET}/samples/manifest.json`, sample('outer')['manifest.json']);
  const [errors, read] = await outcome();
  expect(errors).toEqual(expect.arrayContaining(['nested-sample', 'signatures-missing']));
  expect(read).toEqual(['a', 'b', 'c', 'samples']);
});

test('a change to the roster reads every sample, though it analyzes none', async () => {
  repository.write(ROSTER, { ...roster(), version: 2 });
  expect(await outcome()).toEqual([['roster'], ['a', 'b', 'c'], true]);
});

test('an analyzer that is taken out reruns its samples', async () => {
  const analyzers = `${DATASET}/analyzers.json`;
  repository.write(analyzers, { analyzers: [{ name: 'broken', command: 'exit 1' }] });
  repository.merge();
  repository.remove(analyzers);
  expect(await outcome()).toEqual([[], ['a', 'b', 'c'], false]);
});

test('a known failure that is deleted reruns its sample', async () => {
  await loseEdge(repository, 'b').cli('accept', '--base', 'main', '--reason', 'Not modelled yet');
  repository.merge();
  repository.remove(`${DATASET}/known-failures.json`);
  expect((await outcome())[1]).toEqual(['b']);
});
