import { expect, test } from 'vitest';
import { countQuorum, describeSigners } from '../../src/signing/quorum.ts';

const people = {
  a: ['annotator'],
  b: ['annotator'],
  s: ['security'],
  x: ['annotator', 'security'],
  y: ['annotator', 'security'],
};
const keyring = new Map(
  Object.entries(people).flatMap(([name, roles]) => {
    const person = { name, roles, retiredRoles: [] };
    return [
      [name, { person, retired: false }],
      [`${name}2`, { person, retired: false }],
      [`${name}-old`, { person, retired: true }],
    ];
  }),
);
const STATEMENT = {
  decision: 'approve',
  sampleId: 'id',
  version: '1.0.0',
  digests: new Map([['file', 'digest']]),
};

/** "a" signs with the key a as an annotator, and "s!" with the key s for security. */
function count(signers, { statement = STATEMENT, lastSigned = {}, ...rules } = {}) {
  const signatures = signers
    .split(' ')
    .filter(Boolean)
    .map((signer, index, all) => ({
      key: { identity: signer.replace('!', ''), fingerprint: 'SHA256:print' },
      role: signer.endsWith('!') ? 'security' : 'annotator',
      statement: index === all.length - 1 ? { ...statement, ...lastSigned } : statement,
    }));
  return countQuorum(statement, signatures, keyring, { contested: false, retiredKeysCount: false, ...rules });
}

test.each([
  ['', {}, 2, false],
  ['a a2', {}, 1, false],
  ['b a', {}, 0, false],
  ['a b x', {}, 0, false],
  ['a s!', {}, 1, false],
  ['a b-old', {}, 1, false],
  ['a b-old', { retiredKeysCount: true }, 0, false],
  ['a s!', { statement: { ...STATEMENT, decision: 'roster' } }, 0, false],
  ['a b', { contested: true }, 0, true],
  ['a b x', { contested: true }, 0, true],
  ['a b s!', { contested: true }, 0, false],
  ['a s!', { contested: true }, 1, false],
  ['a x x!', { contested: true }, 0, true],
  ['a x x! s!', { contested: true }, 0, false],
  ['a b x x!', { contested: true }, 0, false],
  ['x y x! y!', { contested: true }, 0, true],
])(
  '"%s" under %j lacks %i annotators; security missing: %s',
  (signers, rules, missingAnnotators, missingSecurity) => {
    expect(count(signers, rules)).toMatchObject({
      missingAnnotators,
      missingSecurity,
      met: missingAnnotators === 0 && !missingSecurity,
    });
  },
);

const files = (...names) => ({
  digests: new Map([...STATEMENT.digests, ...names.map((name) => [name, 'other'])]),
});

test.each([
  ['a stranger', {}, 'The key "SHA256:print" signed, but is not in the roster'],
  ['a s', {}, '"s" signed in the annotator role'],
  ['a b!', {}, '"b" signed in the security role'],
  ['a b-old', {}, '"b" signed with a retired key'],
  ['a b', { decision: 'remove' }, '"b" signed something else: "remove id"'],
  ['a b', { decision: 'roster', sampleId: undefined }, '"b" signed something else: "roster"'],
  ['a b', { sampleId: 'other' }, '"b" signed something else'],
  ['a b', { version: '0.9.0' }, '"b" signed another version'],
  ['a b', { digests: new Map() }, '"b" signed, but "file" changed since'],
  ['a b', files('1', '2', '3'), 'but "1", "2", "3" changed since'],
  ['a b', files('1', '2', '3', '4', '5'), 'but "1", "2", "3" and 2 more changed since'],
])('"%s" with the last signature for %j does not count, and says why', (signers, lastSigned, why) => {
  const quorum = count(signers, { lastSigned });
  expect([quorum.met, describeSigners(quorum)]).toEqual([false, expect.stringMatching(/^Signed by "a"\. /)]);
  expect(quorum.notes).toEqual([expect.stringContaining(why)]);
});

test('signers and notes stand once each, in order', () => {
  expect([count('s! b a a2').signers, describeSigners(count('b a')), describeSigners(count(''))]).toEqual([
    ['a', 'b', 's'],
    'Signed by "a" and "b".',
    'No signature counts.',
  ]);
  expect(count('b-old a-old a-old').notes).toEqual([
    '"a" signed with a retired key.',
    '"b" signed with a retired key.',
  ]);
});

test('a message has five notes at most', () => {
  expect(describeSigners(count('a! b! s a-old b-old x-old')).match(/ signed /g)).toHaveLength(5);
});
