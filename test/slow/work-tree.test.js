import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { listWorkTree } from '../../src/git/work-tree.ts';
import { commitSnapshot } from '../../src/snapshot/git.ts';
import { environment, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';

// JavaScript and git sort the last two differently.
const NAMES = ['a/x', 'a-b/x', 'a.x', 'b/c/x', 'ignored.log', 'ｚ/x', '😀/x'];
const STEPS = {
  write: (repository, path, text) => repository.write(path, text),
  delete: (repository, path) => repository.write(path, '').remove(path),
  stage: (repository, path, text) => repository.write(path, text).git('add', '-f', path),
  intend: (repository, path, text) => repository.write(path, text).git('add', '-f', '-N', path),
  unstage: (repository, path) => repository.git('rm', '-q', '-f', '--cached', '--ignore-unmatch', path),
  commit: (repository) => repository.commit(),
};
const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS)),
  fc.constantFrom(...NAMES),
  fc.constantFrom('one', 'other'),
);

test('the work tree is listed as git add would store it, with or without its content', async () => {
  vi.stubEnv('TMPDIR', scratch());
  const template = Repository.create().write('.gitignore', '*.log\n');
  for (const name of NAMES.filter((_, index) => index % 2)) template.write(`d/${name}`, 'one');
  template.commit();
  const holds = async (steps) => {
    const repository = template.copy();
    for (const [kind, name, text] of steps) STEPS[kind](repository, `d/${name}`, text);
    const place = { root: repository.root, env: environment() };
    const listings = await Promise.all([false, true].map((idsOnly) => listWorkTree(place, 'd', { idsOnly })));
    const { entries: stored } = await commitSnapshot(place, repository.commit(), 'd');
    expect(listings.map(({ entries }) => entries)).toEqual([stored, stored]);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 6 }), holds), { numRuns: 40 });
});
