import { expect, test } from 'vitest';
import { affectedTargets } from '../../src/authoring/import/advisories.ts';
import { asInAdvisory } from '../../src/model/advisory-name.ts';
import { vulnerabilitiesOf } from '../../src/model/vulnerabilities.ts';

const HASH = '17h0123456789abcdefE';

test.each([
  ['go:(*example.com/go.kit.Reader[int]).Open', 'example.com/go.kit.Reader.Open'],
  ['java:shop.Cart.add(I)V', 'shop.Cart.add'],
  ['native:_ZNK3lib6Reader4sizeEv', 'lib::Reader::size'],
  ['native:_ZN3lib6ReaderC2Ev', 'lib::Reader::Reader'],
  ['native:_ZN3lib6ReaderD2Ev', '_ZN3lib6ReaderD2Ev'],
  [`native:_ZN4shop13Cart$LT$T$GT$3add${HASH}`, 'shop::Cart::add'],
  [`native:_ZN52_$LT$shop..Cart$u20$as$u20$core..ops..drop..Drop$GT$4drop${HASH}.3`, 'shop::Cart::drop'],
  ['native:_RNvCs1a_4shop4load', 'shop::load'],
  ['native:_RNvMCs1a_4shopINtB2_4CartAhj2_E3add', 'shop::Cart::add'],
  ['native:_RNCNvCs1a_4shop4load0B3_', 'shop::load::{{closure}}'],
  ['native:_RNvB_4loop', '_RNvB_4loop'],
])('%s is %s in an advisory', (id, name) => {
  expect(asInAdvisory(`sym:${id}`)).toBe(name);
});

function targetsOf(functions, language, names) {
  const candidates = names.map((name) => ({ symbolId: `sym:${language}:${name}` }));
  const advisory = { id: 'A-1', affected: [{ functions, wholeImports: [] }] };
  const { targets, notices } = affectedTargets(advisory, {
    candidates,
    language,
    graph: { omitsUnreachable: true },
  });
  return { names: targets.map(({ symbolId }) => symbolId.replace(`sym:${language}:`, '')), notices };
}

test('a dot in a Go import path makes no method', () => {
  const functions = [
    { path: 'example.com/go.kit', name: 'New' },
    { path: 'kit.test', name: 'Server.Run' },
  ];
  expect(targetsOf(functions, 'go', ['main']).names).toEqual([
    'example.com/go.kit.New',
    '(*kit.test.Server).Run',
  ]);
});

test('a name that the graph may spell otherwise gets no id, and a notice', () => {
  expect(targetsOf([{ path: 'shop', name: 'load' }], 'python', ['shop.io.load'])).toEqual({
    names: [],
    notices: [expect.stringMatching(/lacks "shop.load".*It has "shop.io.load"/)],
  });
});

test('a method is found in another module of its package, unless several fit', () => {
  const add = [{ path: 'shop', name: 'Cart.add' }];
  expect(targetsOf(add, 'python', ['shop.a.Cart.add', 'other.Cart.add']).names).toEqual(['shop.a.Cart.add']);
  expect(targetsOf(add, 'python', ['shop.a.Cart.add', 'shop.b.Cart.add']).names).toEqual([]);
});

test("a manifest's affectedSymbol is matched by the same rule", () => {
  const targets = ['_RNvCs1a_4shop4save', '_RNvCs1a_4shop4load'].map((name) => ({
    symbolId: `sym:native:${name}`,
  }));
  const vulnerabilities = [{ vulnId: 'A-1', affectedSymbol: 'shop::load' }];
  expect(vulnerabilitiesOf({ targets, gates: [], vulnerabilities })[0].targets).toEqual([1]);
});
