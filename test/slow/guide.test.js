// Runs the commands of docs/annotating.md as they stand there.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { goAdvisory } from '../support/advisories.js';
import { key, roster } from '../support/keys.js';
import { mustRun, ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { contestedSample, folderOf, ROSTER, sample, signedDataset } from '../support/samples.js';

const GUIDE = readFileSync(join(ROOT, 'docs/annotating.md'), 'utf8');
const LOGINS = {
  FIRST_LOGIN: 'annotator-1',
  SECOND_LOGIN: 'annotator-2',
  THIRD_LOGIN: 'security-1',
  NEW_LOGIN: 'newcomer',
};
const KEY_FILES = { first: 'annotator-1', second: 'annotator-2', third: 'security-1', new: 'newcomer' };
const SIGNERS = {
  'first annotator': 'annotator-1',
  'second annotator': 'annotator-2',
  'second annotator, with the new key': 'newcomer',
  'security reviewer': 'security-1',
};

/** The blocks of commands under a heading. */
function blocksOf(heading) {
  const section = GUIDE.split(/^## /m).find((each) => each.startsWith(`${heading}\n`));
  return [...section.matchAll(/```sh\n([^]*?)\n```/g)].map(([, block]) => block.split('\n'));
}

async function follow(repository, lines, SAMPLE = folderOf('a')) {
  for (const line of lines) {
    const [command, who] = line.split(/ +# /);
    const [, ...args] = command
      .replace(/\w+_LOGIN|SAMPLE/g, (word) => LOGINS[word] ?? SAMPLE)
      .replace(/(\w+)\.pub/g, (_, name) => `${key(KEY_FILES[name]).file}.pub`)
      .split(' ');
    const own = who ? ['--key', key(SIGNERS[who]).file] : [];
    const answers = args[0] === 'label' ? ['--answers', '.git/answers.json'] : [];
    const { status, output } = await repository.cli(...args, ...own, ...answers);
    expect(status, `${line}\n${output}`).toBe(0);
  }
}

function answer(repository, symbols, reachable = true) {
  const targets = symbols.map((symbolId) => ({ symbolId, reachable, reasoning: 'By the code.' }));
  return repository.write('.git/answers.json', { targets });
}

async function mergeGreen(repository) {
  expect((await repository.check()).errors).toEqual([]);
  repository.merge();
}

const audit = async (repository) => (await repository.reported('check', '--base', 'none')).errors;
let signed;
const dataset = () => (signed ??= signedDataset({ a: sample('a'), c: contestedSample('c') })).copy().branch();

test('adding a sample, and settling a disagreement on it', async () => {
  const [[draft, first]] = blocksOf('Add a sample');
  const [[second]] = blocksOf('Settle a disagreement');
  const [folder, targets] = [folderOf('zip-reader'), ['sym:go:example.com/lib.Parse']];
  const repository = dataset()
    .write('osv.json', goAdvisory({ 'example.com/lib': ['Parse'] }))
    .write('app.digraph', 'example.com/app.main example.com/lib.Parse\n')
    .write('app/main.go', 'package main\n');
  await follow(answer(repository, targets), [draft, first], folder);
  await expect(follow(answer(repository, targets, false), [second], folder)).rejects.toThrow('disagreement');
  await follow(answer(repository, targets), [second], folder);
  await mergeGreen(repository);
  expect(blocksOf('Add a sample')[0].at(-1)).toBe(second);
});

test('editing a sample', async () => {
  const repository = dataset().write(`${folderOf('a')}/artifacts/notes`, 'more');
  await follow(repository, blocksOf('Edit a sample').flat());
  await mergeGreen(repository);
});

test("upgrading a sample's library", async () => {
  const repository = Repository.create().write(ROSTER, roster());
  // V8's real coverage, beside a graph in Jelly's format. test/slow/upgrade.test.js runs Jelly itself.
  const install = (names) => {
    const source = `${names.map((name) => `function ${name}() {}\n`).join('')}aa();\n`;
    const places = names.map((_, index) => `0:${index + 1}:1:${index + 1}:17`);
    const functions = [`0:1:1:${names.length + 2}:1`, ...places];
    repository.write('app/app.js', source).write('jelly.json', {
      entries: ['app.js'],
      files: ['app.js'],
      functions,
      fun2fun: [[0, names.indexOf('aa') + 1]],
    });
    mustRun(process.execPath, ['app/app.js'], {
      cwd: repository.root,
      env: { NODE_V8_COVERAGE: 'coverage' },
    });
  };
  const [[update, ...signing]] = blocksOf("Upgrade a sample's library");
  const folder = 'datasets/reachability/samples/node/s';
  install(['aa', 'bb']);
  answer(repository, ['sym:node:app.js:1:1:1:17']);
  await follow(
    repository,
    [`${update.replace('update SAMPLE', 'new s')} --target aa`, ...blocksOf('Add a sample')[0].slice(1)],
    folder,
  );
  repository.remove('coverage').commit();

  repository.branch();
  install(['bb', 'aa']);
  await follow(repository, [update, ...signing], folder);
  expect(repository.json(`${folder}/ground-truth.json`).targets[0].symbolId).toBe('sym:node:app.js:2:1:2:17');
  await mergeGreen(repository);
});

test('adopting an unsigned dataset', async () => {
  const repository = Repository.create()
    .writeAll(folderOf('a'), sample('a'))
    .writeAll(folderOf('c'), contestedSample('c'));
  repository.commit();
  repository.branch();
  for (const block of blocksOf('Adopt an unsigned dataset')) {
    await follow(repository, block);
    await mergeGreen(repository);
  }
  expect(await audit(repository)).toEqual([]);
});

test('editing a sample on the base branch itself', async () => {
  const [[update, first, second]] = blocksOf('Edit a sample');
  const repository = dataset().write(`${folderOf('a')}/artifacts/notes`, 'more');
  await follow(repository, [update, first]);
  const own = ['--key', key('annotator-2').file];
  const { stdout } = await repository.merge().cli('sign', '--changed', ...own);
  await follow(repository, [second.replace(/.*?(?= +#)/, /run: (.*)/.exec(stdout)[1])]);
  expect(await audit(repository)).toEqual([]);
});

test.each(['A person joins or leaves', 'A key is lost', 'A key is stolen'])('%s', async (heading) => {
  const repository = dataset();
  for (const block of blocksOf(heading)) {
    await follow(repository, block);
    await mergeGreen(repository);
  }
  expect([repository.json(ROSTER).version, await audit(repository)]).toEqual([2, []]);
});
