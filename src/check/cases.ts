import { analyzeGraph } from '../analyzer/built-in.js';
import { analyzerFor, needsGraph, type Analyzer } from '../analyzer/config.js';
import type { Failure } from '../analyzer/interpret.js';
import { markMissingCalls, type Answered } from '../analyzer/missing-calls.js';
import type { Folder } from '../dataset/folder.js';
import { findRivals, withRival } from '../dataset/duplicate-ids.js';
import { loadSamples } from '../dataset/load.js';
import { differingFiles, requestOf, type Sample } from '../dataset/sample.js';
import type { Answer } from '../model/analysis.js';
import type { SampleReport } from '../model/generated/report.js';
import type { Outcome } from '../scoring/compare.js';
import type { Plan, PlannedPair } from './plan.js';
import type { Side, Sides } from './sides.js';

/** A sample on one side, and what became of it there. */
export interface Version {
  sample: Sample;
  /** Absent for the built-in analyzer. */
  analyzer?: Analyzer;
  answer?: Answer;
  failure?: Failure;
  outcome?: Outcome;
}

/** A sample on both sides. In an audit it has no base, and counts as unchanged. */
export interface Case {
  base?: Version;
  head?: Version;
  /** Head, or base for a removed sample. */
  latest: Version;
  change: SampleReport['change'];
  touched: boolean;
  /** Base needs an answer of its own. Otherwise head's counts on both sides. */
  affected: boolean;
  analyzed: boolean;
}

/** Reads and validates the planned samples. The built-in analyzer answers at once, while a graph is in memory. */
export async function loadCases({ head, base }: Sides, plan: Plan, sealed: boolean): Promise<Case[]> {
  const isRerun = ({ touched, analyzerChanged }: PlannedPair): boolean => touched || analyzerChanged;
  const versions = new Map<Folder, Version>();
  const load = async (side: Side, which: 'base' | 'head', pairs: PlannedPair[]): Promise<void> => {
    const pairOf = new Map<Folder, PlannedPair>();
    for (const pair of pairs) if (pair[which]) pairOf.set(pair[which], pair);
    const { analyzers } = side.config;
    const options = { sealed, needsGraph: needsGraph(side.config) };
    await loadSamples(side.dataset.snapshot, [...pairOf.keys()], options, (sample, graph) => {
      const pair = pairOf.get(sample.folder) as PlannedPair;
      const analyzer = analyzers && analyzerFor(analyzers, sample.language);
      let answer: Answer | undefined;
      if (
        analyzers &&
        !analyzer &&
        graph &&
        sample.labelled &&
        pair.selected &&
        (pair.wanted || isRerun(pair))
      ) {
        const before = which === 'head' && pair.base ? answered(versions.get(pair.base)) : undefined;
        const request = requestOf(sample.labelled.truth);
        const analysis = analyzeGraph(request, graph, sample.labelled.facts, {
          keepReached: before !== undefined,
        });
        answer = markMissingCalls(request, analysis, before);
      }
      versions.set(sample.folder, { sample, analyzer, answer });
    });
  };
  if (base) await load(base, 'base', plan.pairs.filter(isRerun));
  await load(head, 'head', plan.pairs);

  const rivals = base
    ? plan.rivals
    : findRivals(head.dataset.folders, (folder) => versions.get(folder)?.sample.sampleId);
  const versionOf = (folder: Folder | undefined, twin?: Folder): Version | undefined => {
    const version = folder && (versions.get(folder) ?? (twin && versions.get(twin)));
    return (
      version && {
        sample: withRival(version.sample, rivals.get(folder)),
        analyzer: version.analyzer,
        answer: version.answer,
      }
    );
  };
  return plan.pairs.map((pair) => {
    const [before, now] = [versionOf(pair.base, pair.head), versionOf(pair.head)];
    const change = base ? changeOf(before, now) : 'unchanged';
    const affected = change !== 'unchanged' || pair.analyzerChanged;
    const analyzed = pair.selected && (affected || pair.wanted);
    return {
      base: before,
      head: now,
      latest: (now ?? before) as Version,
      change,
      touched: pair.touched,
      affected,
      analyzed,
    };
  });
}

function changeOf(base: Version | undefined, head: Version | undefined): Case['change'] {
  if (!base) return 'added';
  if (!head) return 'removed';
  const [before, now] = [base.sample.digests, head.sample.digests];
  return before !== now && differingFiles(before, now).length > 0 ? 'modified' : 'unchanged';
}

export function answered(version: Version | undefined): Answered | undefined {
  const truth = version?.sample.labelled?.truth;
  return truth && version.answer && { request: requestOf(truth), answer: version.answer };
}
