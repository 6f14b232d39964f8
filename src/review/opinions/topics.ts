import { groupBy } from '../../model/collections.js';
import type { Opinion } from '../../signing/opinions.js';

/** One thing that people were asked: a target, or a vulnerability that somebody answered for as a whole. */
export interface Topic {
  symbolIds: ReadonlySet<string>;
  /** One for each time that a person answered, oldest first. */
  opinions: Opinion[];
}

/** One answer for 190 targets is one answer: it must neither raise the agreement nor be reported 190 times. */
export function topicsOf(opinions: readonly Opinion[]): Topic[] {
  const vulnIds = new Map(
    opinions.flatMap(({ symbolId, vulnId }) => (vulnId === undefined ? [] : [[symbolId, vulnId]])),
  );
  const topics = groupBy(opinions, ({ symbolId }) =>
    JSON.stringify(vulnIds.has(symbolId) ? [vulnIds.get(symbolId)] : symbolId),
  );
  return [...topics.values()].map((parts) => ({
    symbolIds: new Set(parts.map(({ symbolId }) => symbolId)),
    opinions: [...groupBy(parts, fileKey).values()].map((own) => decisive(own, ({ reachable }) => reachable)),
  }));
}

/** Equal for the opinions of one file. */
export function fileKey({ sequence, annotator }: Opinion): string {
  return `${String(sequence)} ${annotator}`;
}

/** The part that speaks for a whole vulnerability: a reachable one, or else an unknown one, or else any. */
export function decisive<T>(parts: readonly [T, ...T[]], reachableOf: (part: T) => boolean | null): T {
  return (
    parts.find((part) => reachableOf(part) === true) ??
    parts.find((part) => reachableOf(part) === null) ??
    parts[0]
  );
}
