import { error, type Parsed } from '../model/problem.js';
import type { Content } from '../system/read-limited.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** UTF-8 text without its byte order mark. */
export function decodeText(file: string, content: Content): Parsed<string> {
  if (!Buffer.isBuffer(content)) return { problems: [content] };
  const refuse = (message: string): Parsed<string> => ({
    problems: [error({ code: 'json-syntax', file, line: 1, message, fix: 'Save it as UTF-8.' })],
  });
  // Without a byte order mark, it passes for UTF-8 in which every other character is a zero.
  if (/^(?:[^\0]\0){2}|^(?:\0[^\0]){2}/.test(content.toString('latin1', 0, 4)))
    return refuse('The file is not UTF-8 text. It looks like UTF-16.');
  try {
    return { value: utf8.decode(content), problems: [] };
  } catch {
    return refuse('The file is not UTF-8 text. It may be UTF-16, which PowerShell writes, or Latin-1.');
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Each line that is not blank, with its number. A line ends in LF, CRLF or CR. */
export function* filledLines(text: string): Generator<[line: string, number: number]> {
  const next = /[^\r\n]*\r?\n?/y;
  for (let start = 0, number = 1; next.test(text) && start < text.length; number++) {
    const line = text.slice(start, next.lastIndex).trim();
    if (line !== '') yield [line, number];
    start = next.lastIndex;
  }
}
