import type { Failure } from '../analyzer/analyzer.js';
import { nameOf } from '../dataset/sample.js';
import { groupBy } from '../model/collections.js';
import { MANIFEST } from '../model/layout.js';
import { error, type Problem } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { programProblem } from '../program/failure.js';
import type { Result } from './evaluate.js';

/** One problem for each failure, also where several samples share a `setup`, or several analyzers a `prepare`. */
export function failureProblems(results: readonly Result[]): Problem[] {
  const failed = results.filter(
    (result): result is Result & { failure: Failure } => result.failure !== undefined,
  );
  const groups = groupBy(failed, ({ sample, failure }) => (failure.ofProgram ? sample : failure));
  return [...groups.values()].map(([{ sample, analyzer, failure }, ...others]) => {
    const sampleId = nameOf(sample);
    const where = { file: `${sample.folder.path}/${MANIFEST}`, line: 1, sampleId };
    if (failure.ofProgram) return programProblem(failure, where);
    const what = `analyzer ${quote(analyzer.name)} ${failure.cause}`;
    const message =
      others.length === 0
        ? `On ${quote(sampleId)}, the ${what}.`
        : `The ${what}, so ${plural(others.length + 1, 'sample')} have no answer.`;
    return error({
      code: 'analyzer',
      ...where,
      message: failure.log ? `${message}\n${failure.log}` : message,
      fix: failure.fix,
    });
  });
}
