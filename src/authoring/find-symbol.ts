import { CannotRun } from '../model/problem.js';
import { bareName, plural, quote, suggestion } from '../model/text.js';

export interface Candidate {
  symbolId: string;
  display?: string;
  purl?: string;
}

const MOST_LISTED = 15;

/** The one symbol that a name means: by its id, its whole name, the end of its name, or any part of it. */
export function findSymbol<T extends Candidate>(name: string, candidates: readonly T[], hint: string): T {
  const namesOf = ({ symbolId, display }: Candidate): string[] =>
    display === undefined ? [bareName(symbolId)] : [bareName(symbolId), display];
  // "template (lodash/template.js:140)" and "App.run(int)" both go by the part before the parenthesis.
  const short = (text: string): string => text.replace(/(?<=.) ?\([^()]*\)[^.()]*$/, '');
  const endsWithName = (text: string): boolean =>
    text.endsWith(name) && !/[\p{L}\p{N}_$]/u.test(text.at(-name.length - 1) ?? '');
  const tests: ((candidate: Candidate) => boolean)[] = [
    ({ symbolId }) => symbolId === name,
    (candidate) => namesOf(candidate).some((text) => text === name || short(text) === name),
    (candidate) => namesOf(candidate).some((text) => endsWithName(text) || endsWithName(short(text))),
    (candidate) => namesOf(candidate).some((text) => text.includes(name)),
  ];
  for (const test of tests) {
    const [match, ...others] = candidates.filter(test);
    if (!match) continue;
    if (others.length === 0) return match;
    const listed = [match, ...others]
      .slice(0, MOST_LISTED)
      .map(({ symbolId, display = '' }) => `${symbolId}  ${display}`.trim());
    throw new CannotRun(
      [`${quote(name)} fits ${plural(others.length + 1, 'symbol')}:`, ...listed].join('\n'),
      'Give more of the name, or the id.',
    );
  }
  throw new CannotRun(
    `No symbol is named ${quote(name)}.${suggestion(name, candidates.flatMap(namesOf).map(short))}`,
    hint,
  );
}
