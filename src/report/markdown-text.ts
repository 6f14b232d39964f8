import { markdownTable } from 'markdown-table';
import { clip, grouped } from '../model/text.js';
import { visible } from './log-text.js';

const LONGEST_NAME = 200;
const LONGEST_SENTENCE = 1500;
const INSIDE_AN_ADDRESS = /(?<=www)(?=\.)|(?<=[\w.+-])(?=@|:\/\/)/i;

/** Shown as it is in HTML and in Markdown, inside a table or not. GitHub makes no mention of code. */
export function htmlCode(text: string): string {
  const shown = visible(clip(text, LONGEST_NAME));
  const escape = (part: string): string =>
    part.replace(/[&<>"'|*_`~[\]\\$@:#]/g, (char) => `&#${String(char.charCodeAt(0))};`);
  // Markdown still finds addresses between HTML tags, also in entities, but not across a tag.
  return `<code>${shown.split(INSIDE_AN_ADDRESS).map(escape).join('<wbr>')}</code>`;
}

/** The same, but with backticks where they are safe, so that the Markdown is readable too. */
export function code(text: string): string {
  const shown = visible(clip(text, LONGEST_NAME));
  return /[`|\\<>]|^\s|\s$|^$/.test(shown) ? htmlCode(text) : `\`${shown}\``;
}

const TOKEN = /"(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|[^\s"]+|"/g;
const PLAIN_WORD = /^(?!\(?www\.)\(?-?[\p{L}\p{N}]+(?:[-'.,/][\p{L}\p{N}]+)*%?\)?[.,;:?]?$|^[().,;:?]+$/iu;

/** A message as Markdown: what it quotes becomes code, and so does any word that could be markup. */
export function prose(message: string, asCode = code): string {
  const text = visible(clip(message, LONGEST_SENTENCE));
  let previousEnd = -1;
  return text.replace(TOKEN, (token, offset: number) => {
    const isQuoted = token.length > 1 && token.startsWith('"');
    if (!isQuoted && PLAIN_WORD.test(token)) return token;
    // Two spans that touch would merge their backticks.
    const gap = offset === previousEnd ? ' ' : '';
    previousEnd = offset + token.length;
    return gap + asCode(isQuoted ? (JSON.parse(token) as string) : token);
  });
}

/** A block whose fence is longer than any run of backticks inside it. */
export function fenced(lines: readonly string[], language = 'text'): string {
  const body = lines.map(visible).join('\n');
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

/** `summary` is HTML. */
export function folded(summary: string, blocks: readonly string[]): string {
  return [`<details><summary>${summary}</summary>`, ...blocks.filter(Boolean), '</details>'].join('\n\n');
}

export function table(header: string[], rows: readonly string[][], align?: string[]): string {
  return markdownTable([header, ...rows], { align, alignDelimiters: false });
}

/** Renders the first `most` items, and counts the rest. */
export function capped<T>(items: readonly T[], most: number, render: (shown: T[]) => string): string {
  const rest = items.length - most;
  const blocks = [most > 0 && items.length > 0 ? render(items.slice(0, most)) : ''];
  if (rest > 0) blocks.push(`… and ${grouped(rest)} more.`);
  return blocks.filter(Boolean).join('\n\n');
}
