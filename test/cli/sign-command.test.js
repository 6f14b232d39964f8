import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { key, pae, person, roster } from '../support/keys.js';
import { cli, mustRun, run, scratch, start } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { folderOf, ROSTER, sample } from '../support/samples.js';

const SAMPLE = folderOf('a');
const SIGNATURES = `${SAMPLE}/signatures`;
let repository;
beforeEach(
  () => void (repository = Repository.create().write(ROSTER, roster()).writeAll(SAMPLE, sample('a'))),
);

const signers = async () => (await repository.reported('check', '--base', 'none')).report.samples[0].signers;
const sign = (env) => cli(['sign', SAMPLE], { cwd: repository.root, env });

test.each([
  ['ed25519', []],
  ['ecdsa', ['-b', '256']],
  ['ecdsa', ['-b', '384']],
  ['ecdsa', ['-b', '521']],
  ['rsa', ['-b', '2048']],
])('a signature by an %s %j key counts, and stock ssh-keygen accepts it', async (type, bits) => {
  const name = [type, ...bits].join('');
  const { line } = key(name, ['-t', type, ...bits]);
  await repository.write(ROSTER, roster(1, [person(name)])).signByCommand(name, SAMPLE);
  expect(await signers()).toEqual([name]);

  const envelope = repository.json(`${SIGNATURES}/${name}.json`);
  const armoured = `-----BEGIN SSH SIGNATURE-----\n${envelope.signatures[0].sig}\n-----END SSH SIGNATURE-----\n`;
  const files = new Repository().write('signature', armoured).write('allowed', `signer ${line}\n`);
  const verify = [
    '-Y',
    'verify',
    '-f',
    'allowed',
    '-I',
    'signer',
    '-n',
    'reach-groundtruth',
    '-s',
    'signature',
  ];
  expect(run('ssh-keygen', verify, { cwd: files.root, input: pae(envelope) }).output).toContain(
    'Good "reach-groundtruth" signature',
  );
});

test('the statement binds the id, role, decision and the SHA-256 of each file', async () => {
  await repository.write(`${SAMPLE}/artifacts/abc`, 'abc').signByCommand('annotator-1', SAMPLE);
  const statement = JSON.parse(
    Buffer.from(repository.json(`${SIGNATURES}/annotator-1.json`).payload, 'base64'),
  );
  expect(statement).toMatchObject({
    _type: 'https://in-toto.io/Statement/v1',
    predicate: { sampleId: 'sample:go:a:001', role: 'annotator', decision: 'approve' },
  });
  expect(statement.subject.map(({ name }) => name)).toEqual([
    'artifacts/abc',
    'ground-truth.json',
    'manifest.json',
    'richgraph-v1.json',
  ]);
  // The first test vector of FIPS 180.
  expect(statement.subject[0].digest.sha256).toBe(
    'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
});

test("it finds the key in git's user.signingkey, shows the labels, and stages nothing", async () => {
  repository.git('config', 'user.signingkey', `${key('annotator-2').file}.pub`);
  const { stdout } = await sign();
  expect(stdout).toMatch(
    /"vuln": SR \(reachable, 0.85\)[^]*Reasoning: By the code[^]*Signing as "annotator-2"[^]*needs 1 more annotator/,
  );
  expect([await signers(), repository.git('ls-files'), repository.git('count-objects')]).toEqual([
    ['annotator-2'],
    '',
    '0 objects, 0 kilobytes',
  ]);
});

test('it finds the enrolled key in ~/.ssh', async () => {
  const home = new Repository().write('.ssh/config', '');
  for (const [file, name] of [
    ['id_a', 'stranger'],
    ['id_b', 'annotator-1'],
  ]) {
    for (const ending of ['', '.pub'])
      copyFileSync(key(name).file + ending, home.path(`.ssh/${file}${ending}`));
  }
  await sign({ HOME: home.root, USERPROFILE: home.root });
  expect(await signers()).toEqual(['annotator-1']);
});

test.skipIf(process.platform === 'win32')('it finds the key in the agent', async () => {
  const env = { SSH_AUTH_SOCK: join(scratch(), 'agent') };
  const { child } = start('ssh-agent', ['-D', '-a', env.SSH_AUTH_SOCK]);
  onTestFinished(() => child.kill());
  await once(child.stdout, 'data');
  mustRun('ssh-add', [key('stranger').file, key('annotator-2').file], { env });
  await sign(env);
  expect(await signers()).toEqual(['annotator-2']);
});

test('it takes a private key without its .pub file, a sample id, and a path from a subfolder', async () => {
  const lone = join(scratch(), 'lone');
  copyFileSync(key('annotator-1').file, lone);
  await repository.cli('sign', '--key', lone, 'sample:go:a:001');
  await cli(['sign', '--key', key('annotator-2').file, '.'], { cwd: repository.path(SAMPLE) });
  expect(await signers()).toEqual(['annotator-1', 'annotator-2']);
});

test('--all leaves a signature that still counts as it is', async () => {
  await repository
    .write(ROSTER, roster(1, [{ name: 'ecdsa-1', keys: [key('ecdsa-1', ['-t', 'ecdsa']).line] }]))
    .signByCommand('ecdsa-1', '--all');
  const before = repository.text(`${SIGNATURES}/ecdsa-1.json`);
  expect((await repository.signByCommand('ecdsa-1', '--all')).text(`${SIGNATURES}/ecdsa-1.json`)).toBe(
    before,
  );
});

test.each(['../../escape', 'manifest', 'José Ü'])(
  'the name %s gives a file inside signatures/',
  async (name) => {
    await repository
      .write(ROSTER, roster(1, [{ name, keys: [key('newcomer').line] }]))
      .signByCommand('newcomer', SAMPLE);
    expect([await signers(), readdirSync(repository.path(SIGNATURES)).length]).toEqual([[name], 1]);
  },
);

test.each([
  ['no key', () => [SAMPLE], 2, 'No SSH key was found'],
  ['a key that is not enrolled', () => ['--key', key('stranger').file, SAMPLE], 2, 'not in the roster'],
  [
    'a role that the signer lacks',
    () => ['--key', key('annotator-1').file, '--role', 'security', SAMPLE],
    2,
    'security role',
  ],
  [
    'a misspelt sample',
    () => ['--key', key('annotator-1').file, `${SAMPLE}b`],
    2,
    `Did you mean "${SAMPLE}"?`,
  ],
  ['no sample', () => ['--key', key('annotator-1').file], 2, '--all'],
  [
    'an invalid sample',
    () => (
      repository.write(`${folderOf('b')}/manifest.json`, '{'),
      ['--key', key('annotator-1').file, '--all']
    ),
    1,
    'json-syntax',
  ],
])('with %s it signs nothing, and says why', async (_, args, status, cause) => {
  expect(await repository.cli('sign', ...args())).toMatchObject({
    status,
    output: expect.stringContaining(cause),
  });
  expect(existsSync(repository.path(SIGNATURES))).toBe(false);
});
