// Control characters, line separators, and the marks that reverse the direction of text.
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Surrogate}/gu;

/** One line, in which every character shows. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (char) => {
    if (char === '\t') return ' ';
    return char === '\n' ? '\\n' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** A line that no CI runner takes for a command: GitHub obeys `::` at the start and `##[` anywhere. */
export function logLine(text: string): string {
  return visible(text)
    .replace(/##(?=\[|vso\[)/g, '## ')
    .replace(/^(\s*)::/, '$1| ::');
}
