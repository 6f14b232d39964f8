import { quote } from '../../model/text.js';

/** The text is no DOT, or is past a limit. */
export class DotFault extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly code: 'schema' | 'limit' = 'schema',
  ) {
    super(message);
  }
}

const KEYWORDS = new Set(['strict', 'graph', 'digraph', 'subgraph', 'node', 'edge']);
const BLANK = /[ \t\r\n\ufeff]+|(?:\/\/|#)[^\n]*/y;
const WORD = /[A-Za-z_\x80-\uffff][\w\x80-\uffff]*|-?(?:\d+(?:\.\d*)?|\.\d+)/y;
const QUOTE_OR_ESCAPE = /["\\]/g;
const ANGLE = /[<>]/g;

/** Graphviz's tokens, one at a time. */
export class DotTokens {
  /** `word`, `string`, `end`, or the keyword or mark itself. */
  kind = '';
  start = 0;
  private value = '';
  private end = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  take(kind: string): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  need(kind: string): void {
    if (!this.take(kind)) throw this.unexpected(quote(kind));
  }

  isName(): boolean {
    return this.kind === 'word' || this.kind === 'string';
  }

  /** A word, a number, or strings joined by `+`. */
  name(): string {
    if (!this.isName()) throw this.unexpected('a name');
    const isString = this.kind === 'string';
    let name = this.value;
    this.advance();
    while (isString && this.take('+')) {
      name += this.value;
      if (!this.take('string')) throw this.unexpected('a string');
    }
    return name;
  }

  unexpected(wanted: string): DotFault {
    const found = this.kind === 'end' ? 'the end of the file' : quote(this.text.slice(this.start, this.end));
    return new DotFault(`This is not DOT: it has ${found} where ${wanted} belongs.`, this.start);
  }

  private advance(): void {
    const { text } = this;
    const start = (this.start = this.afterBlank(this.end));
    const first = text.charAt(start);
    if (first === '"' || first === '<') {
      this.kind = 'string';
      this.end = this.closing(start) + 1;
      const body = text.slice(start + 1, this.end - 1);
      // Any other backslash stays, as does the second of two.
      const hasEscape = first === '"' && body.includes('\\');
      this.value = hasEscape ? body.replace(/(\\\\)|\\(")|\\\r?\n/g, '$1$2') : body;
      return;
    }
    WORD.lastIndex = start;
    const isWord = WORD.test(text);
    this.end = isWord ? WORD.lastIndex : start + (text.startsWith('->', start) ? 2 : 1);
    this.value = text.slice(start, this.end);
    const lower = this.value.length <= 8 ? this.value.toLowerCase() : '';
    this.kind = first === '' ? 'end' : !isWord || KEYWORDS.has(lower) ? lower : 'word';
  }

  private afterBlank(from: number): number {
    for (let at = from; ;) {
      BLANK.lastIndex = at;
      if (BLANK.test(this.text)) at = BLANK.lastIndex;
      else if (!this.text.startsWith('/*', at)) return at;
      else {
        const close = this.text.indexOf('*/', at + 2);
        if (close === -1) throw new DotFault('This is not DOT: a comment is not closed.', at);
        at = close + 2;
      }
    }
  }

  private closing(start: number): number {
    const marks = this.text[start] === '"' ? QUOTE_OR_ESCAPE : ANGLE;
    marks.lastIndex = start + 1;
    for (let depth = 1; marks.test(this.text);) {
      const mark = this.text[marks.lastIndex - 1];
      if (mark === '\\') marks.lastIndex++;
      else if ((depth += mark === '<' ? 1 : -1) === 0) return marks.lastIndex - 1;
    }
    throw new DotFault('This is not DOT: a string is not closed.', start);
  }
}
