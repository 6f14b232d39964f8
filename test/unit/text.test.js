import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { quote, shellWord } from '../../src/model/text.ts';
import { showDelta, showRate } from '../../src/report/figures.ts';
import { wilson } from '../../src/scoring/statistics.ts';
import { logLine } from '../../src/report/log-text.ts';
import { code, fenced, prose, table } from '../../src/report/markdown-text.ts';
import { pathDiagram } from '../../src/report/mermaid.ts';
import { run } from '../support/processes.js';

const markdown = new MarkdownIt({ html: true, linkify: true });
const PIECES = [
  ...'`|\\<>&*_[]()#@:!~$"\' a',
  '```',
  '</details>',
  '&amp;',
  '@someone',
  'www.example.com',
  'https://example.com',
  '::error::',
  '##[error]',
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(''));
const unescaped = (html) =>
  html.replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name]);

test('a name in a table cell or a message renders as exactly that text, in code', () => {
  fc.assert(
    fc.property(hostile, (name) => {
      const html = markdown
        .render(table(['a', 'b'], [[code(name), prose(`See ${quote(name)} here.`)]]))
        .replaceAll('<wbr>', '');
      const [, first, second] =
        /<td><code>([^<]*)<\/code><\/td>\n<td>See <code>([^<]*)<\/code> here\.<\/td>\n<\/tr>/.exec(html);
      expect([first, second].map(unescaped)).toEqual([name, name]);
    }),
    { numRuns: 1000 },
  );
});

test('a forged message makes no markup, link or mention', () => {
  fc.assert(
    fc.property(hostile, (message) => {
      expect(
        markdown
          .renderInline(prose(message))
          .replaceAll('<wbr>', '')
          .replace(/<code>[^<]*<\/code>/g, ''),
      ).not.toMatch(/[<@#`]|www\.|\/\//);
    }),
    { numRuns: 1000 },
  );
});

test('nothing breaks out of a fence, a diagram label or a log line', () => {
  fc.assert(
    fc.property(hostile, hostile, (first, second) => {
      const name = `${first}\n${second}\r${first}`;
      expect(markdown.parse(fenced([name, second]), {}).map(({ type }) => type)).toEqual(['fence']);
      expect(pathDiagram({ kind: 'gained', path: [name] })[1]).toMatch(/^ {2}n0\["([\w ]|#\d+;)+"\]$/);
      expect(logLine(name)).not.toMatch(/[\r\n]|^\s*::|##\[/);
    }),
  );
});

test.skipIf(process.platform === 'win32')('a word in a command reaches the program as it is', () => {
  const words = fc.sample(hostile, 300);
  expect(run('sh', ['-c', `printf '%s\\n' ${words.map(shellWord).join(' ')}`]).stdout).toBe(
    `${words.join('\n')}\n`,
  );
});

test('a long path is drawn with its ends and its missing call', () => {
  const lines = pathDiagram({
    kind: 'lost',
    path: Array.from({ length: 50 }, (_, index) => `f${index}`),
    missingAt: 20,
  });
  expect(lines.filter((line) => /^ {2}n\d+ -/.test(line)).map((line) => line.trim())).toEqual([
    'n0 --> n1',
    'n1 -->|18 calls| n19',
    'n19 -.-x|call missing| n20',
    'n20 -->|28 calls| n48',
    'n48 --> n49',
  ]);
});

// The worked examples of Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
test.each([
  [81, 263, '0.2553', '0.3662'],
  [15, 148, '0.0624', '0.1605'],
  [0, 20, '0.0000', '0.1611'],
  [1, 29, '0.0061', '0.1718'],
])('the Wilson interval of %i in %i', (part, whole, low, high) => {
  expect(wilson(part, whole).map((bound) => bound.toFixed(4))).toEqual([low, high]);
});

test('rounding never hides a fault', () => {
  expect([showRate(0.99999), showRate(0.00001), showRate(null), showDelta(-0.00002)]).toEqual([
    '0.999',
    '0.001',
    'n/a',
    '-0.00002',
  ]);
});
