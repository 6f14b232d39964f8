import { fileOf, functionName, ANONYMOUS, type Named } from '../../dataset/function-names.js';
import { parsePurl } from '../../model/package-url.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, plural, quote } from '../../model/text.js';
import { findTarget } from '../../program/languages/index.js';
import type { FoundFunction, Sources } from '../../program/languages/sources.js';
import type { Candidate } from './find-symbol.js';
import { readAnswer, type Moves } from './moves.js';

const MOST_LISTED = 5;

/** Finds each labelled function in the prepared program again. It never guesses. */
export async function followFunctions(
  labelled: readonly Candidate[],
  sources: Sources,
  answers: readonly string[],
  isUnchanged: (file: string) => Promise<boolean>,
): Promise<Moves> {
  const moves = new Map<string, Candidate>();
  for (const answer of answers) {
    const [from, to] = readAnswer(answer, labelled);
    moves.set(from, await findTarget(sources, to));
  }
  const questions: string[] = [];
  for (const label of labelled.filter(({ symbolId }) => !moves.has(symbolId))) {
    const fitting = await successorsOf(label, sources, isUnchanged);
    if (fitting.length === 1) moves.set(label.symbolId, fitting[0] as FoundFunction);
    else questions.push(...ask(label, fitting));
  }
  if (questions.length === 0) return moves;
  throw new CannotRun(
    ['It is unclear where these functions are now, so nothing was written:', ...questions].join('\n'),
    `Answer with ${quote('--move OLD=FILE:LINE')} for each. If one is gone, delete its label first.`,
  );
}

/** A position tells a function only in a file that is as it was. Elsewhere its name does: in its file, or else its package. */
async function successorsOf(
  label: Candidate,
  sources: Sources,
  isUnchanged: (file: string) => Promise<boolean>,
): Promise<FoundFunction[]> {
  const file = fileOf(label.symbolId);
  const there = await sources.find(label.symbolId);
  if (file === undefined) return there;
  const name = functionName(label);
  const isSameRelease = there.some(({ purl }) => purl !== undefined && purl === label.purl);
  const isNamesake = there.some((each) => name === undefined || functionName(each) === name);
  if (isSameRelease || (isNamesake && (await isUnchanged(file)))) return there;
  if (name === undefined || name === ANONYMOUS) return [];
  const namesakes = async (query: string): Promise<FoundFunction[]> =>
    (await sources.find(query)).filter((each) => functionName(each) === name);
  const inFile = await namesakes(`${file}:*`);
  const { name: owner } = parsePurl(label.purl ?? '');
  return inFile.length > 0 || owner === undefined ? inFile : namesakes(`${owner}:${name}`);
}

function ask(label: Named, fitting: readonly FoundFunction[]): string[] {
  const name = quote(functionName(label) ?? bareName(label.symbolId));
  return [
    `${bareName(label.symbolId)} was ${name}; ${plural(fitting.length, 'function fits', 'functions fit')} now.`,
    ...fitting.slice(0, MOST_LISTED).map(({ symbolId, display }) => `  ${bareName(symbolId)}  ${display}`),
  ];
}
