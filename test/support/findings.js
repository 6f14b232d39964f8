import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readToolOutput } from '../../src/formats/index.ts';
import { mutationsOf } from './mutation.js';

export function readAs(format, output) {
  const content =
    typeof output === 'string' || Buffer.isBuffer(output) ? output : JSON.stringify(output, null, 2);
  return readToolOutput(format, 'output', Buffer.from(content), 'go');
}

/** The distinct verdicts that the output gives under each name. */
export function verdictsIn(format, output) {
  const { value, problems } = readAs(format, output);
  expect(problems).toEqual([]);
  const verdicts = {};
  for (const { ids, reachable } of value.findings) {
    for (const id of ids) verdicts[id] = [...new Set([...(verdicts[id] ?? []), reachable])];
  }
  return verdicts;
}

/** What every reader of findings must do with damaged copies of a sound output. */
export function testDamage(format, output) {
  const text = typeof output === 'string' ? output : JSON.stringify(output, null, 2);

  test('reads the same with a byte order mark and CRLF', () => {
    expect(verdictsIn(format, `\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(verdictsIn(format, text));
  });

  test('refuses output that is empty or cut off', () => {
    expect(readAs(format, ' \n').problems).toMatchObject([{ message: 'The file is empty.' }]);
    expect(readAs(format, '{}').value).toBeUndefined();
    const { value, problems } = readAs(format, text.slice(0, -10));
    expect(value).toBeUndefined();
    expect(problems[0].message).toContain(`looks like "${format}" that is cut off`);
  });

  test('gives findings or a problem when fuzzed', () => {
    const isSound = ({ ids, reachable }) =>
      ids.every((id) => typeof id === 'string') && [true, false, null].includes(reachable);
    fc.assert(
      fc.property(mutationsOf(text), (bytes) => {
        const { value, problems } = readAs(format, bytes);
        return value ? value.findings.every(isSound) : problems[0].line >= 1 && problems[0].fix !== '';
      }),
      { numRuns: 200 },
    );
  });
}
