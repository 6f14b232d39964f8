import { visit, type JSONVisitor } from 'jsonc-parser';
import { LIMITS } from '../model/limits.js';
import { error, type Finding, type JsonPath, type Problem, type ProblemCode } from '../model/problem.js';
import { quote } from '../model/text.js';

export interface Source {
  file: string;
  text: string;
}

/** Walks JSON text. Only a tool's file can nest past the stack; what lies beyond that point gets no line. */
export function walk(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
  }
}

interface Place {
  line?: number;
  below: Map<string, Place>;
}

/** These are the results of a run, which the headline counts. There is at most one for each expectation. */
const NEVER_CUT = new Set<ProblemCode>(['false-allow', 'gate-mismatch', 'target-mismatch']);

/** Errors and warnings are counted apart, so that a cut can never leave a failing file without an error. */
function firstOfEachKind<T extends Finding | Problem>(found: readonly T[]): T[] {
  const counts = new Map<string, number>();
  return found.filter(({ code, severity = 'error' }) => {
    const kind = `${severity} ${code}`;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count <= LIMITS.problemsOfOneKindInFile || NEVER_CUT.has(code);
  });
}

/**
 * Makes a file's findings into problems, as many of each kind as the limit allows, and finds their lines in one
 * pass. A value that is absent gets the line of what should hold it.
 */
export function locate({ file, text }: Source, found: readonly Finding[]): Problem[] {
  if (found.length === 0) return [];
  const findings = firstOfEachKind(found);
  const root: Place = { below: new Map() };
  const trails = findings.map(({ at }) => placesAlong(root, at));
  const mark = (line: number, path: JsonPath): boolean => {
    const place = path.reduce<Place | undefined>((at, step) => at?.below.get(String(step)), root);
    if (place) place.line = line + 1;
    return place !== undefined;
  };
  walk(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => mark(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => mark(line, path()),
    // A begin that returns false mutes the visitor, until an end handler is there to count it out.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void mark(line, path()),
  });
  return findings.map(({ code, severity = 'error', message, fix, sampleId }, index) => {
    const line = trails[index]?.findLast((place) => place.line !== undefined)?.line ?? 1;
    return { code, severity, message, fix, file, line, ...(sampleId !== undefined && { sampleId }) };
  });
}

function placesAlong(root: Place, path: JsonPath): Place[] {
  const trail = [root];
  let place = root;
  for (const step of path) {
    const next: Place = place.below.get(String(step)) ?? { below: new Map() };
    place.below.set(String(step), next);
    trail.push((place = next));
  }
  return trail;
}

export function duplicateKeys({ file, text }: Source): Problem[] {
  const problems: Problem[] = [];
  const open: Map<string, number>[] = [];
  walk(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (key, _offset, _length, line) => {
      const first = open.at(-1)?.get(key);
      if (first === undefined) return void open.at(-1)?.set(key, line + 1);
      const message = `The key ${quote(key)} is already set on line ${String(first)}.`;
      const fix = 'Keep one of the two: a reviewer may read the first while programs read the last.';
      problems.push(error({ code: 'duplicate-key', file, line: line + 1, message, fix }));
    },
  });
  return firstOfEachKind(problems);
}
