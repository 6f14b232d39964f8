/** Reads a symbol in rustc's v0 scheme, as the rustc book gives it under "v0 Symbol Format". */
class V0Reader {
  private at = 0;
  /** A back reference can loop, or double the work at each step. */
  private stepsLeft = 5000;

  constructor(private readonly text: string) {}

  /** Without type arguments. A method stands under its type, whichever trait it is of. */
  path(): string {
    const tag = this.next();
    if (tag === 'C') return this.identifier();
    if (tag === 'B') return this.earlier(() => this.path());
    if (tag === 'N') {
      const isNamed = /[a-z]/.test(this.next());
      const [parent, name] = [this.path(), this.identifier()];
      return `${parent}::${isNamed ? name : '{{closure}}'}`;
    }
    if (tag === 'I') {
      const generic = this.path();
      this.list(() => this.take(/L[\da-zA-Z]*_/y) ?? (this.take(/K/y) ? this.constant() : this.type()));
      return generic;
    }
    if (!'MXY'.includes(tag)) throw new SyntaxError();
    if (tag !== 'Y') {
      this.take(/s[\da-zA-Z]*_/y);
      this.path();
    }
    const type = this.type();
    const trait = tag === 'M' ? type : this.path();
    // A trait's default method is the trait's own code.
    return tag === 'Y' ? trait : type;
  }

  /** Only a type that has a path gets a name. */
  private type(): string {
    if (this.take(/B/y)) return this.earlier(() => this.type());
    if (this.take(/[RQ](L[\da-zA-Z]*_)?|[PO]/y)) return this.type();
    if (this.take(/A/y)) {
      this.type();
      this.constant();
    } else if (this.take(/S/y)) this.type();
    else if (this.take(/T/y)) this.list(() => this.type());
    else if (this.take(/F(G[\da-zA-Z]*_)?U?/y)) {
      if (this.take(/K/y) && !this.take(/C/y)) this.identifier();
      this.list(() => this.type());
      this.type();
    } else if (this.take(/D(G[\da-zA-Z]*_)?/y)) {
      this.list(() => (this.take(/p/y) ? this.identifier() + this.type() : this.path()));
      this.take(/L[\da-zA-Z]*_/y);
    } else if (!this.take(/[a-z]/y)) return this.path();
    return '_';
  }

  private constant(): string {
    return this.need(/p|B[\da-zA-Z]*_|[a-z]n?[\da-f]*_/y);
  }

  private identifier(): string {
    this.take(/s[\da-zA-Z]*_/y);
    this.take(/u/y);
    const length = Number(this.need(/0|[1-9]\d*/y));
    this.take(/_/y);
    return this.text.slice(this.at, (this.at += length));
  }

  private list(item: () => string): void {
    while (!this.take(/E/y)) item();
  }

  private earlier(read: () => string): string {
    const digits = this.need(/[\da-zA-Z]*_/y).slice(0, -1);
    const after = this.at;
    this.at = digits === '' ? 0 : Array.from(digits).reduce((sum, d) => sum * 62 + BASE_62.indexOf(d), 0) + 1;
    const value = read();
    this.at = after;
    return value;
  }

  private next(): string {
    return this.need(/./y);
  }

  private need(pattern: RegExp): string {
    const found = this.take(pattern);
    if (found === undefined) throw new SyntaxError();
    return found;
  }

  private take(pattern: RegExp): string | undefined {
    if (this.stepsLeft-- === 0) throw new SyntaxError();
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }
}

const BASE_62 = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** `_RNvCs1_3lib5parse` is `lib::parse`. Nothing for any other name. */
export function rustV0Path(symbol: string): string | undefined {
  if (!/^_?_R[A-Z]/.test(symbol)) return undefined;
  try {
    return new V0Reader(symbol.replace(/^_?_R/, '')).path();
  } catch {
    return undefined;
  }
}
