import { asInAdvisory, withoutTypeArguments } from '../../model/advisory-name.js';
import type { GraphNode } from '../../model/graph.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, plural, quote, suggestion } from '../../model/text.js';

export interface Candidate {
  symbolId: string;
  display?: string;
  purl?: string;
}

const MOST_LISTED = 15;
const NAME_CHARACTER = /[\p{L}\p{N}_$]/u;

export function symbolOf({ id, symbol_id }: GraphNode): string {
  return symbol_id ?? id;
}

/** The one symbol that a name means: by its id, its whole name, the end of its name, or any part of it. */
export function findSymbol<T extends Candidate>(name: string, candidates: readonly T[], hint: string): T {
  const found =
    findWholeName(name, candidates) ??
    theOne(
      name,
      candidates.filter((candidate) => namesOf(candidate).some((text) => text.includes(name))),
    );
  if (found) return found;
  throw new CannotRun(`No symbol is named ${quote(name)}.${didYouMean(name, candidates)}`, hint);
}

/** As `findSymbol`, but never by part of a word: "app.main" is not "app.mainLoop". */
export function findWholeName<T extends Candidate>(name: string, candidates: readonly T[]): T | undefined {
  const spelt = candidates.map((candidate) => ({ candidate, spellings: spellingsOf(candidate) }));
  const tests: ((spellings: string[], symbolId: string) => boolean)[] = [
    (_, symbolId) => symbolId === name,
    (_, symbolId) => bareName(symbolId) === name,
    (spellings) => spellings.includes(name),
    (spellings) =>
      spellings.some((text) => text.endsWith(name) && !NAME_CHARACTER.test(text.at(-name.length - 1) ?? '')),
  ];
  for (const test of tests) {
    const fitting = spelt.filter(({ candidate, spellings }) => test(spellings, candidate.symbolId));
    const found = theOne(
      name,
      fitting.map(({ candidate }) => candidate),
    );
    if (found) return found;
  }
  return undefined;
}

export function didYouMean(name: string, candidates: readonly Candidate[]): string {
  return suggestion(name, candidates.flatMap(namesOf).map(withoutDetail));
}

function theOne<T extends Candidate>(name: string, found: readonly T[]): T | undefined {
  const ids = new Set(found.map(({ symbolId }) => symbolId));
  const fitting = found.filter(({ symbolId }) => !ids.has(genericOf(symbolId) ?? ''));
  if (fitting.length <= 1) return fitting[0];
  const listed = fitting
    .slice(0, MOST_LISTED)
    .map(({ symbolId, display = '' }) => `${symbolId}  ${display}`.trim());
  throw new CannotRun(
    [`${quote(name)} fits ${plural(fitting.length, 'symbol')}:`, ...listed].join('\n'),
    'Give more of the name, or the id.',
  );
}

function namesOf({ symbolId, display }: Candidate): string[] {
  return display === undefined ? [bareName(symbolId)] : [bareName(symbolId), display];
}

function spellingsOf(candidate: Candidate): string[] {
  const names = namesOf(candidate);
  return [...names, ...names.map(withoutDetail), asInAdvisory(candidate.symbolId)];
}

/** "template (lodash/template.js:140)" and "App.run(int)" both go by the part before the parenthesis. */
function withoutDetail(name: string): string {
  return name.replace(/(?<=.) ?\([^()]*\)[^.()]*$/, '');
}

/** The generic Go function of which a symbol is an instance. */
export function genericOf(symbolId: string): string | undefined {
  return symbolId.startsWith('sym:go:') && symbolId.includes('[')
    ? withoutTypeArguments(symbolId)
    : undefined;
}
