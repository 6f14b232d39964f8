import type { Report } from '../model/generated/report.js';
import { plural, quote, readableName } from '../model/text.js';

const MOST_NAMED = 5;

/** Which labels this run has proved, by running the changed samples' programs. */
export function provedSentence({ samples }: Report): string | undefined {
  const replayed = samples.filter(({ proved }) => proved);
  if (replayed.length === 0) return undefined;
  const names = replayed.flatMap(({ sampleId, proved = [], targets }) =>
    proved.map((symbolId) => {
      const target = targets.find((each) => each.symbolId === symbolId) ?? { symbolId };
      return `${quote(readableName(target))} in ${quote(sampleId)}`;
    }),
  );
  const start = `Replayed ${plural(replayed.length, 'changed sample')}.`;
  if (names.length === 0) return `${start} No target ran, so no label is proved.`;
  const more = names.length > MOST_NAMED ? `, and ${String(names.length - MOST_NAMED)} more` : '';
  return `${start} Proved reachable by a run: ${names.slice(0, MOST_NAMED).join(', ')}${more}.`;
}
