import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { discover } from '../../src/dataset/discover.ts';
import { Outline } from '../../src/git/outline.ts';
import { commitSnapshot, workTreeSnapshot } from '../../src/snapshot/git.ts';
import { environment, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const MARKERS = ['manifest.json', 'ground-truth.json'];
const pathsOf = (folders, names) =>
  fc
    .tuple(fc.array(fc.constantFrom(...folders), { maxLength: 3 }), fc.constantFrom(...MARKERS, ...names))
    .map(([above, name]) => ['d', ...above, name].join('/'));

/** The rule itself: a file belongs to the outermost folder below the dataset that holds a marker. */
function byTheRule(entries) {
  const paths = new Set(entries.map(({ path }) => path));
  const sorted = { samples: {}, outside: [] };
  for (const entry of entries) {
    const parts = entry.path.split('/');
    const above = parts.slice(2).map((_, depth) => parts.slice(0, depth + 2).join('/'));
    const sample = above.find((folder) => MARKERS.some((name) => paths.has(`${folder}/${name}`)));
    if (sample === undefined) sorted.outside.push(entry);
    else {
      (sorted.samples[sample] ??= { entries: [] }).entries.push(entry);
      if (entry.path === `${sample}/manifest.json` && entry.kind !== 'link')
        sorted.samples[sample].manifest = entry;
    }
  }
  return sorted;
}

function discovered(listing) {
  const { folders, outside } = discover({ dataset: 'd', ...listing });
  const samples = Object.fromEntries(
    folders.map(({ path, entries, manifest }) => [path, { entries, manifest }]),
  );
  expect(folders.map(({ path }) => path)).toEqual(Object.keys(samples).sort());
  return { samples, outside };
}

const MODES = { file: '100644', executable: '100755', link: '120000' };
const inGitOrder = (a, b) => Buffer.compare(Buffer.from(a.path), Buffer.from(b.path));
const textOf = (entries) =>
  entries.map(({ kind, id, path }) => `${MODES[kind]} blob ${id}\t${path}\0`).join('');
const numbered = (files) =>
  files
    .toSorted(inGitOrder)
    .map((file, index) => ({ kind: 'file', id: String(index).padStart(40, 'a'), ...file }));

test('folding changes no sample, whatever the names and whatever is unfolded again', () => {
  // Names that hold a tab can end like the record of another file.
  const path = pathsOf(
    ['a', 'a-b', 'z', 'h\td', 'a\n', '😀'],
    ['README', 'h', 'x.json', 'old-manifest.json', 'manifest.json.bak', `h 100644 blob ${'f'.repeat(40)}\td`],
  );
  const file = fc.record({ path, kind: fc.constantFrom('file', 'file', 'file', 'executable', 'link') });
  const files = fc.uniqueArray(file, { maxLength: 25, size: 'max', selector: (each) => each.path });
  fc.assert(
    fc.property(files.map(numbered), fc.array(path, { maxLength: 2 }), (entries, changed) => {
      expect(discovered(new Outline(textOf(entries), 'd').listing(changed))).toEqual(byTheRule(entries));
    }),
    { numRuns: 1500 },
  );
});

test('a file whose name ends like the record of the manifest is not taken for it', () => {
  const decoy = `d/a/h 100644 blob ${'f'.repeat(40)}\td/a/manifest.json`;
  const entries = numbered(['d/a/ground-truth.json', decoy, 'd/a/manifest.json'].map((path) => ({ path })));
  expect(new Outline(textOf(entries), 'd').listing().folded).toMatchObject([{ manifest: entries[2] }]);
});

test('only the samples that a change can alter are unfolded', () => {
  const names = ['d/go/a', 'd/go/a-b', 'd/go/c', 'd/node/a'];
  const files = names.flatMap((name) => ['README', ...MARKERS].map((file) => ({ path: `${name}/${file}` })));
  const outline = new Outline(textOf(numbered(files)), 'd');
  const foldedAfter = (...changed) =>
    outline
      .listing(changed)
      .folded.map(({ path }) => path)
      .sort();
  expect(foldedAfter()).toEqual(names);
  expect(foldedAfter('d/annotators.json', 'd/go/new/manifest.json')).toEqual(names);
  expect(foldedAfter('d/go/a/artifacts/x')).toEqual(names.slice(1));
  expect(foldedAfter('d/go/manifest.json')).toEqual(['d/node/a']);
});

test.each(['h', 'z'])('a sample with 200,000 files in its folder %s is listed whole', (inner) => {
  const many = Array.from(
    { length: 200_000 },
    (_, index) => `d/a/${inner}/${String(index).padStart(6, '0')}`,
  );
  const paths = ['d/a/ground-truth.json', ...many, 'd/a/manifest.json', 'd/b/manifest.json'].sort();
  const text = textOf(paths.map((path) => ({ path, kind: 'file', id: 'a'.repeat(40) })));
  const { samples } = discovered(new Outline(text, 'd').listing());
  expect(Object.values(samples).map(({ entries }) => entries.length)).toEqual([200_002, 1]);
});

test('the work tree has the samples that a commit of it would have', async () => {
  vi.stubEnv('TMPDIR', scratch());
  const template = Repository.create();
  for (const folder of ['a/a', 'a/z', 'a-b', 'z/z/a'])
    template.writeAll(`d/${folder}`, { README: 'x', 'manifest.json': folder, 'ground-truth.json': 'x' });
  const commit = template.commit();
  const STEPS = {
    write: (repository, path) => repository.write(path, 'new'),
    delete: (repository, path) => repository.write(path, '').remove(path),
    empty: (repository, path) => repository.write(path, '').remove(path.replace(/(?<=\/.+)\/[^/]+$/, '')),
    stage: (repository) => repository.git('add', '-A'),
  };
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), pathsOf(['a', 'a-b', 'z'], ['README']));
  const holds = async (steps) => {
    const repository = template.copy();
    for (const [kind, path] of steps) STEPS[kind](repository, path);
    const place = { root: repository.root, env: environment() };
    const workTree = await workTreeSnapshot(place, 'd', commitSnapshot(place, commit, 'd'));
    const stored = await commitSnapshot(place, repository.commit(), 'd');
    const expected = byTheRule(await stored.allEntries());
    expect([workTree, stored].map(discovered)).toEqual([expected, expected]);
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 6 }), holds), { numRuns: 40 });
});
