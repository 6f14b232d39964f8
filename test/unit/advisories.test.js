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
  ['2.14.1', [maven('introduced 2.0-beta9, fixed 2.15.0')], undefined],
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
  expect(value).toMatchObject({ aliases: [], withdrawn: false, affected: [{ symbols: ['a::b'] }] });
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
