import { chmodSync, copyFileSync, existsSync, readdirSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { key, person, roster } from '../support/keys.js';
import { cli, mustRun } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { folderOf, ROSTER, sample } from '../support/samples.js';

const SAMPLE = folderOf('a');
const bare = (name) => key(name).line.split(' ', 2).join(' ');
let repository, home;
beforeEach(() => {
  repository = Repository.create().write(ROSTER, roster()).writeAll(SAMPLE, sample('a'));
  home = new Repository().write('.ssh/config', 'Host *\n');
});

const sign = (...args) => cli(['sign', ...args], { cwd: repository.root, env: { HOME: home.root } });
const signers = async () => (await repository.reported('check', '--base', 'none')).report.samples[0].signers;

describe.skipIf(process.platform === 'win32')("with git's own settings", () => {
  // As 1Password's: it holds the private key itself, and takes just the call that git makes.
  const useProgram = () => {
    const script = `#!/bin/sh\n[ $# = 7 ] && [ "$1 $2" = "-Y sign" ] || exit 1\nexec ssh-keygen -Y sign -n "$4" -f '${key('annotator-2').file}' "$7"\n`;
    chmodSync(home.write('signer', script).path('signer'), 0o755);
    repository.git('config', 'gpg.format', 'ssh');
    repository.git('config', 'gpg.ssh.program', home.path('signer'));
  };

  test.each([
    ['user.signingkey', () => bare('annotator-2')],
    ['user.signingkey', () => home.write('only.pub', bare('annotator-2')).path('only.pub')],
    ['gpg.ssh.defaultKeyCommand', () => `echo key::${bare('annotator-2')}`],
  ])('it signs through gpg.ssh.program with the key of %s', async (setting, value) => {
    useProgram();
    repository.writeAll(folderOf('b'), sample('b')).git('config', setting, value());
    expect((await sign('--all')).status).toBe(0);
    expect(await signers()).toEqual(['annotator-2']);
  });

  test('a literal key is signed with its private half in ~/.ssh, though another comes first there', async () => {
    copyFileSync(key('annotator-1').file, home.path('.ssh/id_a'));
    copyFileSync(key('annotator-2').file, home.path('.ssh/id_b'));
    repository.git('config', 'user.signingkey', `key::${bare('annotator-2')}`);
    await sign(SAMPLE);
    expect(await signers()).toEqual(['annotator-2']);
  });

  test('a literal key whose private half is nowhere is named by its fingerprint', async () => {
    repository.git('config', 'user.signingkey', bare('annotator-2'));
    const fingerprint = mustRun('ssh-keygen', ['-l', '-f', key('annotator-2').file]).split(' ')[1];
    expect((await sign(SAMPLE)).stderr).toContain(`Load the private key of ${fingerprint} with ssh-add`);
  });
});

test('a PEM key with no .pub file names the command that makes one, and then signs', async () => {
  const file = home.path('old');
  copyFileSync(key('pem', ['-t', 'ecdsa', '-m', 'PEM']).file, file);
  repository.write(ROSTER, roster(1, [person('pem')]));
  const first = await sign('--key', file, SAMPLE);
  // Later versions of OpenSSH need no .pub file.
  if (first.status !== 0) mustRun('sh', ['-c', /"(ssh-keygen -y .*)"/.exec(first.stderr)[1]]);
  await sign('--key', file, SAMPLE);
  expect(await signers()).toEqual(['pem']);
});

test('a signature in one role does not overwrite the one in the other', async () => {
  repository.write(ROSTER, roster(1, [person('both', { roles: ['annotator', 'security'] })]));
  for (const role of ['annotator', 'security', 'security', 'annotator'])
    await sign('--key', key('both').file, '--role', role, SAMPLE);
  const roleIn = (name) =>
    JSON.parse(atob(repository.json(`${SAMPLE}/signatures/${name}`).payload)).predicate.role;
  expect(
    readdirSync(repository.path(`${SAMPLE}/signatures`))
      .map(roleIn)
      .sort(),
  ).toEqual(['annotator', 'security']);
});

describe('init', () => {
  const init = (text) =>
    repository
      .remove(ROSTER)
      .write('first', text)
      .cli('init', 'annotator-1=first', `annotator-2=${key('annotator-2').file}.pub`);
  const exported = () => mustRun('ssh-keygen', ['-e', '-f', `${key('annotator-1').file}.pub`]);

  test.each([
    ['an RFC 4716 export', exported],
    [
      'one with CRLF and a folded header',
      () => exported().replace('Comment: ', 'Comment: a\\\nb').replaceAll('\n', '\r\n'),
    ],
    ['a line after a byte order mark', () => `\ufeff${key('annotator-1').line}\r\n`],
  ])('takes %s', async (_, text) => {
    await init(text());
    expect(repository.json(ROSTER).annotators[0].keys).toEqual([bare('annotator-1')]);
  });

  test('takes the usable keys of a list, and says which it left out', async () => {
    const weak = key('weak', ['-t', 'rsa', '-b', '1024']).line;
    const { stdout } = await init(`# keys\n${weak}\n${bare('annotator-1')}\n${bare('newcomer')}\n`);
    expect(stdout).toMatch(/first:2[^]*RSA key of 1024 bits/);
    expect(repository.json(ROSTER).annotators[0].keys).toEqual([bare('annotator-1'), bare('newcomer')]);
  });

  test('refuses a file past the limit', async () => {
    expect((await init('\n'.repeat(2 ** 20 + 1))).stderr).toContain('the limit is 1 MiB');
  });

  test('on an existing roster points to roster add, and writes nothing', async () => {
    repository.write('new.pub', key('newcomer').line);
    expect(await repository.cli('init', 'newcomer=new.pub')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"reach-groundtruth roster add newcomer new.pub"'),
    });
    expect(existsSync(repository.path('.github'))).toBe(false);
  });
});
