import { describe, expect, test } from 'vitest';
import { scopeOf } from '../../src/check/diff.ts';
import { isUnrelated } from '../../src/workspace/side.ts';
import { pairFolders } from '../../src/dataset/pairing.ts';
import { below, compareFiles, Special } from '../support/changes.js';
import { scratch } from '../support/processes.js';
import { DATASET } from '../support/repository.js';
import { CALLS_WITHOUT_VULN, facts, folderOf, graph, ROSTER, sample, target } from '../support/samples.js';
import { analyzersFile } from '../support/shell-analyzer.js';

const KNOWN = `${DATASET}/known-failures.json`;
const TOOL = { command: 'sh tool/run.sh', languages: ['go'], paths: ['tool'] };
const sampleAt = (folder, name, files) => below(folder, sample(name, { 'artifacts/app': 'app', ...files }));
const a = (files) => sampleAt(folderOf('a'), 'a', files);
const b = (files) => sampleAt(folderOf('b'), 'b', { manifest: { language: 'node' }, ...files });
const without = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, undefined]));
const known = (...reasons) => ({
  [KNOWN]: {
    knownFailures: reasons.map((reason) => ({
      sampleId: 'sample:go:a:001',
      expectation: { kind: 'target', symbolId: 'sym:go:vuln' },
      expected: { latticeState: 'SR' },
      actual: { latticeState: 'SU' },
      reason,
    })),
  },
});

// The external analyzer takes a, and the built-in one b.
const BASE = {
  ...a(),
  ...b(),
  ...analyzersFile(TOOL),
  ...known('One', 'Two'),
  'tool/run.sh': '',
  'README.md': '',
};

/** What is said of each sample that is read. */
async function outcome(change, settings = { scope: 'affected' }, base = BASE) {
  const { changes } = await compareFiles(base, { ...base, ...change }, settings);
  return changes.map(
    ({ latest, kind, analysis }) => `${latest.folder.path.split('/').at(-1)} ${kind} ${analysis}`,
  );
}

describe('a sample is rerun', () => {
  test.each([
    ['an artifact', a({ 'artifacts/app': 'other' }), 'a modified'],
    ["an artifact's name", a({ 'artifacts/app': undefined, 'artifacts/main': 'app' }), 'a modified'],
    ["an artifact's mode", a({ 'artifacts/app': new Special('executable', 'app') }), 'a unchanged'],
    ['its graph', b({ 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }), 'b modified'],
    ['its runtime facts', b({ 'runtime-facts.ndjson': facts({ main: 1 }) }), 'b modified'],
    ['its version', a({ manifest: { version: '2.0.0' } }), 'a modified'],
    ['its description', a({ manifest: { description: 'Other words.' } }), 'a modified'],
    ['a label', a({ truth: { targets: [target('vuln', 'RO'), target('dead', 'SU')] } }), 'a modified'],
    ['its validity', a({ manifest: { category: 'negative' } }), 'a modified'],
    ['its known failures', known('One'), 'a unchanged'],
    ['the reason of one', known('One', 'Three'), 'a unchanged'],
    ["its analyzer's entry", analyzersFile({ ...TOOL, setup: 'make' }), 'a unchanged'],
    ["its analyzer's file", { 'tool/run.sh': 'exit' }, 'a unchanged'],
    ['the mode of that file', { 'tool/run.sh': new Special('executable', '') }, 'a unchanged'],
    ['which analyzer takes it', without(analyzersFile(TOOL)), 'a unchanged'],
    ['nothing but its being new', sampleAt(folderOf('c'), 'c'), 'c added'],
    ['nothing but its being gone', without(b()), 'b removed'],
  ])('for %s', async (_, change, expected) => {
    expect(await outcome(change)).toEqual([`${expected} rerun`]);
  });

  test('when its id becomes a duplicate, and when that ends', async () => {
    const copy = sampleAt(folderOf('copy'), 'a');
    expect(await outcome(copy)).toEqual(['a unchanged rerun', 'copy added rerun']);
    expect(await outcome(without(copy), undefined, { ...BASE, ...copy })).toEqual([
      'a unchanged rerun',
      'copy removed rerun',
    ]);
  });

  test.each(['richgraph-v1.json', 'runtime-facts.ndjson'])(
    'for its %s, whatever words that holds',
    async (name) => {
      const words = { symbolId: 'sym:go:vuln', sampleId: '', category: '', reasoning: '' };
      const [before, now] = [0, 1].map((hitCount) =>
        b({
          [name]: name.endsWith('.json')
            ? graph([hitCount ? 'main>vuln' : 'main', 'vuln', 'dead'], words)
            : { ...words, hitCount },
        }),
      );
      expect(await outcome(now, undefined, { ...BASE, ...before })).toEqual(['b modified rerun']);
    },
  );
});

