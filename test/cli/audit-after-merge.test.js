// What a green pull request does to the audit of main.
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { key, person } from '../support/keys.js';
import { DATASET, Repository } from '../support/repository.js';
import {
  BOTH,
  CALLS_WITHOUT_VULN,
  contestedSample,
  facts,
  folderOf,
  graph,
  revise,
  ROSTER,
  sample,
  signedDataset,
  target,
} from '../support/samples.js';

const KNOWN = `${DATASET}/known-failures.json`;
let template, repository;
beforeAll(() => void (template = signedDataset({ a: sample('a'), x: contestedSample('x') })));
beforeEach(() => void (repository = template.copy().branch()));

const audit = () => repository.reported('check', '--base', 'none');
const accept = () => repository.cli('accept', '--base', 'main', '--reason', 'Not modelled yet');
const editRoster = (change) =>
  repository.edit(ROSTER, (value) => (change(value.annotators), value.version++)).sign(BOTH, '--roster');

async function expectWarningOfAudit(...flags) {
  const { status, warnings, stdout } = await repository.check(...flags);
  expect([status, warnings]).toEqual([0, expect.arrayContaining(['audit-will-fail'])]);
  expect(stdout).toMatch(/^.*Check passed.*audit/m);
  expect((await audit()).status).toBe(1);
}

describe('a hard sample that was accepted', () => {
  beforeEach(async () => {
    const files = sample('hard', { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) });
    repository.writeAll(folderOf('hard'), files).sign(BOTH, folderOf('hard'));
    await accept();
  });

  test('passes the audit with the true figure, while bench stays strict', async () => {
    expect((await repository.check()).status).toBe(0);
    const { status, report } = await audit();
    // Two true positives and one false negative.
    expect([status, report.metrics.head.f1]).toEqual([0, 0.8]);
    expect(report.problems).toContainEqual(
      expect.objectContaining({
        code: 'threshold',
        severity: 'warning',
        message: expect.stringContaining('0.8'),
      }),
    );
    expect((await repository.bench()).errors).toEqual(['threshold']);
  });

  test.each(['affected', 'dataset'])(
    'may not lose its known failures while it fails (scope %s)',
    async (scope) => {
      const one = repository.merge().copy();
      expect((await repository.remove(KNOWN).check('--scope', scope)).errors).toEqual([
        'false-allow',
        'target-mismatch',
      ]);
      one.edit(KNOWN, (file) => {
        file.knownFailures = file.knownFailures.filter(({ expectation }) => expectation.kind === 'gate');
      });
      expect((await one.check('--scope', scope)).errors).toEqual(['target-mismatch']);
    },
  );

  test('may lose them once it is fixed', async () => {
    revise(repository.merge().remove(KNOWN), 'hard', sample('hard')).sign(BOTH, folderOf('hard'));
    expect([(await repository.check()).status, (await audit()).status]).toEqual([0, 0]);
  });
});

describe('the headline warns of the audit', () => {
  test.each(['affected', 'dataset'])('when a person is deleted from the roster (scope %s)', async (scope) => {
    editRoster((people) => people.splice(1, 1, person('newcomer')));
    await expectWarningOfAudit('--scope', scope);
  });

  test.each(['affected', 'dataset'])('when init adopts an unsigned dataset (scope %s)', async (scope) => {
    repository = Repository.create().writeAll(folderOf('a'), sample('a'));
    repository.commit();
    await repository.branch().cli('init', ...BOTH.map((name) => `${name}=${key(name).file}.pub`));
    await expectWarningOfAudit('--scope', scope);
  });
});

test.each(['affected', 'dataset'])(
  'the security role cannot move unless it is retired (scope %s)',
  async (scope) => {
    editRoster((people) => {
      people[2].roles = ['annotator'];
      people.push(person('security-2', { roles: ['security'] }));
    });
    const { status, stdout } = await repository.check('--scope', scope);
    expect([status, stdout]).toEqual([1, expect.stringContaining('retiredRoles')]);
  },
);

describe.each([
  [
    'key',
    ['a', 'annotator-2'],
    (people) => {
      people[1] = { name: 'annotator-2', keys: [], retiredKeys: people[1].keys };
      people.push(person('newcomer'));
    },
  ],
  [
    'role',
    ['x', 'security-1'],
    (people) => {
      Object.assign(people[2], { roles: ['annotator'], retiredRoles: ['security'] });
      people.push(person('security-2', { roles: ['security'] }));
    },
  ],
])('a retired %s', (_, [name, signer], retire) => {
  test('counts for the signatures that base has, also when the sample moves', async () => {
    expect((await editRoster(retire).check()).report.problems).toEqual([]);
    expect((await audit()).report.problems).toEqual([]);
    repository.merge().move(folderOf(name), folderOf('moved'));
    expect((await repository.check()).report.problems).toEqual([]);
  });

  test.each(['affected', 'dataset'])(
    'cannot sign an older sample that lacks it (scope %s)',
    async (scope) => {
      editRoster(retire)
        .remove(`${folderOf(name)}/signatures/${signer}.json`)
        .merge();
      const { errors } = await repository.sign(signer, folderOf(name)).check('--scope', scope);
      expect(errors).toContain('signatures-missing');
    },
  );

  test('cannot sign an edit', async () => {
    revise(editRoster(retire).merge(), name).sign([...BOTH, 'security-1'], folderOf(name));
    expect((await repository.check()).errors).toContainEqual(
      expect.stringMatching(/^(signatures|security-review)-missing$/),
    );
  });
});

describe('a positive sample is contested', () => {
  const missed = { 'runtime-facts.ndjson': facts({ vuln: 0 }) };
  const kind = (subcategory) => ({ manifest: { subcategory } });

  test.each([
    ['by its kind and its facts', { ...missed, ...kind('static-reach-runtime-miss') }],
    ['by a reachable label on a function that did not run', missed],
    ['by an unreachable label on a function that ran', { 'runtime-facts.ndjson': facts({ dead: 1 }) }],
    ...['static-reach-runtime-miss', 'static-miss-runtime-hit', 'version-mismatch'].map((each) => [
      `as ${each}`,
      kind(each),
    ]),
  ])('%s, whatever is accepted', async (_, files) => {
    repository.writeAll(folderOf('c'), sample('c', files)).sign(BOTH, folderOf('c'));
    await accept();
    expect((await repository.check()).errors).toEqual(['security-review-missing']);
    expect((await repository.sign('security-1', folderOf('c')).check()).errors).toEqual([]);
  });

  test('not by facts that agree with its labels', async () => {
    const truth = { targets: [target('vuln', 'CR'), target('dead', 'SU')] };
    const files = sample('c', { truth, 'runtime-facts.ndjson': facts({ vuln: 1, helper: 0 }) });
    expect(
      (await repository.writeAll(folderOf('c'), files).sign(BOTH, folderOf('c')).check()).errors,
    ).toEqual([]);
  });

  test('only once it changes, so that a stored dataset stays valid', async () => {
    repository.writeAll(folderOf('c'), sample('c', kind('version-mismatch'))).sign(BOTH, folderOf('c'));
    repository.merge();
    expect((await audit()).errors).toEqual([]);
    expect((await revise(repository, 'a').sign(BOTH, folderOf('a')).check()).errors).toEqual([]);
    expect((await revise(repository, 'c').sign(BOTH, folderOf('c')).check()).errors).toEqual([
      'security-review-missing',
    ]);
  });
});
