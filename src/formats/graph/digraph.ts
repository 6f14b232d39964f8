import { filledLines } from '../../json/text.js';
import { error } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import type { Format } from '../format.js';
import { GraphBuilder } from './graph-builder.js';

/** Go's digraph text: on each line a caller and its callees, as bare words or quoted Go strings. */
export const readDigraph: Format = ({ file, text }, language) => {
  const builder = new GraphBuilder(language);
  const refuse = (line: number, message: string): ReturnType<Format> => {
    const fix = `Write it with ${quote('callgraph -format=digraph')}, or name the format that it has.`;
    return { problems: [error({ code: 'schema', file, line, message, fix })] };
  };
  if (text.trim() === '') return refuse(1, 'The file is empty.');
  for (const [line, number] of filledLines(text)) {
    const words = splitWords(line);
    const [caller, ...callees] = typeof words === 'string' ? [] : words;
    if (caller === undefined)
      return refuse(number, `This is not a line of a digraph: ${quote(line)}. ${String(words)}`.trim());
    builder.node(caller);
    for (const callee of callees) builder.call(caller, callee);
  }
  return { value: { graph: builder.build() }, problems: [] };
};

// JSON, Graphviz, callgraph's default format and merge markers would otherwise read as bare words.
const OTHER_FORMAT = /["\0]|^[[{}\]]|->$|^(<{7}|={7}|>{7})/;

/** Go's reader would take these for names, and so lose edges or make them up. */
const MISTAKES: [word: RegExp, cause: string][] = [
  [/^(#|\/\/|\/\*)/, 'A digraph has no comments.'],
  // Those in brackets, and those of a JVM descriptor, are part of a name.
  [
    /^[^([<]*[,;]|,[^,)\]>]*$|^[^(]*\([^()]*\),/,
    'Names are separated by spaces, not by commas or semicolons.',
  ],
  [/->|=>|→|[^:]:$|^[-:=|>]+$/, 'Only spaces stand between a caller and its callees.'],
];

/** The words of a line or, where it is refused, the cause if one is known. */
function splitWords(line: string): string[] | string {
  const words: string[] = [];
  const blank = /\s+|$/y;
  const bare = /\S+/y;
  for (let at = 0; at < line.length; at = blank.lastIndex) {
    let word: string | undefined;
    if (line[at] === '"') {
      const end = closingQuote(line, at);
      word = end === -1 ? undefined : unquote(line.slice(at + 1, end));
      blank.lastIndex = end + 1;
    } else {
      bare.lastIndex = at;
      const bareWord = (word = bare.exec(line)?.[0] ?? '');
      if (OTHER_FORMAT.test(bareWord)) return '';
      const mistake = MISTAKES.find(([pattern]) => pattern.test(bareWord));
      if (mistake) return `${mistake[1]} A name that has such a mark needs quotes.`;
      blank.lastIndex = bare.lastIndex;
    }
    if (!word || !blank.test(line)) return '';
    words.push(word);
  }
  return words;
}

function closingQuote(line: string, start: number): number {
  for (let at = start + 1; at < line.length; at++) {
    if (line[at] === '"') return at;
    if (line[at] === '\\') at++;
  }
  return -1;
}

const ESCAPE =
  /((?:\\x[\da-fA-F]{2}|\\[0-3][0-7]{2}){1,4})|\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|\\(.)/gs;
const SIMPLE_ESCAPES = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\', '"': '"' }),
);

function unquote(body: string): string | undefined {
  if (!body.includes('\\')) return body;
  const parts: (Buffer | undefined)[] = [];
  let done = 0;
  for (const { 0: whole, 1: bytes, 2: unicode, 3: simple = '', index } of body.matchAll(ESCAPE)) {
    parts.push(Buffer.from(body.slice(done, index)));
    done = index + whole.length;
    if (bytes) {
      const codes = bytes.split('\\').slice(1);
      parts.push(Buffer.from(codes.map((code) => Number(code.startsWith('x') ? `0${code}` : `0o${code}`))));
    } else {
      const char = unicode
        ? String.fromCodePoint(parseInt(unicode.slice(1), 16))
        : SIMPLE_ESCAPES.get(simple);
      parts.push(char === undefined ? undefined : Buffer.from(char));
    }
  }
  const known = parts.filter((part) => part !== undefined);
  return known.length === parts.length ? Buffer.concat(known).toString() + body.slice(done) : undefined;
}
