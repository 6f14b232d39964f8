import type { Change } from '../dataset/change.js';
import { isValid, type Sample } from '../dataset/sample.js';
import { locate } from '../json/positions.js';
import { ANALYZERS } from '../model/layout.js';
import { asWarning, warning, type Finding, type Problem } from '../model/problem.js';
import { quote, readableName, shellWord } from '../model/text.js';
import { isSameEntry } from '../snapshot/snapshot.js';
import type { Workspace } from '../workspace/open.js';

/** A change answers for what it changed or broke. What was invalid before it is a warning. */
export function validityProblems({ head, base }: Workspace, changes: readonly Change[]): Problem[] {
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
  if (base && base.dataset.folders.length > 0 && head.dataset.folders.length === 0) {
    const message = 'The audit of the base branch will fail once this is merged: no sample is left.';
    const fix = 'Add a sample, or take the workflow out.';
    problems.push(warning({ code: 'audit-will-fail', file: head.dataset.snapshot.dataset, message, fix }));
  }
  for (const { base: before, head: now, kind } of changes) {
    const wasInvalid = base !== undefined && kind === 'unchanged' && !before?.labelled;
    for (const problem of now?.problems ?? []) problems.push(wasInvalid ? asWarning(problem) : problem);
    for (const problem of unsureButRan(now))
      problems.push(base && kind === 'unchanged' ? asWarning(problem) : problem);
  }
  return problems;
}

/** It leaves the sample valid, or `label` could not fix it. */
function unsureButRan(sample: Sample | undefined): Problem[] {
  if (!isValid(sample)) return [];
  const { truth, truthSource, facts } = sample.labelled;
  const command = `reach-groundtruth label --relabel ${shellWord(sample.folder.path)}`;
  const findings = truth.targets.flatMap((target, at): Finding[] => {
    if (!target.unsure || !facts?.get(target.symbolId)?.hits) return [];
    const message = `${quote(readableName(target))} ran, so it is reachable, but it is marked unsure and is in no figure.`;
    const fix = `An annotator runs ${quote(command)}.`;
    return [{ code: 'label-inconsistent', at: ['targets', at, 'unsure'], message, fix }];
  });
  return locate(truthSource, findings).map((each) => ({
    ...each,
    sampleId: sample.sampleId,
    remedy: 'relabel',
  }));
}
