import fc from 'fast-check';
import { PackageURL } from 'packageurl-js';
import { expect, test } from 'vitest';
import { runtimeState } from '../../src/reach/evidence.ts';

const stateOf = (ran, analyzed) => runtimeState({ hits: 1, purls: [ran] }, [analyzed]);

test('two package URLs name different versions exactly where packageurl-js reads different ones', () => {
  const purl = fc
    .tuple(
      fc.constantFrom('pkg:', 'pkg://', 'PKG:'),
      fc.constantFrom('npm/a', 'npm/%40a/b', 'npm/@a/b', 'maven/org.a/b', 'pypi/a', 'deb/debian/a'),
      fc.constantFrom('', '@', '@1.0.0', '@1.0.1', '@v1.0.0', '@1.0.0+b', '@1.0.0%2Bb', '@1:2', '@1%3A2'),
      fc.constantFrom('', '?arch=x86', '?vcs_url=git@example.test/a@2'),
      fc.constantFrom('', '#lib', '#lib/a@3'),
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(purl, purl, (a, b) => {
      const [first, second] = [a, b].map((each) => PackageURL.fromString(each).version);
      expect(stateOf(a, b)).toBe(first && second && first !== second ? 'X' : 'RO');
    }),
    { numRuns: 1000 },
  );
});

test.each(['lodash@1.0.0', 'pkg:npm@1.0.0', 'pkg:npm/a@1.0.0%', 'pkg:npm/%@1.0.0', 'pkg:n m/a@1.0.0'])(
  'the malformed %s confirms nothing',
  (ran) => {
    expect(stateOf(ran, 'pkg:npm/a@1.0.0')).toBe('X');
  },
);
