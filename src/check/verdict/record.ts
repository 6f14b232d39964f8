import type { Analyzer } from '../../analyzer/analyzer.js';
import { isValid, type Sample } from '../../dataset/sample.js';
import type { Result } from '../../evaluate/evaluate.js';
import type { ResultPair } from '../../evaluate/pairs.js';
import type { TargetAnswer } from '../../model/analysis.js';
import { itemAt } from '../../model/collections.js';
import { warning, type Problem } from '../../model/problem.js';
import { plural, quote } from '../../model/text.js';
import { anyReachable, vulnerabilitiesOf } from '../../model/vulnerabilities.js';
import { compare } from '../../scoring/compare.js';
import { subjectKey } from '../../scoring/subject.js';
import { entriesFor, failureKey, failuresOf } from '../../workspace/known-failures.js';
import type { Workspace } from '../../workspace/open.js';
import type { Side } from '../../workspace/side.js';
import type { SampleResults } from '../evaluate-sides.js';

/** A sample's result as a side records it: its labels, but for its known failures. */
export function recorded(side: Side, sample: Sample | undefined, fallback?: Analyzer): Result | undefined {
  if (!isValid(sample)) return undefined;
  const analyzer = side.analyzers.find(({ accepts }) => accepts(sample.folder)) ?? fallback;
  if (!analyzer) return undefined;
  const { truth, request, facts } = sample.labelled;
  const wrong = new Map(
    entriesFor(side.known, sample, analyzer).map((each) => [subjectKey(each.expectation), each.actual]),
  );
  const targets = truth.targets.map(({ symbolId, expected }): TargetAnswer => {
    const entry = wrong.get(subjectKey({ kind: 'target', symbolId }));
    const claim = { ...expected, ...entry };
    const hasRun = (facts?.get(symbolId)?.hits ?? 0) > 0;
    const own = analyzer.external && !entry ? claim.reachable : beforeJoin(claim, hasRun);
    const ownReachable = analyzer.external ? own : undefined;
    return {
      ...claim,
      pathLength: null,
      path: null,
      staticState: own ? 'SR' : 'SU',
      ownReachable,
      derived: true,
      bucketDerived: true,
    };
  });
  const gates = (truth.expectedGateDecisions ?? []).map(({ targetSymbol: symbolId, ...gate }) => {
    const entry = wrong.get(subjectKey({ kind: 'gate', symbolId, ...gate }));
    return {
      decision: entry?.decision ?? gate.expectedDecision,
      blockedBy: entry ? entry.blockedBy : gate.expectedBlockedBy,
    };
  });
  const vulnerabilities =
    analyzer.answers === 'targets'
      ? undefined
      : vulnerabilitiesOf(request).map(({ vulnId, targets: positions }) => ({
          vulnId,
          reachable: anyReachable(positions.map((at) => itemAt(targets, at).ownReachable ?? null)),
          targets: new Map(positions.map((at) => [at, itemAt(targets, at)])),
        }));
  const outcome = compare(truth, { targets, gates, vulnerabilities }, facts !== undefined);
  return { sample, analyzer, seconds: 0, cached: false, outcome };
}

/** An entry holds the state after the join with runtime facts. This is what the analyzer must have said itself. */
function beforeJoin(
  { latticeState, reachable }: Pick<TargetAnswer, 'latticeState' | 'reachable'>,
  hasRun: boolean,
): boolean | null {
  if (latticeState === 'RO' || latticeState === 'RU') return null;
  return latticeState === 'X' && hasRun ? false : reachable;
}

/**
 * The results that the figures rest on. Base's come from its record where its run failed, or where a changed analyzer
 * contradicts that record: a tool that an earlier step built is head's on both sides.
 */
export function withBaseOnRecord(
  { base, head }: Workspace,
  samples: readonly SampleResults[],
): { figures: readonly SampleResults[]; problems: Problem[] } {
  if (!base) return { figures: samples, problems: [] };
  const isChanged = ({ external, fingerprint }: Analyzer): boolean =>
    external && head.analyzers.every((each) => each.fingerprint !== fingerprint);
  const doubted = new Set(
    samples.flatMap(({ base: run }) =>
      run?.outcome && isChanged(run.analyzer) && contradicts(base, run) ? run.analyzer : [],
    ),
  );
  const isReplaced = ({ base: run, head: now, change }: SampleResults): boolean =>
    isValid(change.base) &&
    !now?.failure &&
    (run ? !run.outcome || doubted.has(run.analyzer) : now !== undefined);
  const figures = samples.map((each) =>
    isReplaced(each) ? { ...each, base: recorded(base, each.change.base, each.head?.analyzer) } : each,
  );
  const replaced = samples.filter(isReplaced);
  return { figures, problems: replaced[0] ? [recordWarning(replaced[0], replaced.length)] : [] };
}

function contradicts({ known }: Side, run: Result): boolean {
  const entries = entriesFor(known, run.sample, run.analyzer);
  const [happening, accepted] = [failuresOf(run), new Set(entries.map(failureKey))];
  return (
    [...happening].some((failure) => !accepted.has(failure)) ||
    entries.some((entry) => !entry.flaky && !happening.has(failureKey(entry)))
  );
}

function recordWarning({ base: run }: ResultPair, count: number): Problem {
  const why = !run
    ? 'its analyzers.json cannot be read'
    : run.failure?.ofProgram
      ? 'its program cannot be prepared'
      : `there the analyzer ${quote(run.analyzer.name)} ${run.failure?.cause ?? 'contradicts that record'}`;
  return warning({
    code: 'analyzer',
    message: `For ${plural(count, 'sample')}, base's figures are those of its labels and known failures, since ${why}.`,
    fix: `Build and install the analyzer in ${quote('setup')}, so that base runs its own. If it is, record base's wrong answers in a pull request of their own.`,
  });
}
