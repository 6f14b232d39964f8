import type { SourceLocation } from '../model/analysis.js';
import { groupBy } from '../model/collections.js';
import { bareName } from '../model/text.js';

/** A name of the form `FILE:LINE`, `FILE:LINE-ENDLINE`, `FILE:LINE:COLUMN` or `FILE:LINE:COLUMN:ENDLINE:ENDCOLUMN`. */
interface Position {
  name: string;
  file: string;
  line: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
}

/** The name of each function in a file of the program, with all four numbers. */
export type FunctionsIn = (file: string) => readonly string[];

export interface Matches {
  /** The sample's id for a name that spells it otherwise. */
  ids: Map<string, string>;
  /** Ids that a name may or may not mean, since several functions begin on their line. */
  unclear: Set<string>;
}

const POSITION = /^(?:\.\/)?([^:]+):(\d+)(?:-(\d+)|:(\d+)(?::(\d+):(\d+))?)?$/;

function positionOf(name: string): Position | undefined {
  const [, file, ...numbers] = POSITION.exec(bareName(name)) ?? [];
  const [line, lastLine, column, endLine = lastLine, endColumn] = numbers.map((each?: string) =>
    each === undefined ? undefined : Number(each),
  );
  return file === undefined || line === undefined
    ? undefined
    : { name, file, line, column, endLine, endColumn };
}

/** Where a function lies, if its id is a source position. */
export function locationOf(symbolId: string): SourceLocation | undefined {
  const { file = '', line = 0, endLine } = positionOf(symbolId) ?? {};
  return endLine === undefined ? undefined : { file, line, endLine };
}

/**
 * Matches a tool's names, by file and first line, to the ids that are `asked` about or that `ran`. Where several
 * functions begin on a line, a name must tell which by its last line or its column, or it matches none.
 */
export function matchByLine(
  names: readonly string[],
  asked: readonly string[],
  ran: readonly string[],
  functionsIn: FunctionsIn = () => [],
): Matches {
  const matches: Matches = { ids: new Map(), unclear: new Set() };
  const known = [...new Set([...asked, ...ran])].filter((id) => locationOf(id));
  if (known.length === 0) return matches;
  const [given, isAsked] = [new Set(names), new Set(asked)];
  const namesByLine = byLine([...given]);
  for (const [line, ids] of byLine(known)) {
    const there = namesByLine.get(line) ?? [];
    const missing = ids.filter(({ name }) => !given.has(name));
    if (missing.length === 0 || there.length === 0) continue;
    const inSource = byLine(functionsIn(ids[0].file)).get(line);
    const isFunction = (id: Position): boolean => inSource?.some((each) => isSame(each, id)) ?? true;
    // A module begins on line 1 too. Unless the sample asks about it, a name there means the function.
    const rivals = [
      ...ids.filter((id) => isAsked.has(id.name) || isFunction(id)),
      ...(inSource ?? []).filter((each) => !ids.some((id) => isSame(each, id))),
    ];
    for (const id of missing) {
      const fitting = there.filter((name) => closest(name, rivals).includes(id));
      const [name, ...others] = closest(id, fitting);
      if (!name) continue;
      if (others.length === 0 && closest(name, rivals).length === 1) matches.ids.set(name.name, id.name);
      else matches.unclear.add(id.name);
    }
  }
  return matches;
}

function byLine(names: readonly string[]): Map<string, [Position, ...Position[]]> {
  const positions = names.flatMap((name) => positionOf(name) ?? []);
  return groupBy(positions, ({ file, line }) => `${file}:${String(line)}`);
}

// Tools count columns differently, and nested functions end one column apart, so the last column alone says nothing.
const DETAILS = [['endLine'], ['column'], ['column', 'endColumn']] as const;

/** Those of one line that agree with a position in each detail in which any does. */
function closest(position: Position, candidates: readonly Position[]): readonly Position[] {
  return DETAILS.reduce((left, keys) => {
    const agreeing = left.filter((each) =>
      keys.every((key) => position[key] !== undefined && each[key] === position[key]),
    );
    return agreeing.length > 0 ? agreeing : left;
  }, candidates);
}

function isSame(a: Position, b: Position): boolean {
  return a.column === b.column && a.endLine === b.endLine && a.endColumn === b.endColumn;
}
