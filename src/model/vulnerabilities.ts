import { advisoryNameFinder } from './advisory-name.js';
import type { Request } from './analysis.js';
import { groupBy } from './collections.js';

export interface Vulnerability {
  vulnId: string;
  /** Its id and aliases, in lower case. */
  ids: Set<string>;
  /** Those that the manifest gives it, or else those of its targets. */
  purls: string[];
  /** The positions of its targets in the request. */
  targets: number[];
}

/** Each vulnerability with the targets that its gate tests or its symbol name; the only one has all, if that gives none. */
export function vulnerabilitiesOf({ vulnerabilities, targets, gates }: Request): Vulnerability[] {
  const byId = groupBy(vulnerabilities, ({ vulnId }) => vulnId);
  const gatesOf = groupBy(gates, ({ vulnId }) => vulnId);
  const find = advisoryNameFinder(targets.map((target, at) => ({ ...target, at })));
  return [...byId].map(([vulnId, listed]) => {
    const symbols = [
      ...(gatesOf.get(vulnId) ?? []).map(({ targetSymbol }) => targetSymbol),
      ...listed.flatMap(({ affectedSymbol }) => affectedSymbol ?? []),
    ];
    const named = new Set(symbols.flatMap(find).map(({ at }) => at));
    const own = [...(named.size === 0 && byId.size === 1 ? targets.keys() : named)];
    const stated = listed.flatMap(({ purl }) => purl ?? []);
    return {
      vulnId,
      ids: new Set([vulnId, ...listed.flatMap(({ aliases = [] }) => aliases)].map((id) => id.toLowerCase())),
      purls: [...new Set(stated.length > 0 ? stated : own.flatMap((at) => targets[at]?.purl ?? []))],
      targets: own,
    };
  });
}

/** Reachable if any part is, and unreachable if all are. Of no parts nothing is known. */
export function anyReachable(parts: readonly (boolean | null)[]): boolean | null {
  if (parts.includes(true)) return true;
  return parts.length === 0 || parts.includes(null) ? null : false;
}
