import type { Labelled } from '../../dataset/sample.js';
import type { Target } from '../../model/generated/ground-truth.js';
import type { Manifest } from '../../model/generated/manifest.js';
import { runtimeState } from '../../reach/evidence.js';

type Subcategory = NonNullable<Manifest['subcategory']>;

export const SUBCATEGORIES: Record<Manifest['category'], Subcategory[]> = {
  positive: ['direct-call', 'transitive', 'runtime-observed', 'init-array'],
  negative: ['dead-code', 'conditional-unreachable', 'test-only', 'deprecated-api'],
  contested: ['static-reach-runtime-miss', 'static-miss-runtime-hit', 'version-mismatch'],
};

/** The author's if it still fits, or else what the evidence shows. Why a function is unreachable, only a person can say. */
export function deriveSubcategory(
  { manifest: { subcategory }, truth, facts, committed }: Labelled,
  category: Manifest['category'],
  targets: readonly Target[],
): Subcategory | undefined {
  const conflictAt = targets.findIndex(({ expected }) => expected.latticeState === 'X');
  const conflict = targets[conflictAt];
  if (conflict) {
    const ran = runtimeState(
      facts?.get(conflict.symbolId),
      committed?.targets[conflictAt]?.purls,
      conflict.purl,
    );
    return ran === 'X'
      ? 'version-mismatch'
      : ran === 'RO'
        ? 'static-miss-runtime-hit'
        : ran === 'RU'
          ? 'static-reach-runtime-miss'
          : subcategory;
  }
  // A contested kind that no label explains is the author's way to ask for a security review.
  const hadConflict = truth.targets.some(({ expected }) => expected.latticeState === 'X');
  const fitting = [...SUBCATEGORIES[category], ...(hadConflict ? [] : SUBCATEGORIES.contested)];
  if (subcategory && fitting.includes(subcategory)) return subcategory;
  if (category !== 'positive') return undefined;

  const initializers = new Set(
    truth.entryPoints
      .filter(({ phase }) => phase === 'init' || phase === 'load')
      .map(({ symbolId }) => symbolId),
  );
  const kinds = targets.flatMap(({ symbolId, expected: { reachable, bucket } }, at): Subcategory[] => {
    const start = committed?.targets[at]?.path?.[0];
    if (!reachable) return [];
    if (start === undefined) return facts?.get(symbolId)?.hits ? ['runtime-observed'] : [];
    if (initializers.has(start)) return ['init-array'];
    return [bucket === 'direct' || bucket === 'entrypoint' ? 'direct-call' : 'transitive'];
  });
  return SUBCATEGORIES.positive.find((kind) => kinds.includes(kind));
}
