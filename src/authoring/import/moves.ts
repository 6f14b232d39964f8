import { ANONYMOUS, byFunctionName, fileOf, functionName, type Named } from '../../dataset/function-names.js';
import { groupBy } from '../../model/collections.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, plural, quote } from '../../model/text.js';
import { findSymbol, type Candidate } from './find-symbol.js';

/** For each old id, the function that it now means. */
export type Moves = ReadonlyMap<string, Candidate>;

interface Functions {
  /** Those that the labels name, with the display that they give. */
  labelled: readonly Named[];
  before: readonly Named[];
  after: readonly Named[];
}

const MOST_LISTED = 5;

/** Follows each id that is a source position to the function of its name and file. It never guesses. */
export function findMoves({ labelled, before, after }: Functions, answers: readonly string[]): Moves {
  const moves = new Map<string, Named>(
    answers
      .map((answer) => readAnswer(answer, labelled))
      .map(([from, to]) => [from, findSymbol(to, after, 'Name a function of the new graph or coverage.')]),
  );
  const [filesBefore, filesAfter] = [byFile(before), byFile(after)];
  const questions: string[] = [];
  for (const label of labelled) {
    const file = fileOf(label.symbolId);
    if (file === undefined || moves.has(label.symbolId)) continue;
    const [old, now] = [filesBefore.get(file) ?? [], filesAfter.get(file) ?? []];
    // Neither graph has a file that the program never loads.
    if (before.length > 0 && old.length + now.length === 0) continue;
    const name = nameOf(label, old);
    const found = follow(label.symbolId, name, old, now);
    if (found) moves.set(label.symbolId, found);
    else questions.push(...ask(label, name, now, after));
  }
  if (questions.length === 0) return moves;
  const unnamed = after.every((each) => functionName(each) === undefined);
  throw new CannotRun(
    ['It is unclear where these functions are now, so nothing was written:', ...questions].join('\n'),
    `${unnamed ? `Give ${quote('--coverage')}, which names functions. Or answer` : 'Answer'} with ${quote('--move OLD=NEW')} for each. If one is gone, delete its label first.`,
  );
}

function byFile(functions: readonly Named[]): Map<string | undefined, Named[]> {
  return groupBy(functions, ({ symbolId }) => fileOf(symbolId));
}

/** The label's own word counts first: the graph beside it may have been replaced by hand. */
function nameOf(label: Named, old: readonly Named[]): string | undefined {
  const own = functionName(label);
  const node = old.find(({ symbolId }) => symbolId === label.symbolId);
  const isOwnWords = own === label.display && !old.some((each) => functionName(each) === own);
  return isOwnWords ? ((node && functionName(node)) ?? own) : (own ?? (node && functionName(node)));
}

function follow(
  id: string,
  name: string | undefined,
  old: readonly Named[],
  now: readonly Named[],
): Named | undefined {
  const namesakes = (functions: readonly Named[]): Named[] =>
    functions.filter((each) => functionName(each) === name);
  const fitting = namesakes(now);
  const isNamed = name !== undefined && name !== ANONYMOUS;
  if (isNamed && fitting.length === 1 && namesakes(old).length <= 1) return fitting[0];
  // A position alone tells a function only in a file in which nothing has moved.
  const ids = new Set(now.map(({ symbolId }) => symbolId));
  const isStill = old.length > 0 && old.every(({ symbolId }) => ids.has(symbolId));
  const there = now.find(({ symbolId }) => symbolId === id);
  const nameThere = there && functionName(there);
  return isStill && (name === undefined || nameThere === undefined || nameThere === name) ? there : undefined;
}

function ask(
  { symbolId }: Named,
  name: string | undefined,
  inFile: readonly Named[],
  all: readonly Named[],
): string[] {
  const fitting = byFunctionName(inFile).get(name) ?? byFunctionName(all).get(name) ?? [];
  const listed = fitting
    .slice(0, MOST_LISTED)
    .map((each) => `  ${bareName(each.symbolId)}  ${each.display ?? ''}`);
  const what =
    name === undefined
      ? 'has no name'
      : `was ${quote(name)}; ${plural(fitting.length, 'function has', 'functions have')} that name now`;
  return [`${bareName(symbolId)} ${what}.`, ...listed];
}

/** The old id, and the name of where it is now. */
export function readAnswer(answer: string, labelled: readonly Named[]): [string, string] {
  const [, from, to] = /^(.+?)=(.+)$/.exec(answer) ?? [];
  if (from === undefined || to === undefined)
    throw new CannotRun(
      `${quote(answer)} is not a move.`,
      `Write ${quote('--move OLD=NEW')}, with names or ids.`,
    );
  return [findSymbol(from, labelled, 'Name a target, an entry point or a step of a path.').symbolId, to];
}
