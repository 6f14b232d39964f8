import { BUILT_IN } from '../analyzer/built-in.js';
import { namedAnalyzers, type AnalyzerSource } from '../analyzer/choose.js';
import { isValid, nameOf, type Sample } from '../dataset/sample.js';
import { evaluate, type EvaluateOptions, type Result } from '../evaluate/evaluate.js';
import { locate } from '../json/positions.js';
import { groupBy } from '../model/collections.js';
import type { Comparison, LeftOut, Origin } from '../model/generated/comparison.js';
import { asWarning, CannotRun, isError, type Finding, type Problem } from '../model/problem.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { quote } from '../model/text.js';
import { vulnerabilitiesOf } from '../model/vulnerabilities.js';
import { placeOf } from '../report/problem-list.js';
import { comparisonOf, type ComparedSample } from '../scoring/comparison.js';
import { comparedSample } from './compared-sample.js';

interface CompareOptions extends Omit<EvaluateOptions, 'title'> {
  /** The entries to run beside the baselines. Default: all. */
  names?: readonly string[];
}

/** Warnings of what a sample holds that is in no score. */
export function omissionsOf(sample: Sample): Problem[] {
  if (!isValid(sample)) {
    const cause = sample.problems.find(isError);
    return cause ? [asWarning({ ...cause, message: `The sample is left out. ${cause.message}` })] : [];
  }
  const { labelled, manifestSource, sampleId } = sample;
  const findings = vulnerabilitiesOf(labelled.request)
    .filter(({ targets }) => targets.length === 0)
    .map(({ vulnId }): Finding => ({
      code: 'label-suspect',
      severity: 'warning',
      at: ['vulnerabilities'],
      sampleId,
      message: `${quote(vulnId)} is left out: it names no target, so it has no label.`,
      fix: `Name a target in its ${quote('affectedSymbol')}, or in a gate test.`,
    }));
  return locate(manifestSource, findings);
}

/** Runs every entry, or the named ones, and the built-in analyzer. The caller closes the side's checkout. */
export async function runEveryAnalyzer(
  side: AnalyzerSource,
  samples: readonly Sample[],
  { names, ...options }: CompareOptions,
): Promise<Result[]> {
  // Results go by name, so here even a stored file may not repeat one.
  refuse([...side.config.problems, ...side.config.problemsIfChanged]);
  const wanted = names && [BUILT_IN, ...names.filter((name) => name !== ALWAYS_REACHABLE)];
  const analyzers = await namedAnalyzers(side, wanted);
  for (const { name } of analyzers.filter(
    ({ external, accepts }) => external && !samples.filter(isValid).some(({ folder }) => accepts(folder)),
  ))
    options.observer.notice(`${quote(name)} is in no table: no sample is in one of its languages.`);
  const results = await evaluate(samples, analyzers, { ...options, title: 'the samples' });
  for (const its of groupBy(results, ({ analyzer }) => analyzer).values()) {
    const [first] = its.flatMap(misspellingsIn);
    if (first) options.observer.notice(first);
  }
  return results;
}

/** Ranks the analyzers by their own answers. A sample whose program could not be prepared counts for none. */
export function compareResults(
  samples: readonly Sample[],
  results: readonly Result[],
  origin: Origin,
): Comparison {
  const resultsOf = groupBy(results, ({ sample }) => sample);
  const compared: ComparedSample[] = [];
  const leftOut: LeftOut[] = [];
  let byModel = 0;
  for (const sample of samples.filter(isValid)) {
    const its = resultsOf.get(sample) ?? [];
    const failure = its.find((each) => each.failure?.ofProgram)?.failure;
    if (failure)
      leftOut.push({ sampleId: nameOf(sample), cause: failure.cause, fix: failure.fix, log: failure.log });
    else {
      compared.push(comparedSample(sample, its));
      if (sample.labelled.truth.generator?.model !== undefined) byModel++;
    }
  }
  return {
    schema: 'reach-groundtruth-comparison-v1',
    origin,
    modelLabelled: byModel || undefined,
    ...comparisonOf(compared),
    leftOut,
  };
}

/** Where an analyzer's "unreachable" may come only from its spelling of an id. */
function misspellingsIn({ analyzer, sample, evidence }: Result): string[] {
  const near = evidence?.kind === 'graph' ? (evidence.nearSpellings ?? []) : [];
  return near.map(
    ([target, spelling]) =>
      `On ${quote(sample.labelled.request.sampleId)}, ${quote(analyzer.name)} is scored as finding ${quote(target)} unreachable, but its graph has ${quote(spelling)}. Check that it uses the labels' ids.`,
  );
}

export function refuse(problems: readonly Problem[]): void {
  const problem = problems.find(isError);
  if (problem) throw new CannotRun([placeOf(problem) ?? [], problem.message].flat().join(': '), problem.fix);
}
