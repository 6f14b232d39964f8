import { describe, expect, test } from 'vitest';
import { analyzerFiles, applyPatterns } from '../../src/analyzer/files.ts';
import { openDataset } from '../../src/dataset/discover.ts';
import { below, emptyRoot, snapshotOf, Special } from '../support/changes.js';
import { DATASET } from '../support/repository.js';

const plain = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const link = (target) => new Special('link', target);

async function filesOf(entry, files, ownPaths = []) {
  const dataset = await openDataset(snapshotOf(files));
  return (await analyzerFiles({ command: 'true', ...entry }, dataset, ownPaths))
    .map(({ path }) => path)
    .sort();
}

describe("an analyzer's files", () => {
  test('are by default all but the samples, the dataset files and our own output', async () => {
    const ours = [
      'annotators.json',
      'analyzers.json',
      'known-failures.json',
      'removed/x/a.json',
      'roster-signatures/a.json',
    ];
    const files = {
      ...below(DATASET, plain(...ours, 'a/manifest.json', 'a/artifacts/app', 'tools/lib.sh')),
      ...plain('README.md', 'annotators.json', 'cache/entry', 'report.json'),
    };
    expect(await filesOf({}, files, ['cache', 'report.json'])).toEqual([
      'README.md',
      'annotators.json',
      `${DATASET}/tools/lib.sh`,
    ]);
  });

  const TREE = {
    ...plain(
      '#notes',
      'src/.env',
      'src/[id].js',
      'src/deep/b.js',
      'src2/c.js',
      'tools/lib.sh',
      'tools/run.sh',
    ),
    engine: new Special('submodule', ''),
  };
  const SRC = ['src/.env', 'src/[id].js', 'src/deep/b.js'];

  test.each([
    [['src'], SRC],
    [['./src/'], SRC],
    [['/src'], SRC],
    [['sr?'], SRC],
    [['src/[id].js'], ['src/[id].js']],
    [['#*'], ['#notes']],
    [
      ['**/*.js', '!src/deep'],
      ['src/[id].js', 'src2/c.js'],
    ],
    [['src', '!src/**', 'src/deep'], ['src/deep/b.js']],
    [['engine/lib'], ['engine']],
    [['engine', '!engine/docs'], ['engine']],
  ])('with the paths %j are %j', async (paths, expected) => {
    expect(await filesOf({ paths }, TREE)).toEqual(expected);
  });

  test.each([
    ['sh tools/run.sh', ['tools/run.sh']],
    ['sh "$REACH_ROOT/tools/run.sh"', ['tools/run.sh']],
    [String.raw`call tools\run.sh`, ['tools/run.sh']],
    [String.raw`sh tools/r\un.sh`, ['tools/run.sh']],
    ['sh mytools/run.sh tools/run.sh', ['tools/run.sh']],
    ['cd tools && sh run.sh', ['tools/lib.sh', 'tools/run.sh']],
    ['sh tools/*.sh', ['tools/lib.sh', 'tools/run.sh']],
    ['cp -r tools/. there', ['tools/lib.sh', 'tools/run.sh']],
    ['cat src/.env', ['src/.env']],
    ['engine/bin/scan', ['engine']],
    ['sh mytools/run.sh tools/run.sh.bak engines', []],
  ])('include what the command or setup %s names', async (text, expected) => {
    for (const entry of [{ command: text }, { setup: text }])
      expect(await filesOf({ ...entry, paths: ['#notes'] }, TREE)).toEqual(['#notes', ...expected]);
  });

  test.each(
    [
      ['a file', { 'bin/x': link('../tools/run.sh') }, ['tools/run.sh']],
      ['a folder', { 'bin/x': link('../tools/') }, ['tools/lib.sh', 'tools/run.sh']],
      ['another link', { 'bin/x': link('../next'), next: link('tools/run.sh') }, ['next', 'tools/run.sh']],
      ['a file in a submodule', { 'bin/x': link('../engine/scan') }, ['engine']],
      ['an absolute path', { 'bin/x': link(`${emptyRoot()}/tools/run.sh`) }, ['tools/run.sh']],
      ['itself', { 'bin/x': link('x') }, []],
      ['nothing, being no link', { 'bin/x': '../tools/run.sh' }, []],
    ].filter(([name]) => process.platform !== 'win32' || name !== 'an absolute path'),
  )('include what a link leads to: %s', async (_, links, expected) => {
    expect(await filesOf({ paths: ['bin'] }, { ...TREE, ...links })).toEqual(['bin/x', ...expected]);
  });
});

test('a pattern is unmatched if it should add a file, and matches none', () => {
  const all = [{ path: 'src/a', kind: 'file' }];
  const { selected, unmatched } = applyPatterns(['src', 'gone', '!absent', '!src', '!!other'], all);
  expect([[...selected], unmatched]).toEqual([[], [1]]);
  expect(applyPatterns(['src', '!!other'], all).selected).toEqual(new Set(all));
});
