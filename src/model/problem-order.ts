import definition from '../../schema/report.schema.json';
import { isError, type Problem } from './problem.js';
import { compareText } from './text.js';

// The schema lists the codes from worst to mildest.
const RANKS = new Map(definition.definitions.problemCode.enum.map((code, rank) => [code, rank]));

/** Errors before warnings and false allows before all, so that whatever cuts a list keeps the worst. */
export function worstFirst(problems: readonly Problem[]): Problem[] {
  return problems.toSorted(
    (a, b) =>
      Number(isError(b)) - Number(isError(a)) ||
      (RANKS.get(a.code) ?? 0) - (RANKS.get(b.code) ?? 0) ||
      compareText(a.file ?? '', b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
}
