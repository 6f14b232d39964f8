import { nameOf } from '../../dataset/sample.js';
import type { Result } from '../../evaluate/evaluate.js';
import { pairResults, type ResultPair } from '../../evaluate/pairs.js';
import { groupBy } from '../../model/collections.js';
import type { KnownFailure } from '../../model/generated/known-failures.js';
import type { Expectation } from '../../scoring/compare.js';
import { entriesNotIn, failureKey } from '../../workspace/known-failures.js';
import { judgeSample, type Baseline, type Judgement } from './judge-sample.js';

/** One side's results and known failures. */
export interface Evaluated {
  results: readonly Result[];
  /** Of every sample that the side has, analyzed or not. */
  sampleIds: ReadonlySet<string | undefined>;
  known: readonly KnownFailure[];
}

export interface Verdict {
  pairs: ResultPair[];
  /** For head's results, of what is wrong in them. */
  judgements: ReadonlyMap<Result, Judgement[]>;
  /** What known failures excuse in an audit of base. */
  excusedAtBase: ReadonlySet<Expectation>;
  newEntries: KnownFailure[];
  /** Entries that excuse nothing. */
  staleEntries: ReadonlySet<KnownFailure>;
}

/** Says of each wrong answer at head whether it fails the check. Without a base, that is an audit. */
export function judge(base: Evaluated | undefined, head: Evaluated): Verdict {
  const pairs = pairResults(base?.results ?? [], head.results);
  const newEntries = base ? entriesNotIn(head.known, base.known) : [];
  const excusedAtBase = expectationsThat(base && judge(undefined, base), ['known']);
  const isNew = new Set(newEntries);
  const excuses = groupBy(
    head.known.map((entry) => ({ entry, isNew: isNew.has(entry) })),
    ({ entry }) => failureKey(entry),
  );

  const judgements = new Map<Result, Judgement[]>();
  for (const { base: before, head: result } of pairs) {
    if (!result?.outcome) continue;
    const sampleId = nameOf(result.sample);
    const baseline: Baseline = !base
      ? 'audit'
      : base.sampleIds.has(sampleId)
        ? (before?.outcome ?? 'no-result')
        : 'absent';
    const context = { analyzer: result.analyzer.name, excusedAtBase };
    const judged = judgeSample(sampleId, result.outcome, baseline, excuses, context);
    if (judged.length > 0) judgements.set(result, judged);
  }
  return { pairs, judgements, excusedAtBase, newEntries, staleEntries: findStale(head, judgements) };
}

export function expectationsThat(
  verdict: Verdict | undefined,
  standings: Judgement['standing'][],
): Set<Expectation> {
  const all = [...(verdict?.judgements.values() ?? [])].flat();
  return new Set(
    all.filter(({ standing }) => standings.includes(standing)).map(({ expectation }) => expectation),
  );
}

function findStale(
  { known, results, sampleIds }: Evaluated,
  judgements: Verdict['judgements'],
): Set<KnownFailure> {
  if (known.length === 0) return new Set();
  const used = new Set([...judgements.values()].flat().map(({ excuse }) => excuse));
  const scoredBy = new Map(
    results.filter(({ outcome }) => outcome).map((each) => [each.sample.sampleId, each.analyzer]),
  );
  // Of a sample that its analyzer has not scored, nothing can be said.
  const wasTried = ({ sampleId, analyzer: name }: KnownFailure): boolean =>
    name === undefined ? scoredBy.get(sampleId)?.required === true : scoredBy.get(sampleId)?.name === name;
  return new Set(
    known.filter((entry) => !used.has(entry) && (wasTried(entry) || !sampleIds.has(entry.sampleId))),
  );
}
