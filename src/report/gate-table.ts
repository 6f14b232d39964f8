import { describeClaim } from '../model/describe.js';
import type { GateReport, Report, SampleReport, Standing } from '../model/generated/report.js';
import { bareName } from '../model/text.js';
import { isFalseAllow } from '../reach/gates.js';
import { capped, code, prose, table } from './markdown-text.js';

interface Failure {
  sample: SampleReport;
  gate: GateReport;
  falseAllow: boolean;
}

/** The gate tests of some standings, false allows first. Empty if there is none. */
export function gateTable({ samples }: Report, standings: Standing[], rows: number): string {
  const failures = samples
    .flatMap((sample) =>
      sample.gates
        .filter(({ standing }) => standings.includes(standing))
        .map((gate) => ({
          sample,
          gate,
          falseAllow: isFalseAllow(gate.expectedDecision, gate.actualDecision),
        })),
    )
    .sort((a, b) => Number(b.falseAllow) - Number(a.falseAllow));
  // The decisions come first, since a long name pushes what follows it out of sight.
  return capped(failures, rows, (shown) =>
    table(['Got', 'Expected', 'VEX status', 'Target'], shown.map(rowOf)),
  );
}

function rowOf({ sample, gate, falseAllow }: Failure): string[] {
  const display = sample.targets.find(({ symbolId }) => symbolId === gate.targetSymbol)?.display;
  const onlyBlockerDiffers = gate.expectedDecision === gate.actualDecision;
  const show = (decision: GateReport['actualDecision'], blockedBy?: string): string =>
    prose(describeClaim({ decision, blockedBy: onlyBlockerDiffers ? blockedBy : undefined }));
  return [
    show(gate.actualDecision, gate.blockedBy) + (falseAllow ? ': **false allow**' : ''),
    show(gate.expectedDecision, gate.expectedBlockedBy),
    `${code(gate.vulnId)} as ${code(gate.requestedStatus)}`,
    `${code(display ?? bareName(gate.targetSymbol))} in ${code(sample.sampleId)}`,
  ];
}
