import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DATASET, Repository } from '../support/repository.js';

const MARKERS = ['manifest.json', 'ground-truth.json'];
// Names that hold a tab can end like git's record of another file. Windows allows none.
const ODD = process.platform === 'win32' ? [] : ['h\td', 'a\n', `h 100644 blob ${'f'.repeat(40)}\td`];
const path = fc
  .tuple(
    fc.array(fc.constantFrom('a', 'a', 'a-b', 'z', '😀', ...ODD), { minLength: 1, maxLength: 3 }),
    fc.constantFrom(...MARKERS, ...MARKERS, 'README', 'old-manifest.json', 'manifest.json.bak'),
  )
  .map(([folders, name]) => [DATASET, ...folders, name].join('/'));
const paths = (maxLength) => fc.uniqueArray(path, { minLength: 2, maxLength, size: 'max' });

/** The rule itself: a sample is the outermost folder below the dataset that holds a marker. */
function byTheRule(files) {
  const marked = files
    .filter((file) => MARKERS.includes(file.split('/').at(-1)))
    .map((file) => file.replace(/\/[^/]+$/, ''));
  return [
    ...new Set(marked.filter((folder) => !marked.some((other) => folder.startsWith(`${other}/`)))),
  ].sort();
}

test('the disk, the work tree and a commit of it have the samples that the rule gives', async () => {
  const holds = async (committed, added, deleted) => {
    const repository = Repository.create();
    for (const file of committed) repository.write(file, '{');
    repository.commit();
    for (const file of committed.slice(0, deleted)) repository.remove(file);
    for (const file of added) repository.write(file, '[');
    const expected = byTheRule([...committed.slice(deleted), ...added]);
    const samplesOf = ({ report }) => report.samples.map((each) => each.path).sort();
    expect(samplesOf(await repository.bench())).toEqual(expected);
    const audit = () => repository.reported('check', '--base', 'none');
    const uncommitted = await audit();
    expect(samplesOf(uncommitted)).toEqual(expected);
    repository.commit();
    expect((await audit()).text).toBe(uncommitted.text);
  };
  await fc.assert(fc.asyncProperty(paths(15), paths(4), fc.nat(3), holds), { numRuns: 10 });
});
