import { beforeEach, describe, expect, test } from 'vitest';
import { nextSteps } from '../../src/report/next-steps.ts';
import { key, person } from '../support/keys.js';
import { team } from '../support/labelling.js';
import { run } from '../support/processes.js';
import { DATASET } from '../support/repository.js';
import {
  BOTH,
  contestedSample,
  folderOf,
  loseEdge,
  revise,
  ROSTER,
  sample,
  signedDataset,
} from '../support/samples.js';

let original, repository;
beforeEach(() => {
  original ??= signedDataset({ a: sample('a'), b: sample('b'), c: contestedSample('c') });
  repository = original.copy().branch();
});

const sign = (name, ...args) => repository.cli('sign', '--key', key(name).file, ...args);
const written = ({ stdout }) =>
  [...stdout.matchAll(/^Wrote datasets\/reachability\/(?:samples\/go\/)?([\w-]+)/gm)].map(([, name]) => name);
const edit = (name) => repository.write(`${folderOf(name)}/artifacts/notes`, 'more');
const enrol = (version) => (target) =>
  target.edit(ROSTER, (value) => Object.assign(value, { version }).annotators.push(person('newcomer')));

test('--changed signs the samples, removals and roster that need this person, and nothing twice', async () => {
  enrol(2)(revise(revise(repository, 'a'), 'c').remove(folderOf('b')));
  const first = await sign('annotator-1', '--changed');
  expect(written(first)).toEqual(['roster-signatures', 'a', 'c', 'removed']);
  expect(first.stdout).toMatch(
    /Next: .*"annotator-2".* runs: reach-groundtruth sign --changed\nNext: "security-1" runs/,
  );
  expect(written(await sign('annotator-1', '--changed'))).toEqual([]);
  expect(written(await sign('annotator-2', '--changed'))).toHaveLength(4);
  const last = await sign('security-1', '--changed');
  expect([written(last), last.stdout.includes('Next')]).toEqual([['c'], false]);
  expect((await repository.check()).errors).toEqual([]);
});

test('a sample that was contested at base still asks for security', async () => {
  revise(repository.remove(folderOf('c')), 'c', sample('c'));
  expect((await sign('annotator-1', folderOf('c'))).stdout).toContain('and a security review');
  expect(written(await sign('security-1', '--changed'))).toEqual(['c']);
});

test.each([
  ['a sample', () => edit('a'), [folderOf('a')]],
  ['the roster', () => enrol(1)(repository), ['--roster']],
  ['the roster, with --changed,', () => enrol(1)(repository), ['--changed']],
])('%s whose version was not raised is refused, with the command to run', async (_, change, args) => {
  change().commit();
  const { status, stdout } = await sign('annotator-1', ...args);
  expect([status, repository.git('status', '--porcelain')]).toEqual([1, '']);
  await repository.cli(.../"reach-groundtruth (.*?)"/.exec(stdout)[1].split(' '));
  await repository.signByCommand(BOTH, ...args);
  expect((await repository.check()).errors).toEqual([]);
});

test('a key that main has enrolled since the branch began signs, and one that only the branch enrols does not', async () => {
  const older = repository.copy().on('main', enrol(2));
  enrol(2)(revise(repository, 'a'));
  expect((await sign('newcomer', folderOf('a'))).stderr).toContain('not in the roster');
  await revise(older, 'a').signByCommand(['newcomer', 'annotator-1'], folderOf('a'));
  expect((await older.check()).errors).toEqual([]);
});

test('the commands in the comment clear the check for ten edits, signed or not, whose versions were not raised', async () => {
  const names = [...'defghijkl'];
  for (const name of names) repository.writeAll(folderOf(name), sample(name));
  repository.sign(BOTH, '--all').merge();
  for (const name of [...names, 'c']) edit(name);
  const { report } = await repository.sign([...BOTH, 'security-1'], folderOf('c')).check();
  const [raise, annotators, security] = nextSteps(report, { base: 'main' }).map(({ commands }) => commands);
  for (const [commands, people] of [
    [raise, [undefined]],
    [annotators, BOTH],
    [security, ['security-1']],
  ]) {
    for (const name of people) {
      for (const command of commands)
        await repository.cli(...command.split(' ').slice(1), ...(name ? ['--key', key(name).file] : []));
    }
  }
  expect((await repository.check()).errors).toEqual([]);
  expect(repository.json(`${folderOf('a')}/manifest.json`).version).toBe('1.0.0');
});

test('--changed neither shows nor signs a draft, or labels that wait for blind opinions', async () => {
  repository = team({ blind: true }).writeAll(folderOf('by-hand'), sample('by-hand'));
  revise(repository, 'a');
  const result = await sign('annotator-1', '--changed');
  expect([written(result), result.stdout.match(/Reasoning/g).length]).toEqual([['a'], 2]);
  for (const name of ['b', 'by-hand'])
    expect(result.stdout).toContain(`reach-groundtruth label ${folderOf(name)}\n`);
});

test('it lists the untracked files that it signs, before it does', async () => {
  revise(repository, 'a', { '.DS_Store': '' });
  expect((await sign('annotator-1', '--changed')).stdout).toMatch(
    /Untracked, and signed too: ".DS_Store"\.\n[^]*Signing as/,
  );
});

test('a confidence that cannot hold is said before signing, and by validate', async () => {
  const relabel = (confidence) =>
    revise(repository, 'a').edit(
      `${folderOf('a')}/ground-truth.json`,
      ({ targets }) => (targets[0].expected.confidence = confidence),
    );
  relabel(1);
  expect((await sign('annotator-1', '--changed')).stdout).toMatch(
    /confidence is 1, but .* 0.85 for SR[^]*Signing as/,
  );
  expect((await repository.cli('validate')).stdout).toContain('1 warning');
  expect((await relabel(0.9).cli('validate')).stdout).toContain('0 warnings');
  relabel(1).write(`${DATASET}/analyzers.json`, { analyzers: [{ name: 'own', command: 'true' }] });
  expect((await repository.cli('validate')).stdout).toContain('0 warnings');
});

describe.each(['merge', 'diff3'])('with conflicts in the style %s', (style) => {
  test('accept keeps the known failures of both sides', async () => {
    const file = `${DATASET}/known-failures.json`;
    const accept = (reason) => repository.cli('accept', '--base', 'main', '--reason', reason);
    loseEdge(repository, 'a');
    await accept('first');
    repository.commit();
    repository.git('switch', '-q', '-c', 'other', 'main');
    loseEdge(repository, 'b');
    await accept('second');
    repository.merge().git('switch', '-q', 'change');
    run('git', ['-c', `merge.conflictStyle=${style}`, 'merge', 'main'], { cwd: repository.root });
    expect(repository.text(file)).toContain('<<<<<<<');

    expect((await accept('third')).status).toBe(0);
    const entries = repository
      .json(file)
      .knownFailures.map(({ sampleId, reason }) => `${sampleId} ${reason}`);
    expect([...new Set(entries)]).toEqual(['sample:go:a:001 first', 'sample:go:b:001 second']);
    repository.commit();
    expect((await repository.check()).errors).toEqual([]);
  });
});
