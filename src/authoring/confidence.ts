import { requiredEntry, type AnalyzerConfig } from '../analyzer/config.js';
import type { Sample } from '../dataset/sample.js';
import { locate } from '../json/positions.js';
import type { Finding, Problem } from '../model/problem.js';
import { CONFIDENCE } from '../reach/lattice.js';
import { isClose } from '../scoring/compare.js';

/** Labels that fail even where the analyzer finds their state. Only a `result` states a confidence of its own. */
export function confidenceWarnings(
  { labelled, language, sampleId }: Sample,
  { entries = [] }: AnalyzerConfig,
): Problem[] {
  const entry = requiredEntry(entries, language);
  if (!labelled || (entry && (entry.format ?? 'result') === 'result')) return [];
  const findings = labelled.truth.targets.flatMap(
    ({ expected: { latticeState, confidence } }, index): Finding[] => {
      const given = CONFIDENCE[latticeState];
      if (isClose(confidence, given)) return [];
      const message = `The confidence is ${String(confidence)}, but a call graph gives ${String(given)} for ${latticeState}, so this label cannot hold.`;
      const fix = `Write ${String(given)}. It is what the analyzer should report, not how sure you are.`;
      const at = ['targets', index, 'expected', 'confidence'];
      return [{ code: 'label-suspect', severity: 'warning', at, sampleId, message, fix }];
    },
  );
  return locate(labelled.truthSource, findings);
}
