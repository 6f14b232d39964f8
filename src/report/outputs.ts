import type { Report, SampleReport } from '../model/generated/report.js';

/** The action's figures. Each is empty where a crash or silence could have improved it, since a number has no room to say so. */
export function outputFigures({
  run,
  answered,
  samples,
  metrics: { head },
}: Report): Record<string, number | null> {
  const isWhole = run !== 'aborted' && !answered;
  const areGatesEarned = isWhole && !samples.some(passesGateBySilence);
  return {
    f1: isWhole ? head.f1 : null,
    'gate-accuracy': areGatesEarned ? head.gateAccuracy : null,
    'false-allows': areGatesEarned ? head.counts.falseAllows : null,
  };
}

/** The gates block on no answer, which is often the expected decision. */
function passesGateBySilence({ targets, gates }: SampleReport): boolean {
  const silent = targets.filter(
    ({ ownAnswer, expected }) => ownAnswer === null && expected.reachable !== null,
  );
  const ids = new Set(silent.map(({ symbolId }) => symbolId));
  return gates.some((gate) => ids.has(gate.targetSymbol) && gate.actualDecision === gate.expectedDecision);
}
