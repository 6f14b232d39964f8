// Needs cmark-gfm, the parser that GitHub uses, on the PATH.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { code, prose, table } from '../../src/report/markdown-text.ts';
import { mustRun } from '../support/processes.js';

const PIECES = [
  ...'`|\\<>&*_[]()@:. a',
  'www.example.test',
  'WWW.example.test',
  'dev@example.test',
  'https://example.test',
  'mailto:',
];
const names = [
  'List<T> www.example.test dev@example.test',
  '(www.example.test)',
  ...fc
    .sample(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }), 3000)
    .map((pieces) => pieces.join('')),
];

function render(input) {
  return mustRun('cmark-gfm', ['--unsafe', '-e', 'table', '-e', 'autolink', '-e', 'strikethrough'], {
    input,
  });
}

test('a name renders as exactly that text, with no link', () => {
  const html = render(
    table(
      ['Name'],
      names.map((name) => [code(name)]),
    ),
  ).replaceAll('<wbr>', '');
  const shown = [...html.matchAll(/<td><code>(.*)<\/code><\/td>/g)].map(([, text]) => text);
  const escaped = (name) => name.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  expect(shown).toEqual(names.map(escaped));
});

test('a message makes no link', () => {
  expect(render(names.map((name) => `See ${prose(name)}`).join('\n\n')).match(/.*<a .*/g)).toBeNull();
});
