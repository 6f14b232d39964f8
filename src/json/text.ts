import { error, type Parsed } from '../model/problem.js';
import type { Content } from '../system/read-limited.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** UTF-8 text without its byte order mark. */
export function decodeText(file: string, content: Content): Parsed<string> {
  if (!Buffer.isBuffer(content)) return { problems: [content] };
  try {
    return { value: utf8.decode(content), problems: [] };
  } catch {
    const message = 'The file is not UTF-8 text. It may be UTF-16, which PowerShell writes, or Latin-1.';
    return { problems: [error({ code: 'json-syntax', file, line: 1, message, fix: 'Save it as UTF-8.' })] };
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Each line that is not blank, with its number. */
export function* filledLines(text: string): Generator<[line: string, number: number]> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak === -1 ? text.length : lineBreak;
    const line = text.slice(start, end).trim();
    if (line !== '') yield [line, number];
    start = end + 1;
  }
}
