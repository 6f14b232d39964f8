import { nameOf } from '../dataset/sample.js';
import { concatenated } from '../model/collections.js';
import type { Problem } from '../model/generated/report.js';
import { MANIFEST } from '../model/layout.js';
import { quote } from '../model/text.js';
import type { Result } from './evaluate.js';
export function failureProblems(head: readonly Result[], base: readonly Result[] = []): Problem[] {
  const atHead = new Set(head.map(({ failure }) => failure));
  const problemOf = ({ sample, analyzer, failure }: Result, isBase: boolean): Problem[] => {
    if (!failure || (isBase && atHead.has(failure))) return [];
    const sampleId = nameOf(sample);
    const message = `${isBase ? 'At base, on' : 'On'} ${quote(sampleId)}, the analyzer ${quote(analyzer.name)} ${failure.cause}.`;
    const atBase =
      'Nothing at base needs fixing here, but with no base result every mismatch that is no known failure counts as new.';
    return [
      {
        code: 'analyzer',
        severity: isBase ? 'warning' : 'error',
        message: failure.log ? `${message}\n${failure.log}` : message,
        fix: isBase ? atBase : failure.fix,
        file: `${sample.folder.path}/${MANIFEST}`,
        line: 1,
        sampleId,
      },
    ];
  };
  return concatenated(head, (each) => problemOf(each, false)).concat(
    concatenated(base, (each) => problemOf(each, true)),
  );
}
