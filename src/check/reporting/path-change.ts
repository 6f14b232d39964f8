import type { ResultPair } from '../../evaluate/pairs.js';
import type { TargetAnswer } from '../../model/analysis.js';
import type { PathChange } from '../../model/generated/report.js';
import { bareName } from '../../model/text.js';
import { unpackReached } from '../../reach/reached-set.js';
import { targetsBySymbol, type TargetOutcome } from '../../scoring/compare.js';

export function readablePath({ path, pathNames }: TargetAnswer): string[] | undefined {
  return path?.map((symbol, at) => pathNames?.[at] ?? bareName(symbol));
}

/** Says of a target at head whether its path came or went, and where a lost one breaks off. */
export function pathChanges({ base, head }: ResultPair): (target: TargetOutcome) => PathChange | undefined {
  if (!base?.outcome || base === head) return () => undefined;
  const atBase = targetsBySymbol(base.outcome);
  const packed = head?.evidence?.kind === 'graph' ? head.evidence.reached : undefined;
  let isReached: ((symbol: string) => boolean) | undefined;
  return ({ expected, actual: now }) => {
    const before = atBase.get(expected.symbolId)?.actual;
    if (!before || (before.staticState === 'SR') === (now.staticState === 'SR')) return undefined;
    const path = readablePath(now.staticState === 'SR' ? now : before);
    if (!path || now.staticState === 'SR') return path && { kind: 'gained', path };
    const at =
      packed === undefined
        ? -1
        : before.path?.findIndex((each) => !(isReached ??= unpackReached(packed))(each));
    return { kind: 'lost', path, missingAt: at === -1 ? undefined : at };
  };
}
