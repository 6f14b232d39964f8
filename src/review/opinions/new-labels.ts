import { fileOf, functionName } from '../../dataset/function-names.js';
import type { UnsealedSample } from '../../dataset/sample.js';
import { groupBy } from '../../model/collections.js';
import type { Target } from '../../model/generated/ground-truth.js';

/** The targets that base lacks, or whose `reachable` it has otherwise. */
export function newlyLabelled(base: UnsealedSample | undefined, targets: readonly Target[]): Target[] {
  const before = base?.labelled?.truth.targets ?? [];
  const [was, is] = [
    new Map(before.map((target) => [placeKey(target), target])),
    new Set(targets.map(placeKey)),
  ];
  const moved = groupBy(
    before.filter((target) => !is.has(placeKey(target))),
    movedKey,
  );
  return targets.filter((target) => {
    const earlier = was.get(placeKey(target)) ?? moved.get(movedKey(target))?.shift();
    return earlier?.expected.reachable !== target.expected.reachable;
  });
}

// An id that is a source position may pass to another function with any upgrade, so the name counts too.
function placeKey(target: Target): string {
  return JSON.stringify([target.symbolId, fileOf(target.symbolId) && functionName(target)]);
}

function movedKey(target: Target): string {
  const [file, name] = [fileOf(target.symbolId), functionName(target)];
  return JSON.stringify(file !== undefined && name !== undefined ? [file, name] : target.symbolId);
}
