import { exists, tooManySamples } from '../../dataset/discover.js';
import { ANALYZERS, isWithin } from '../../model/layout.js';
import { asWarning, error, warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { isSameEntry } from '../../snapshot/snapshot.js';
import type { Side, Sides } from '../sides.js';
import type { Change } from './load.js';

/** What keeps a dataset from being checked at all. */
export function datasetRefusals({
  head,
  base,
}: Pick<Sides, 'base'> & { head: Pick<Side, 'dataset'> }): Problem[] {
  const { snapshot, folders, problems } = head.dataset;
  const { dataset } = snapshot;
  const behindLink = problems.filter(({ file = '' }) => isWithin(dataset, file));
  if (behindLink.length > 0) return behindLink;
  if (base ? ![head.dataset, base.dataset, base.tip].some(exists) : folders.length === 0) {
    const message = exists(head.dataset)
      ? `The dataset ${quote(dataset)} holds no sample.`
      : `There is no dataset at ${quote(dataset)}.`;
    const fix = `Set ${quote('dataset')} to the folder above the samples, or draft a first one with ${quote('reach-groundtruth new')}.`;
    return [error({ code: 'file-missing', file: dataset, message, fix })];
  }
  const excess = tooManySamples(head.dataset);
  return excess ? [excess] : [];
}

/** A change answers for what it changed or broke. What was invalid before it is a warning. */
export function validityProblems({ head, base }: Sides, changes: readonly Change[]): Problem[] {
  const unsafeBefore = new Set(base?.dataset.problems.map(({ file }) => file));
  const keepsAnalyzers =
    !base || isSameEntry(base.dataset.loose.get(ANALYZERS), head.dataset.loose.get(ANALYZERS));
  const problems = [
    ...head.dataset.problems.map((problem) =>
      unsafeBefore.has(problem.file) ? asWarning(problem) : problem,
    ),
    ...head.config.problems,
    ...head.config.problemsIfChanged.map((problem) => (keepsAnalyzers ? asWarning(problem) : problem)),
    ...head.known.problems,
  ];
  if (base && !base.config.entries && head.config.entries) {
    const message = 'At base, analyzers.json cannot be read, so no sample has a base result.';
    const fix = 'Nothing needs fixing here, but every mismatch that is no known failure counts as new.';
    problems.push(warning({ code: 'analyzer', file: base.config.problems[0]?.file, line: 1, message, fix }));
  }
  if (base && base.dataset.folders.length > 0 && head.dataset.folders.length === 0) {
    const message = 'The audit of the base branch will fail once this is merged: no sample is left.';
    const fix = 'Add a sample, or take the workflow out.';
    problems.push(warning({ code: 'audit-will-fail', file: head.dataset.snapshot.dataset, message, fix }));
  }
  for (const { base: before, head: now, kind } of changes) {
    const wasInvalid = kind === 'unchanged' && before !== undefined && !before.labelled;
    for (const problem of now?.problems ?? []) problems.push(wasInvalid ? asWarning(problem) : problem);
  }
  return problems;
}