describe('no sample is rerun', () => {
  test.each([
    ['a file outside paths', { 'README.md': 'New' }, []],
    ['known failures in another order, or twice', known('Two', 'One', 'Two'), []],
    [
      "an entry's keys in another order",
      { [Object.keys(analyzersFile())[0]]: { analyzers: [{ ...TOOL, name: 'tool' }] } },
      [],
    ],
    ['a signature', a({ 'signatures/annotator-1.json': {} }), ['a unchanged none']],
    ['a move', { ...without(a()), ...sampleAt(folderOf('moved'), 'a') }, ['moved unchanged none']],
    ['a backup of the labels', a({ 'ground-truth.json.orig': '' }), ['a modified none']],
    ['a roster, though all are read', { [ROSTER]: {} }, ['a unchanged none', 'b unchanged none']],
  ])('for %s', async (_, change, expected) => {
    expect(await outcome(change)).toEqual(expected);
  });

  test('where analyzers.json cannot be read on either side', async () => {
    const base = { ...BASE, ...analyzersFile({}) };
    expect(await outcome(a({ 'artifacts/app': 'other' }), undefined, base)).toEqual(['a modified none']);
  });
});

describe('the scope', () => {
  const edit = a({ 'artifacts/app': 'other' });
  const builtIn = { ...BASE, ...without(analyzersFile(TOOL)) };

  test('dataset runs the other samples once', async () => {
    expect(await outcome(edit, { scope: 'dataset' })).toEqual(['a modified rerun', 'b unchanged once']);
  });

  test.each([
    ['an external analyzer', BASE, BASE, {}, 'affected', true],
    ['one at base only', BASE, builtIn, {}, 'affected', true],
    ['one at head only', builtIn, BASE, {}, 'affected', true],
    ['the built-in one', builtIn, builtIn, {}, 'dataset', false],
    ['a cache', BASE, BASE, { cacheDir: scratch() }, 'dataset', false],
    ['an audit, whatever is asked', undefined, BASE, { scope: 'affected' }, 'dataset', false],
  ])('with %s', async (_, base, head, settings, scope, skipsSamples) => {
    const { workspace, difference } = await compareFiles(base, head, settings);
    expect([scopeOf(workspace, settings), difference.unread.length > 0]).toEqual([scope, skipsSamples]);
  });

  test('of an audit has every sample, unchanged', async () => {
    const { changes } = await compareFiles(undefined, BASE);
    expect(changes).toMatchObject(Array(2).fill({ base: undefined, kind: 'unchanged', analysis: 'once' }));
  });

  test.each([
    ['b', edit, ['a modified none', 'b unchanged once']],
    ['a', without(a()), ['b unchanged none', 'a removed rerun']],
    ['c', sampleAt(folderOf('c'), 'c'), ['a unchanged none', 'b unchanged none', 'c added rerun']],
  ])('is narrowed to the sample %s, on whichever side it is', async (name, change, expected) => {
    expect(await outcome(change, { scope: 'dataset', samples: [folderOf(name)] })).toEqual(expected);
  });

  test('of an audit can be narrowed too, and an audit is never unrelated', async () => {
    const { changes, workspace } = await compareFiles(undefined, BASE, { samples: [folderOf('b')] });
    expect([changes.map(({ analysis }) => analysis), isUnrelated(workspace)]).toEqual([
      ['none', 'once'],
      false,
    ]);
  });

  test('cannot be narrowed to nothing', async () => {
    await expect(outcome({}, { samples: ['nowhere'] })).rejects.toMatchObject({
      message: expect.stringContaining('There is no sample at'),
      fix: expect.stringContaining(DATASET),
    });
  });
});

test.each([
  ['a file outside paths', { 'README.md': 'New' }, true],
  ["the analyzer's file", { 'tool/run.sh': 'exit' }, false],
  ['a file beside the samples', { [`${DATASET}/notes`]: '' }, false],
  ['one of two samples', a({ notes: '' }), false],
  ['a new last sample', sampleAt(folderOf('z'), 'z'), false],
])('a change to %s is unrelated: $2', async (_, change, expected) => {
  expect(isUnrelated((await compareFiles(BASE, { ...BASE, ...change })).workspace)).toBe(expected);
});

// A folder is "path:id", where "?" is an id that cannot be read.
test.each([
  ['a move', 'p:a', 'q:a', ['p>q']],
  ['a swap', 'p:a q:b', 'p:b q:a', ['q>p', 'p>q']],
  ['a copy that sorts first', 'q:a', 'p:a q:a', ['>p', 'q>q']],
  ['two of one id that both move', 'p:a q:a', 'r:a s:a', ['p>r', 'q>s']],
  ['a new id in the same folder', 'p:a', 'p:b', ['>p', 'p>']],
  ['an id that breaks', 'p:a', 'p:?', ['p>p']],
  ['an id that is fixed', 'p:?', 'p:a', ['p>p']],
  ['a move that leaves junk behind', 'p:a', 'p:? q:a', ['>p', 'p>q']],
  ['junk in two places', 'p:?', 'q:?', ['>q', 'p>']],
])('the pairs of %s', (_, base, head, expected) => {
  const folders = (text) =>
    text
      .split(' ')
      .map((each) => each.split(':'))
      .map(([path, id]) => ({ path, sampleId: id === '?' ? undefined : id }));
  const pairs = pairFolders(folders(base), folders(head));
  expect(pairs.map((pair) => `${pair.base?.path ?? ''}>${pair.head?.path ?? ''}`)).toEqual(expected);
});
