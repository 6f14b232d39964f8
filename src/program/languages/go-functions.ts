export interface GoFunction {
  /** As an advisory has it: `Parse`, `Reader.Next`. */
  symbol: string;
  /** As `callgraph` prints it, less type arguments: `(*archive/tar.Reader).Next`. */
  name: string;
  /** Each as line and column, the column in bytes. */
  start: Position;
  end: Position;
}

export type Position = [line: number, column: number];

const NO_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;
const HEAD = /^func\s*(?:\(([^()]*)\))?\s*(?!func\b)([\w\x80-\xff]+)\s*[([]/;
const RECEIVER = /(\*?)\s*([\w\x80-\xff]+)\s*(?:\[[^\]]*\])?[\s,]*$/;

/** The declared functions and methods of one file. A declaration ends with the first line that leaves no bracket open. */
export function listGoFunctions(source: Buffer, importPath: string): GoFunction[] {
  // One character for each byte, since coverage counts columns in bytes.
  const code = source.toString('latin1').replace(NO_CODE, (text) => text.replace(/[^\n]/g, ' '));
  const functions: GoFunction[] = [];
  let [depth, line, lineStart, from] = [0, 1, 0, 0];
  let start: Position = [1, 1];
  for (const { 0: mark, index } of `${code}\n`.matchAll(/[()[\]{}\n;]/g)) {
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth--;
    const end: Position = [line, index - lineStart + 1];
    if (mark === '\n') [line, lineStart] = [line + 1, index + 1];
    if (depth > 0 || !'\n;'.includes(mark)) continue;
    const [, receiver, name] = HEAD.exec(code.slice(from, index).trimStart()) ?? [];
    if (name !== undefined && name !== '_')
      functions.push({ ...namesOf(importPath, name, receiver), start, end });
    [from, start] = [index + 1, [line, index - lineStart + 2]];
  }
  return functions;
}

function namesOf(importPath: string, bytes: string, receiver = ''): Pick<GoFunction, 'symbol' | 'name'> {
  const decoded = (text: string): string => Buffer.from(text, 'latin1').toString();
  const [, star = '', type] = RECEIVER.exec(receiver) ?? [];
  const name = decoded(bytes);
  return type === undefined
    ? { symbol: name, name: `${importPath}.${name}` }
    : { symbol: `${decoded(type)}.${name}`, name: `(${star}${importPath}.${decoded(type)}).${name}` };
}

export function encloses({ start, end }: GoFunction, at: Position): boolean {
  const notAfter = (a: Position, b: Position): boolean => a[0] < b[0] || (a[0] === b[0] && a[1] <= b[1]);
  return notAfter(start, at) && notAfter(at, end);
}

/** The package of a function that is named as `callgraph` prints it. */
export function importPathOf(name: string): string {
  const qualified = /^\(\*?([^()]*)\)\./.exec(name)?.[1] ?? name;
  return qualified.slice(0, Math.max(qualified.lastIndexOf('.'), 0));
}
