// The prompts of the built CLI, on a pseudo-terminal from util-linux's script.
import { stripVTControlCharacters } from 'node:util';
import { expect, test, vi } from 'vitest';
import { key } from '../support/keys.js';
import { draft, FIRST, label, SECOND, signatureFiles, team, truthOf } from '../support/labelling.js';
import { CLI, start } from '../support/processes.js';
import { folderOf, graph, sample } from '../support/samples.js';

const [ENTER, CONTROL_C, CONTROL_D, CLEAR_LINE] = ['\r', '\x03', '\x04', '\x15'];

function openTerminal(repository, who) {
  const command = `stty cols 200 rows 50; echo "pid $$"; exec '${process.execPath}' '${CLI}' label --key '${key(who).file}' ${folderOf('b')}`;
  const { child, ended } = start('script', ['-qec', command, '/dev/null'], {
    cwd: repository.root,
    env: { SHELL: '/bin/sh' },
  });
  let [written, seen] = ['', 0];
  child.stdout.on('data', (text) => (written += text));
  const screen = () => stripVTControlCharacters(written);
  const type = async (prompt, keys) => {
    await vi.waitFor(() => expect(screen().slice(seen)).toContain(prompt), { timeout: 20_000 });
    seen = screen().length;
    if (keys) child.stdin.write(keys);
  };
  const kill = () => process.kill(Number(/pid (\d+)/.exec(written)[1]), 'SIGKILL');
  return { type, screen, kill, ended };
}

const answersOf = (repository) =>
  truthOf(repository).targets.map(({ expected, reasoning }) => [expected.reachable, reasoning]);

test('a person answers, is held to a word and a reason, corrects an answer and signs', async () => {
  const repository = team({
    files: draft('b', { manifest: { description: 'Plain \x1b]0;title\x07 text.' } }),
  });
  const { type, ended } = openTerminal(repository, FIRST);
  await type('1/2 Is "vuln" reachable', ENTER);
  await type('Type yes, no or unsure.', `Yes${ENTER}`);
  await type('1/2 Why', ENTER);
  await type('Give your reason', `Called by helper.${ENTER}`);
  await type('2/2 Is "dead" reachable', `u${ENTER}`);
  await type('2/2 Why', `Hard to tell.${ENTER}`);
  await type('Sign these answers?', 'n');
  await type('1/2 Is', ENTER);
  await type('1/2 Why', ENTER);
  await type('2/2 Is', `no${ENTER}`);
  await type('2/2 Why', `${CLEAR_LINE}Nobody calls it, não.${ENTER}`);
  await type('Sign these answers?', ENTER);
  const { status, stdout } = await ended;
  expect([status, stdout.includes('\x1b]0;')]).toEqual([0, false]);
  expect(answersOf(repository)).toEqual([
    [true, 'Called by helper.'],
    [false, 'Nobody calls it, não.'],
  ]);
});

test('an advisory of many functions takes one name and one reason, or an answer for each', async () => {
  const targets = ['lib.Open', 'lib.Read', 'other.Read', 'lib.Close'];
  const repository = team({
    files: draft('b', { targets, 'richgraph-v1.json': graph(['main>lib.Open', ...targets]) }),
  });
  const first = openTerminal(repository, FIRST);
  await first.type('1/1 Which of the 4 functions of "VULN-1"', `Read${ENTER}`);
  await first.type('Type a name that only one of them has', `${CLEAR_LINE}Open${ENTER}`);
  await first.type('1/1 Why "lib.Open"', `main calls it.${ENTER}`);
  await first.type('Sign these answers?', ENTER);
  expect((await first.ended).status).toBe(0);
  expect(answersOf(repository).map(([reachable]) => reachable)).toEqual([true, null, null, null]);

  const second = openTerminal(repository, SECOND);
  await second.type('1/1 Which of', `each${ENTER}`);
  for (const [at, word] of ['y', 'u', 'u', 'u'].entries()) {
    await second.type(`${at + 1}/4 Is`, `${word}${ENTER}`);
    await second.type(`${at + 1}/4 Why`, `I read it.${ENTER}`);
  }
  await second.type('Sign these answers?', ENTER);
  expect([(await second.ended).status, (await repository.check()).errors]).toEqual([0, []]);
});

test('neither Ctrl-C, Ctrl-D nor a kill loses an answer or touches a file', async () => {
  const repository = team();
  repository.commit();
  const first = openTerminal(repository, FIRST);
  await first.type('1/2 Is', `y${ENTER}`);
  await first.type('1/2 Why', `Called by helper.${ENTER}`);
  await first.type('2/2 Is', CONTROL_C);
  expect((await first.ended).status).toBe(130);

  const again = openTerminal(repository, FIRST);
  await again.type('2/2 Is', CONTROL_D);
  expect((await again.ended).status).toBe(130);

  const second = openTerminal(repository, FIRST);
  await second.type('2/2 Is', `n${ENTER}`);
  await second.type('2/2 Why');
  second.kill();
  await second.ended;
  expect(repository.git('status', '--porcelain')).toBe('');

  const third = openTerminal(repository, FIRST);
  await third.type('2/2 Why', `Nobody calls it.${ENTER}`);
  await third.type('Sign these answers?', ENTER);
  expect((await third.ended).status).toBe(0);
  expect(third.screen()).not.toContain('reachable from an entry point?');
  expect(answersOf(repository)).toEqual([
    [true, 'Called by helper.'],
    [false, 'Nobody calls it.'],
  ]);
});

test('the second person sees no label and no other opinion until theirs is stored', async () => {
  const repository = team({ files: sample('b') });
  await label(repository, FIRST);
  const { type, screen, ended } = openTerminal(repository, SECOND);
  for (const position of ['1/2', '2/2']) {
    await type(`${position} Is`, `u${ENTER}`);
    await type(`${position} Why`, `Hard to tell.${ENTER}`);
  }
  await type('Sign these answers?');
  expect(screen()).not.toMatch(/SR|SU|unreachable|positive|By the code|read the callers|helper/);
  await type('', ENTER);
  expect((await ended).status).toBe(1);
  expect(screen()).toContain('The label says reachable: By the code.');
  expect(signatureFiles(repository)).toContain(`opinions/${SECOND}.2.json`);
});
