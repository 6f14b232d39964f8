import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 300;

/** Shortens from the middle, since both ends of a symbol or a path tell it from others. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const half = Math.floor((most - 1) / 2);
  return `${text.slice(0, half)}…${text.slice(-half)}`.replace(/\p{Surrogate}/gu, '');
}

/** Marks a user's value inside a message. Renderers show what is quoted this way as code. */
export function quote(value: string): string {
  return JSON.stringify(clip(value, LONGEST_QUOTE));
}

/** 3,000. Loading the locale data for this would take longer than checking a sample. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** By code unit, so that order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A symbol id without its `sym:<language>:` prefix. */
export function bareName(symbolId: string): string {
  return symbolId.replace(/^sym:[a-z]+:/, '');
}

export function readableName({ symbolId, display }: { symbolId: string; display?: string }): string {
  return display ?? bareName(symbolId);
}

export function describePath(
  names: readonly string[],
  show = (name: string): string => clip(name, 160),
): string {
  const part = (start: number, end?: number): string[] => names.slice(start, end).map((name) => show(name));
  const shown =
    names.length > 12 ? [...part(0, 6), `(${String(names.length - 10)} more)`, ...part(-4)] : part(0);
  return shown.join(' → ');
}

/** " Did you mean …?", or nothing where no candidate is close. */
export function suggestion(name: string, candidates: Iterable<string>): string {
  if (name.length > 1000) return '';
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(bareName(name).length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= bestDistance) continue;
    const apart = distance(wanted, candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best === undefined ? '' : ` Did you mean ${quote(best)}?`;
}

/** One word for a POSIX shell, in a command that a person will paste. */
export function shellWord(text: string): string {
  return /^[\w./:@+,=-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
