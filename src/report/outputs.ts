import type { Report, SampleReport } from '../model/generated/report.js';

/** The action's figures. Each is empty where a crash or silence could have improved it, since a number has no room to say so. */
export function outputFigures({ run, answered, samples, metrics: { head } }: Report): Record<string, number | ''> {
  const isWhole = run !== 'aborted' && !answered;
  const f1 = isWhole && !samples.some(({ targets }) => targets.some((each) => isSilent(each) && !each.expected.reachable));
  const gates = isWhole && !samples.some(passesGateBySilence);
  return {
    f1: (f1 ? head.f1 : null) ?? '',
    'gate-accuracy': (gates ? head.gateAccuracy : null) ?? '',
    'false-allows': gates ? head.counts.falseAllows : '',
  };
}

function isSilent({ ownAnswer, expected }: SampleReport['targets'][number]): boolean {
  return ownAnswer === null && expected.reachable !== null;
}

function passesGateBySilence({ targets, gates }: SampleReport): boolean {
  const silent = new Set(targets.filter(isSilent).map(({ symbolId }) => symbolId));
  return gates.some((gate) => silent.has(gate.targetSymbol) && gate.actualDecision === gate.expectedDecision);
}
