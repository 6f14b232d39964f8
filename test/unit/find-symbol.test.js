import { expect, test } from 'vitest';
import { findSymbol } from '../../src/authoring/import/find-symbol.ts';

const candidates = [
  'go:(*archive/zip.Reader).Open',
  'go:(*archive/zip.Reader).OpenRaw',
  'go:(*archive/zip.File).Open',
  'go:(*x/fakezip.BigReader).Open',
  'go:(gopkg.in/yaml.v2.Node).Decode',
  'go:(*lib.List).Get',
  'go:(*lib.List[[]int]).Get[[]int]',
  'go:lib.Parse',
  'go:lib.Parse[int]',
  'java:lib.Lib$Inner.run(Ljava/lang/String;)I',
].map((name) => ({ symbolId: `sym:${name}` }));

test.each([
  ['Reader.Open', 'go:(*archive/zip.Reader).Open'],
  ['zip.Reader.Open', 'go:(*archive/zip.Reader).Open'],
  ['archive/zip.Reader.Open', 'go:(*archive/zip.Reader).Open'],
  ['gopkg.in/yaml.v2.Node.Decode', 'go:(gopkg.in/yaml.v2.Node).Decode'],
  ['lib.List.Get', 'go:(*lib.List).Get'],
  ['Parse', 'go:lib.Parse'],
  ['Parse[int]', 'go:lib.Parse[int]'],
  ['Inner.run', 'java:lib.Lib$Inner.run(Ljava/lang/String;)I'],
])('%s means %s', (name, id) => {
  expect(findSymbol(name, candidates, '').symbolId).toBe(`sym:${id}`);
});

test('a name that fits several, or none, is refused', () => {
  expect(() => findSymbol('Open', candidates, '')).toThrow('fits 3 symbols');
  expect(() => findSymbol('lib.Prase', candidates, '')).toThrow('Did you mean "lib.Parse"');
});
