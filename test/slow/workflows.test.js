// Needs actionlint on the PATH. .ci/run installs it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { ROOT, run } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const inFolder = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => /\.(md|yml)$/.test(name))
    .map((name) => `${folder}/${name}`);

async function writtenByInit() {
  const repository = Repository.create();
  await repository.cli('init', '--dataset', 'bench: "mark"', `annotator-1=${key('annotator-1').file}`);
  return repository.text('.github/workflows/reach-groundtruth.yml');
}

const inDocs = ['README.md', ...inFolder('docs')].flatMap((page) =>
  [...read(page).matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => [page, text]),
);

test.each([
  ...inFolder('.github/workflows').map((name) => [name, read(name)]),
  ...inDocs,
  ['init', await writtenByInit()],
])('a workflow of %s passes actionlint', (_, text) => {
  // As a local action, ours has its inputs and outputs checked too.
  const repository = Repository.create()
    .write('action.yml', read('action.yml'))
    .write('dist/action/index.js', '');
  repository.write('.github/workflows/check.yml', text.replaceAll('org/reach-groundtruth@v1', './'));
  expect(run('actionlint', [], { cwd: repository.root })).toMatchObject({ status: 0, output: '' });
});
