// Each way to fake a second signer, against each thing that needs two.
import { readdirSync } from 'node:fs';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { key, pae, person, roster, signAs } from '../support/keys.js';
import { DATASET } from '../support/repository.js';
import { BOTH, folderOf, revise, ROSTER, sample, signedDataset } from '../support/samples.js';

const ECDSA = ['-t', 'ecdsa'];
let template, repository;

beforeAll(() => {
  const people = roster(1, [{ name: 'ecdsa-1', keys: [key('ecdsa-1', ECDSA).line] }]);
  people.annotators[0].keys.push(key('second-key').line);
  template = signedDataset({ a: sample('a'), b: sample('b') }, { [ROSTER]: people });
});
beforeEach(() => void (repository = template.copy().branch()));

const errors = async () => (await repository.check()).errors;
const editRoster = (change) =>
  repository.edit(ROSTER, (value) => (change(value.annotators), value.version++));

function signatureFolder(path) {
  return path.endsWith('removed') ? `${path}/${readdirSync(repository.path(path))[0]}` : path;
}

describe.each([
  [
    'a sample',
    'signatures-missing',
    [folderOf('a')],
    `${folderOf('a')}/signatures`,
    () => revise(repository, 'a'),
  ],
  [
    'a removal',
    'signatures-missing',
    ['--remove', '--base', 'main', folderOf('a')],
    `${DATASET}/removed`,
    () => repository.remove(folderOf('a')),
  ],
  [
    'the roster',
    'roster',
    ['--roster'],
    `${DATASET}/roster-signatures`,
    () => editRoster((people) => people.push(person('newcomer'))),
  ],
])('a change to %s', (_, code, args, folder, change) => {
  const file = (name) => `${signatureFolder(folder)}/${name}.json`;
  const sign = (names) => repository.sign(names, ...args);
  /** Adds a signature that the CLI would refuse to make. */
  const forge = (name, { namespace, edit = () => {} } = {}) => {
    const envelope = repository.json(file('annotator-1'));
    const statement = JSON.parse(Buffer.from(envelope.payload, 'base64'));
    edit(statement);
    envelope.payload = Buffer.from(JSON.stringify(statement)).toString('base64');
    envelope.signatures = [{ sig: signAs(name, pae(envelope), namespace).toString('base64') }];
    repository.write(file('forged'), envelope);
  };
  beforeEach(() => void change());

  test('fails unsigned and with one signer, and passes with two', async () => {
    expect(await errors()).toEqual([code]);
    await repository.signByCommand('annotator-1', ...args);
    expect(await errors()).toEqual([code]);
    forge('annotator-2');
    expect(await errors()).toEqual([]);
  });

  test.each([
    ['one person with two keys', 'annotator-1', 'second-key'],
    ['one ECDSA key signing twice', 'ecdsa-1', 'ecdsa-1'],
  ])('fails with %s', async (_name, name, otherKey) => {
    sign(name).move(file(name), file('first'));
    sign(otherKey);
    expect(repository.text(file(name))).not.toBe(repository.text(file('first')));
    expect(await errors()).toEqual([code]);
  });

  test("fails with a signature copied under another's name and key id", async () => {
    const envelope = sign('annotator-1').json(file('annotator-1'));
    envelope.signatures.push({ ...envelope.signatures[0], keyid: 'annotator-2' });
    repository.write(file('annotator-2'), envelope);
    expect(await errors()).toEqual([code]);
  });

  test.each([
    ['another namespace', 'annotator-2', { namespace: 'git' }],
    [
      'a role that the signer lacks',
      'annotator-2',
      { edit: ({ predicate }) => (predicate.role = 'security') },
    ],
    ['a role that the reviewer lacks', 'security-1', {}],
    [
      'another decision',
      'annotator-2',
      {
        edit: ({ predicate }) =>
          (predicate.decision = predicate.decision === 'remove' ? 'approve' : 'remove'),
      },
    ],
    ['another sample', 'annotator-2', { edit: ({ predicate }) => (predicate.sampleId = 'sample:go:b:001') }],
    ['other content', 'annotator-2', { edit: ({ subject }) => (subject[0].digest.sha256 = '0'.repeat(64)) }],
    ['a key that only this change enrols', 'newcomer', {}],
  ])('fails with a second signature for %s', async (_name, name, options) => {
    sign('annotator-1');
    forge(name, options);
    expect(await errors()).toEqual([code]);
  });

  test('fails once base has removed a key, though the branch still lists it', async () => {
    sign(BOTH).commit();
    repository.on('main', () => repository.edit(ROSTER, ({ annotators }) => annotators.splice(1, 1)));
    expect(await errors()).toEqual([code]);
  });

  test('is not blocked by junk', async () => {
    sign(BOTH)
      .write(file('junk'), '{"payload": 1')
      .write(`${signatureFolder(folder)}/notes.txt`, Buffer.from([0xff, 0]));
    expect(await errors()).toEqual([]);
  });
});
