import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAffected } from '../../src/formats/advisory/affected-versions.ts';
import { readOsv } from '../../src/formats/advisory/osv.ts';
import { goAdvisory } from '../support/advisories.js';
import { mutationsOf } from '../support/mutation.js';

/** Events are written as "introduced 0, fixed 1.0.0". */
function entry(events, { type = 'SEMVER', ecosystem = 'npm', versions = [] } = {}) {
  const steps = events.split(', ').map((event) => Object.fromEntries([event.split(' ')]));
  return { ecosystem, versions, ranges: [{ type, events: steps }] };
}
const TWO = entry('introduced 0, fixed 1.2.0, introduced 2.0.0-0, fixed 2.0.3');
const maven = (events, versions) => entry(events, { type: 'ECOSYSTEM', ecosystem: 'Maven', versions });
const pypi = (events) => entry(events, { type: 'ECOSYSTEM', ecosystem: 'PyPI' });
const STDLIB = entry('introduced 0, fixed 1.20.12, introduced 1.21.0-0, fixed 1.21.5', { ecosystem: 'Go' });

test.each([
  ['1.1.9', [TWO], true],
  ['v1.1.9', [TWO], true],
  ['1.2.0-rc.1', [TWO], true],
  ['1.2.0', [TWO], false],
  ['1.10.0', [TWO], false],
  ['2.0.0', [TWO], true],
  ['2.0.3', [TWO], false],
  ['1.5.0', [entry('fixed 2.0.0, introduced 1.0.0')], true],
  ['0.9.0', [entry('introduced 1.0.0')], false],
  ['1.4.0', [entry('introduced 1.0.0, last_affected 1.4.0')], true],
  ['1.4.1', [entry('introduced 1.0.0, last_affected 1.4.0')], false],
  ['1.0.1', [entry('introduced 1.0.0, last_affected 1.0.0')], false],
  ['2.0.0', [entry('introduced 1.0.0, fixed 2.0.0, introduced 2.0.0, fixed 3.0.0')], true],
  ['3.1.0', [TWO, entry('introduced 3.0.0, fixed 3.2.0')], true],
  ['2.14.1', [maven('introduced 2.13.0, fixed 2.15.0')], true],
  ['2.14.1', [maven('introduced 2.0-beta9, fixed 2.15.0')], true],
  ['2.0', [maven('introduced 2.0-beta9, fixed 2.15.0')], undefined],
  ['5.3.1', [pypi('introduced 5.1b7, fixed 5.4')], true],
  ['5.4', [pypi('introduced 0, fixed 5.4.0')], false],
  ['5.10', [pypi('introduced 0, fixed 5.4')], false],
  ['5.3', [pypi('introduced 0, fixed 5.3.0.1')], true],
  ['1!1.0', [pypi('introduced 0, fixed 5.4')], undefined],
  ['go1.20', [STDLIB], true],
  ['1.20.14', [STDLIB], false],
  ['go1.21rc2', [STDLIB], true],
  ['v1.21.5', [STDLIB], false],
  [
    'v0.0.0-20200101000000-abcdef123456',
    [entry('introduced 0, fixed 0.0.0-20210101000000-123456abcdef')],
    true,
  ],
  ['2.0-beta9', [maven('introduced 2.0-beta9, fixed 2.15.0', ['2.0-beta9'])], true],
  ['2.15.0-sp1', [maven('introduced 2.13.0, fixed 2.15.0')], undefined],
  ['1.0.0', [entry('introduced 0, fixed 74ea7cf7', { type: 'GIT' })], undefined],
])('whether %s is affected (%#)', (version, entries, expected) => {
  expect(isAffected(version, entries)).toBe(expected);
});

test("Rust's functions are read, and null stands for nothing", () => {
  const affected = [{ ecosystem_specific: { affects: { functions: ['a::b'] } }, ranges: null }];
  const { value } = readOsv({
    file: 'f',
    text: JSON.stringify({ id: 'R-1', aliases: null, withdrawn: null, affected }),
  });
  expect(value).toMatchObject({
    aliases: [],
    withdrawn: false,
    affected: [{ functions: [{ name: 'a::b' }] }],
  });
});

test.each([
  [{ affected_functions: ['shop.io.load'] }, [{ name: 'shop.io.load' }]],
  [
    { imports: [{ attribute: 'Cart:load', modules: ['shop', 'shop.cart'] }] },
    [
      { path: 'shop', name: 'Cart.load' },
      { path: 'shop.cart', name: 'Cart.load' },
    ],
  ],
  [
    { imports: [{ path: 'example.com/go.uuid', symbols: ['New'] }] },
    [{ path: 'example.com/go.uuid', name: 'New' }],
  ],
])('the functions of %j', (own, functions) => {
  const text = JSON.stringify({ id: 'A-1', details: 'Prose', affected: [{ ecosystem_specific: own }] });
  const { value } = readOsv({ file: 'f', text });
  expect(value.affected[0].functions).toEqual(functions);
  const stored = JSON.stringify(value.facts);
  expect(stored).not.toContain('Prose');
  expect(readOsv({ file: 'f', text: stored }).value).toEqual(value);
});

test('YAML is read, and a version in it is no number', () => {
  const text =
    'id: PYSEC-1\nwithdrawn: null\naffected:\n- ranges:\n  - type: ECOSYSTEM\n    events:\n    - introduced: 0\n    - fixed: 5.10\n';
  const { value } = readOsv({ file: 'a.yaml', text });
  expect(value.withdrawn).toBe(false);
  expect(['5.9', '5.10'].map((version) => isAffected(version, value.affected))).toEqual([true, false]);
  expect(readOsv({ file: 'a.yml', text: 'id: A\nid: B\n' }).problems).toMatchObject([{ line: 2 }]);
});

test('a damaged advisory gives a value or a problem with its line, and never throws', () => {
  fc.assert(
    fc.property(mutationsOf(JSON.stringify(goAdvisory())), (bytes) => {
      const { value, problems } = readOsv({ file: 'f', text: bytes.toString() });
      return value
        ? [true, false, undefined].includes(isAffected('1.0.0', value.affected))
        : problems[0].line > 0;
    }),
    { numRuns: 500 },
  );
});
