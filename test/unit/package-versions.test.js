import { expect, test } from 'vitest';
import { runtimeState } from '../../src/reach/evidence.ts';

const stateOf = (ran, analyzed) => runtimeState({ hits: 1, purls: [ran] }, [analyzed]);

test.each([
  ['pkg:npm/a@1.0.0', 'pkg:npm/a@1.0.1', 'X'],
  ['pkg:npm/a@1.0.0', 'pkg:npm/a@v1.0.0', 'X'],
  ['pkg:golang/example.com/a@1.0.0', 'pkg:golang/example.com/a@v1.0.0', 'RO'],
  ['pkg:npm/a@1.0.0+b', 'pkg:npm/a@1.0.0%2Bb?arch=x86#lib', 'RO'],
  ['pkg:npm/%40a/b', 'pkg:npm/%40a/b@1.0.0', 'RO'],
])('a hit in %s, against %s, is %s', (ran, analyzed, state) => {
  expect(stateOf(ran, analyzed)).toBe(state);
});

test.each(['lodash@1.0.0', 'pkg:npm@1.0.0', 'pkg:npm/a@1.0.0%', 'pkg:npm/%@1.0.0', 'pkg:n m/a@1.0.0'])(
  'the malformed %s confirms nothing',
  (ran) => {
    expect(stateOf(ran, 'pkg:npm/a@1.0.0')).toBe('X');
  },
);
