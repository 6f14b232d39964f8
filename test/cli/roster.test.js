import { beforeEach, expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { mustRun } from '../support/processes.js';
import { BOTH, contestedSample, folderOf, ROSTER, sample, signedDataset } from '../support/samples.js';

const pub = (name) => `${key(name).file}.pub`;
const bare = (name) => key(name).line.split(' ', 2).join(' ');
let original, repository;
beforeEach(() => {
  original ??= signedDataset({ a: sample('a'), c: contestedSample('c') });
  repository = original.copy().branch();
});

const roster = (...args) => repository.cli('roster', ...args);
const entry = (name) => repository.json(ROSTER).annotators.find((each) => each.name === name);
async function mergeAndAudit() {
  expect((await repository.sign(BOTH, '--roster').check()).errors).toEqual([]);
  return (await repository.merge().reported('check', '--base', 'none')).errors;
}

test('several edits raise the version once, keep the other fields, and say who must sign', async () => {
  repository.edit(ROSTER, (value) => Object.assign(value, { $schema: 'a.json', blind: true }));
  await roster('add', 'newcomer', pub('newcomer'));
  const { stdout } = await roster('add', 'NewComer', pub('newcomer'), '--role', 'security');
  expect(repository.json(ROSTER)).toMatchObject({ version: 2, $schema: 'a.json', blind: true });
  expect(entry('newcomer')).toEqual({
    name: 'newcomer',
    keys: [bare('newcomer')],
    roles: ['annotator', 'security'],
  });
  expect(stdout).toMatch(/two of "annotator-1", "annotator-2", "security-1" each[^]*sign --changed/);
  expect(await mergeAndAudit()).toEqual([]);
});

test('what a person signed counts after they leave, or give up their role, or change keys', async () => {
  await roster('add', 'newcomer', pub('newcomer'));
  await roster('retire', 'annotator-2');
  await roster('retire', 'security-1', '--role', 'security');
  await roster('add', 'annotator-1', pub('stranger'), '--replace');
  expect([entry('annotator-1'), entry('annotator-2'), entry('security-1')]).toMatchObject([
    { keys: [bare('stranger')], retiredKeys: [key('annotator-1').line] },
    { keys: [], retiredKeys: [key('annotator-2').line] },
    { roles: [], retiredRoles: ['security'] },
  ]);
  expect(await mergeAndAudit()).toEqual([]);
  expect((await repository.cli('sign', '--key', key('annotator-2').file, folderOf('a'))).stderr).toContain(
    'is retired',
  );
});

test.each([
  ['file', () => pub('security-1')],
  ['fingerprint', () => mustRun('ssh-keygen', ['-l', '-f', pub('security-1')]).split(' ')[1]],
])('a key that is revoked by its %s counts no more', async (_, named) => {
  expect((await roster('revoke', named())).stdout).toContain('the audit fails');
  expect(await mergeAndAudit()).toEqual(['security-review-missing']);
});

test.each([
  [() => ['retire', 'annotator-1'], 1, 'every change needs two'],
  [() => ['add', 'twin', pub('annotator-1')], 1, 'One key stands under both'],
  [() => ['add', ' ', pub('newcomer')], 1, 'a name on one line'],
  [() => ['retire', 'annotator-9'], 2, 'Did you mean "annotator-1"?'],
  [() => ['retire', 'annotator-1', '--role', 'security'], 2, 'does not have the security role'],
  [() => ['revoke', pub('stranger')], 2, 'does not list the key'],
  [() => ['add', 'annotator-1', pub('annotator-1')], 0, 'says so already'],
])('it writes nothing (%#)', async (args, status, words) => {
  expect(await roster(...args())).toMatchObject({ status, output: expect.stringContaining(words) });
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('it does not edit a roster that base has changed since', async () => {
  repository.on('main', (main) => main.edit(ROSTER, (value) => (value.version = 2)));
  expect((await roster('add', 'newcomer', pub('newcomer'))).stderr).toContain('"git merge main"');
});
