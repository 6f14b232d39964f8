import { createScanner } from 'jsonc-parser';

interface StreamPart {
  text: string;
  linesBefore: number;
  /** The text ends inside it. */
  isCutOff: boolean;
}

const NESTING: Partial<Record<string, number>> = { '{': 1, '[': 1, '}': -1, ']': -1 };

/** Splits text after each top-level object or list. It parses nothing, and drops only trailing white space. */
export function* splitJsonStream(text: string): Generator<StreamPart> {
  const scanner = createScanner(text, true);
  let start = 0;
  let linesBefore = 0;
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const step = NESTING[text.charAt(scanner.getTokenOffset())] ?? 0;
    depth += step;
    if (step >= 0 || depth > 0) continue;
    yield { text: text.slice(start, scanner.getPosition()), linesBefore, isCutOff: false };
    [start, linesBefore, depth] = [scanner.getPosition(), scanner.getTokenStartLine(), 0];
  }
  const rest = text.slice(start);
  if (start === 0 || rest.trim() !== '') yield { text: rest, linesBefore, isCutOff: depth > 0 };
}
