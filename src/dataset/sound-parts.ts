import { fieldOf, listFieldOf, textFieldOf, type Document } from '../json/read.js';
import type { EntryPoint, GateTest, GroundTruth, Target } from '../model/generated/ground-truth.js';
import { LIMITS } from '../model/limits.js';

/** The items of a ground truth that pass the schema. An item that does not leaves a gap, so that indexes stay. */
export interface SoundLabels {
  targets: readonly (Target | undefined)[];
  entryPoints: readonly (EntryPoint | undefined)[];
  gates: readonly (GateTest | undefined)[];
  /** The ids of all targets, sound or not. */
  targetIds: Set<string>;
  allTargetsSound: boolean;
  allEntryPointsSound: boolean;
}

export function soundLabels({ value, raw, findings }: Document<GroundTruth>): SoundLabels {
  if (value) {
    const { targets, entryPoints, expectedGateDecisions: gates = [] } = value;
    const targetIds = new Set<string>();
    for (const { symbolId } of targets) targetIds.add(symbolId);
    return { targets, entryPoints, gates, targetIds, allTargetsSound: true, allEntryPointsSound: true };
  }
  const broken = new Set(findings.map(({ at }) => at.slice(0, 2).join('/')));
  // Where the list of findings was cut short, an item without one may still be broken.
  const trusted = findings.length < LIMITS.problemsOfOneKindInFile;
  const soundItems = <T>(list: string): (T | undefined)[] =>
    listFieldOf(raw, list).map((item, index) =>
      trusted && !broken.has(`${list}/${String(index)}`) ? (item as T) : undefined,
    );
  const targets = soundItems<Target>('targets');
  const entryPoints = soundItems<EntryPoint>('entryPoints');
  return {
    targets,
    entryPoints,
    gates: soundItems<GateTest>('expectedGateDecisions'),
    targetIds: new Set(listFieldOf(raw, 'targets').map((target) => textFieldOf(target, 'symbolId') ?? '')),
    allTargetsSound: targets.length > 0 && targets.every(Boolean),
    allEntryPointsSound: Array.isArray(fieldOf(raw, 'entryPoints')) && entryPoints.every(Boolean),
  };
}
