import type { TargetAnswer } from '../model/analysis.js';
import type { PathChange } from '../model/generated/report.js';
import { bareName } from '../model/text.js';

export function readablePath({ path, pathNames }: TargetAnswer): string[] | undefined {
  return path?.map((symbol, at) => pathNames?.[at] ?? bareName(symbol));
}

export function pathChangeOf(now: TargetAnswer, before: TargetAnswer | undefined): PathChange | undefined {
  if (!before || (before.staticState === 'SR') === (now.staticState === 'SR')) return undefined;
  const isLost = before.staticState === 'SR';
  const path = readablePath(isLost ? before : now);
  return path && (isLost ? { kind: 'lost', path, missingAt: now.missingAt } : { kind: 'gained', path });
}
