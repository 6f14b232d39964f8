import { fieldOf, listFieldOf, textFieldOf, type Document } from '../json/read.js';
import type { EntryPoint, GateTest, GroundTruth, Target } from '../model/generated/ground-truth.js';
import { LIMITS } from '../model/limits.js';

/** The items of a ground truth that pass the schema, each with its index. */
export interface SoundLabels {
  targets: [number, Target][];
  entryPoints: [number, EntryPoint][];
  gates: [number, GateTest][];
  /** The ids of all targets, sound or not. */
  targetIds: Set<string>;
  allTargetsSound: boolean;
  allEntryPointsSound: boolean;
}

export function soundLabels({ raw, findings }: Document<GroundTruth>): SoundLabels {
  const broken = new Set(findings.map(({ at }) => at.slice(0, 2).join('/')));
  // Where the list of findings was cut short, an item without one may still be broken.
  const trusted = findings.length < LIMITS.problemsOfOneKindInFile;
  const soundItems = <T>(list: string): [number, T][] => {
    const items = trusted
      ? (listFieldOf(raw, list) as T[]).map((item, index): [number, T] => [index, item])
      : [];
    return broken.size === 0 ? items : items.filter(([index]) => !broken.has(`${list}/${String(index)}`));
  };
  const isWhole = (list: string, sound: unknown[]): boolean => {
    const all = fieldOf(raw, list);
    return Array.isArray(all) && all.length === sound.length;
  };
  const targets = soundItems<Target>('targets');
  const entryPoints = soundItems<EntryPoint>('entryPoints');
  return {
    targets,
    entryPoints,
    gates: soundItems<GateTest>('expectedGateDecisions'),
    targetIds: new Set(listFieldOf(raw, 'targets').map((target) => textFieldOf(target, 'symbolId') ?? '')),
    allTargetsSound: targets.length > 0 && isWhole('targets', targets),
    allEntryPointsSound: isWhole('entryPoints', entryPoints),
  };
}
