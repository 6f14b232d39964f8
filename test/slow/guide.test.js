// Runs the commands of docs/annotating.md as they stand there. Needs npm's registry and Node 22.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { goAdvisory } from '../support/advisories.js';
import { key, roster } from '../support/keys.js';
import { NPM, withMailer } from '../support/npm-programs.js';
import { cli, ROOT } from '../support/processes.js';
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
      .match(/'[^']*'|\S+/g)
      .map((word) => word.replaceAll("'", ''));
    const own = who ? ['--key', key(SIGNERS[who]).file] : [];
    const answers = args[0] === 'label' ? ['--answers', '.git/answers.json'] : [];
    const { status, output } = await cli([...args, ...own, ...answers], { cwd: repository.root, env: NPM });
    expect(status, `${line}\n${output}`).toBe(0);
  }
}

function answer(repository, symbols, reachable = true) {
  const targets = symbols.map((symbolId) => ({ symbolId, reachable, reasoning: 'By the code.' }));
  return repository.write('.git/answers.json', { targets });
}

async function mergeGreen(repository) {
  const { status, output } = await cli(['check', '--base', 'main'], { cwd: repository.root, env: NPM });
  expect(status, output).toBe(0);
  repository.merge();
}

const audit = async (repository) => (await repository.reported('check', '--base', 'none')).errors;
let signed;
const dataset = () => (signed ??= signedDataset({ a: sample('a'), c: contestedSample('c') })).copy().branch();

test('adding a sample from a call graph, and settling a disagreement on it', async () => {
  const [[draft]] = blocksOf('Add a sample from a call graph');
  const [[, first]] = blocksOf('Add a sample');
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

test('adding a program, and upgrading its library to a version that is still affected, and no further', async () => {
  const repository = withMailer(Repository.create().write(ROSTER, roster()), '1.2.0');
  repository.commit();
  const folder = 'datasets/reachability/samples/node/mailer';
  const target = () => repository.json(`${folder}/ground-truth.json`).targets[0];
  const [[draft, ...labelling]] = blocksOf('Add a sample');
  await follow(repository.branch(), [draft]);
  const before = target();
  await follow(answer(repository, [before.symbolId]), labelling, folder);
  await mergeGreen(repository);

  const [upgrade] = blocksOf("Upgrade a sample's library");
  await expect(follow(withMailer(repository, '1.2.6'), upgrade, folder)).rejects.toThrow('does not affect');
  await follow(withMailer(repository, '1.2.5'), upgrade, folder);
  expect(target()).toMatchObject({
    purl: 'pkg:npm/minimist@1.2.5',
    display: expect.stringMatching(/^setKey /),
  });
  expect(target().symbolId).not.toBe(before.symbolId);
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
