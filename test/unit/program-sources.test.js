import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listGoFunctions } from '../../src/program/languages/go-functions.ts';
import { findTarget, sourcesOf } from '../../src/program/languages/index.ts';
import { Repository } from '../support/repository.js';

function installed() {
  const program = new Repository().writeAll('.', {
    'package.json': { name: 'app', version: '1.0.0', bin: { app: 'app.js' } },
    'app.js': 'function parse() {}\nfunction templatePath() {}\n',
    'vendor/local/package.json': { name: 'local', version: '0.1.0' },
    'vendor/local/index.js': 'exports.near = () => 1;\n',
  });
  program.writeAll('node_modules', {
    'old/package.json': { name: 'old', version: '1.0.0' },
    'old/index.js': [
      'module.exports = function (text) {',
      '  return [text].map((each) => {',
      '    return each;',
      '  });',
      '};',
      'exports.parse = exports.read = function () {};',
      'function Reader() {}',
      'Reader.prototype.next = function () {};',
      "const helpers = { merge() {}, 'deep-copy': () => 1 };",
      'function inner() {}',
      'exports.outer = inner;',
    ].join('\r\n'),
    'old/broken.js': 'parse <div>',
    'old/bin/old': '#!/usr/bin/env node\nfunction main() {}\n',
    'old/node_modules/twice/package.json': { name: 'twice', version: '1.0.0' },
    'old/node_modules/twice/index.js': 'function parse() {}',
    'twice/package.json': '\ufeff{"name": "twice", "version": "2.0.0"}',
    'twice/index.js': '\nfunction parse() {}',
    '@scope/new/package.json': { name: '@scope/new', version: '3.0.0' },
    '@scope/new/index.mjs': [
      'export default function () {}',
      'export class Parser {',
      '  constructor() {}',
      '  static from() {}',
      '  #skip() {}',
      '  handle = () => {};',
      '}',
      'const local = () => {};',
      'export { local as renamed };',
    ].join('\n'),
    '.bin/other': '',
  });
  symlinkSync('../old/bin/old', program.path('node_modules/.bin/old'));
  symlinkSync('../vendor/local', program.path('node_modules/local'));
  return sourcesOf('node', program.root);
}

const OLD = 'pkg:npm/old@1.0.0';
const NEW = 'pkg:npm/%40scope/new@3.0.0';

test.each([
  ['old:module.exports', 'node_modules/old/index.js:1:18:5:2', OLD],
  ['old:default', 'node_modules/old/index.js:1:18:5:2', OLD],
  ['old:parse', 'node_modules/old/index.js:6:32:6:46', OLD],
  ['old:read', 'node_modules/old/index.js:6:32:6:46', OLD],
  ['old:Reader.next', 'node_modules/old/index.js:8:25:8:39', OLD],
  ['old:Reader.prototype.next', 'node_modules/old/index.js:8:25:8:39', OLD],
  ['old:helpers.merge', 'node_modules/old/index.js:9:19:9:29', OLD],
  ['old:deep-copy', 'node_modules/old/index.js:9:44:9:51', OLD],
  ['old:outer', 'node_modules/old/index.js:10:1:10:20', OLD],
  ['old:main', 'node_modules/old/bin/old:2:1:2:19', OLD],
  ['node_modules/old/index.js:3', 'node_modules/old/index.js:2:21:4:4', OLD],
  ['old/index.js:1', 'node_modules/old/index.js:1:18:5:2', OLD],
  ['@scope/new:default', 'node_modules/@scope/new/index.mjs:1:16:1:30', NEW],
  ['@scope/new:Parser', 'node_modules/@scope/new/index.mjs:2:8:7:2', NEW],
  ['@scope/new/index.mjs:3', 'node_modules/@scope/new/index.mjs:2:8:7:2', NEW],
  ['@scope/new:Parser.from', 'node_modules/@scope/new/index.mjs:4:10:4:19', NEW],
  ['@scope/new:#skip', 'node_modules/@scope/new/index.mjs:5:3:5:13', NEW],
  ['@scope/new:Parser.handle', 'node_modules/@scope/new/index.mjs:6:12:6:20', NEW],
  ['@scope/new:renamed', 'node_modules/@scope/new/index.mjs:8:15:8:23', NEW],
  ['node_modules/twice/index.js:parse', 'node_modules/twice/index.js:2:1:2:20', 'pkg:npm/twice@2.0.0'],
  ['local:near', 'vendor/local/index.js:1:16:1:23', 'pkg:npm/local@0.1.0'],
  ['app:parse', 'app.js:1:1:1:20', undefined],
])('%s is found, and so is its id', async (name, place, purl) => {
  const sources = installed();
  const found = await findTarget(sources, name);
  expect(found).toMatchObject({ symbolId: `sym:node:${place}`, purl });
  expect(await sources.find(found.symbolId)).toEqual([found]);
});

test.each([
  'old:templatePath',
  'app:template',
  'absent:parse',
  'parse',
  'old/index.js:11',
  '../app.js:1',
  'sym:node:app.js:1:1:1:21',
])('%s names no function', async (name) => {
  await expect(findTarget(installed(), name)).rejects.toThrow('has no function');
});

test('a package in two versions is refused with both', async () => {
  const sources = installed();
  await expect(findTarget(sources, 'twice:parse')).rejects.toThrow(
    /fits 2[^]*twice@1\.0\.0[^]*twice@2\.0\.0/,
  );
  expect((await sources.installed('twice')).map(({ version }) => version)).toEqual(['1.0.0', '2.0.0']);
});

test('a function that fills its file is not its module', async () => {
  const found = await findTarget(installed(), 'node_modules/old/node_modules/twice/index.js:parse');
  const [module] = await installed().entryPoints('node_modules/old/node_modules/twice/index.js');
  expect(module.symbolId).toBe(`${found.symbolId}:module`);
});

test('the entry point is the file that Node would run', async () => {
  const sources = installed();
  expect(await sources.entryPoints()).toMatchObject([{ symbolId: 'sym:node:app.js:1:1:3:1' }]);
  expect(await sources.entryPoints('node_modules/.bin/old')).toMatchObject([
    { symbolId: 'sym:node:node_modules/old/bin/old:1:1:3:1' },
  ]);
  await expect(sources.entryPoints('absent.js')).rejects.toThrow('no entry file');
});

test("Go's declarations are told from comments, strings and function values", () => {
  const source = [
    'package p',
    '// func InComment() {',
    'var text = `',
    'func InString() {`',
    'var value =',
    "func(a int) func(b int) { _ = '{'; return nil }",
    'func One() {}; func Größe[T any](v T) interface{} {',
    '\treturn "}"',
    '}',
    'func (s *Set[K, V]) Add() {}',
    'func (Plain) Assembly()',
  ].join('\r\n');
  expect(
    listGoFunctions(Buffer.from(source), 'a.b/p').map(({ name, start, end }) => [name, start[0], end[0]]),
  ).toEqual([
    ['a.b/p.One', 7, 7],
    ['a.b/p.Größe', 7, 9],
    ['(*a.b/p.Set).Add', 10, 10],
    ['(a.b/p.Plain).Assembly', 11, 11],
  ]);
});
