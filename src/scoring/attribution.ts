import type { Answer, GateAnswer, TargetAnswer } from '../model/analysis.js';
import { concatenated, groupBy, itemAt } from '../model/collections.js';
import type { GateTest, GroundTruth, Target } from '../model/generated/ground-truth.js';
import { anyReachable } from '../model/vulnerabilities.js';

interface Answered {
  targets: [Target, TargetAnswer][];
  gates: [GateTest, GateAnswer][];
}

/**
 * The expectations that an answer speaks of, each with its part of the answer. That is all of them, but for a scanner's
 * "reachable", which is about the vulnerability's targets that are labelled reachable; else the unsure ones; else all.
 */
export function attribute({ targets, expectedGateDecisions = [] }: GroundTruth, answer: Answer): Answered {
  const gates = expectedGateDecisions.map((gate, at): [GateTest, GateAnswer] => [
    gate,
    itemAt(answer.gates, at),
  ]);
  if (!answer.vulnerabilities)
    return { targets: targets.map((target, at) => [target, itemAt(answer.targets, at)]), gates };

  const claims = concatenated(answer.vulnerabilities, ({ vulnId, reachable, targets: answers }) => {
    const all = [...answers].map(([at, actual]) => ({
      vulnId,
      reachable,
      actual,
      target: itemAt(targets, at),
    }));
    const labelled = all.filter(({ target }) => target.expected.reachable === true);
    const meant = labelled.length > 0 ? labelled : all.filter(({ target }) => target.unsure);
    return reachable === true && meant.length > 0 ? meant : all;
  });
  const bySymbol = groupBy(claims, ({ target }) => target.symbolId);
  return {
    targets: targets.flatMap((target): Answered['targets'] => {
      const about = bySymbol.get(target.symbolId) ?? [];
      const verdict = anyReachable(about.map(({ reachable }) => reachable));
      const claim = about.find(({ reachable }) => reachable === verdict);
      return claim ? [[target, claim.actual]] : [];
    }),
    gates: gates.filter(([gate]) =>
      bySymbol.get(gate.targetSymbol)?.some(({ vulnId }) => vulnId === gate.vulnId),
    ),
  };
}
