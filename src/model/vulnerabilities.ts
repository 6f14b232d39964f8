import type { Request } from './analysis.js';
import { groupBy } from './collections.js';
import { bareName } from './text.js';

export interface Vulnerability {
  vulnId: string;
  /** Its id and aliases, in lower case. */
  ids: Set<string>;
  /** The positions of its targets in the request. */
  targets: number[];
}

/** An advisory writes no pointer receiver and no parameters. */
function asInAdvisory(name: string): string {
  return bareName(name).replace(/(?<=[\w>$]) ?\([^()]*\)[^.()]*$|[()*]/g, '');
}

/** Each vulnerability with the targets that its gate tests or its symbol name; the only one has all, if that gives none. */
export function vulnerabilitiesOf({ vulnerabilities, targets, gates }: Request): Vulnerability[] {
  const byId = groupBy(vulnerabilities, ({ vulnId }) => vulnId);
  const gatesOf = groupBy(gates, ({ vulnId }) => vulnId);
  const names = targets.flatMap(({ symbolId, display }, at) =>
    [symbolId, bareName(symbolId), asInAdvisory(symbolId), display].map((name) => ({ name, at })),
  );
  const byName = groupBy(names, ({ name }) => name);
  return [...byId].map(([vulnId, listed]) => {
    const symbols = [
      ...(gatesOf.get(vulnId) ?? []).map(({ targetSymbol }) => targetSymbol),
      ...listed.flatMap(({ affectedSymbol }) => affectedSymbol ?? []),
    ];
    const named = new Set(symbols.flatMap((symbol) => byName.get(symbol) ?? []).map(({ at }) => at));
    return {
      vulnId,
      ids: new Set([vulnId, ...listed.flatMap(({ aliases = [] }) => aliases)].map((id) => id.toLowerCase())),
      targets: [...(named.size === 0 && byId.size === 1 ? targets.keys() : named)],
    };
  });
}

/** Reachable if any part is, and unreachable if all are. Of no parts nothing is known. */
export function anyReachable(parts: readonly (boolean | null)[]): boolean | null {
  if (parts.includes(true)) return true;
  return parts.length === 0 || parts.includes(null) ? null : false;
}
