import { commitsGraph } from '../dataset/discover.js';
import { GRAPH } from '../model/layout.js';
import { quote } from '../model/text.js';
import type { Analyzer, Failure } from './analyzer.js';

export const BUILT_IN = 'built-in';

const NO_GRAPH: Failure = {
  cause: `has no ${quote(GRAPH)} to answer from`,
  fix: `Make it with ${quote('reach-groundtruth import')}, or take the role ${quote('compared')} from an entry for the language in analyzers.json.`,
};

/** Answers from the committed graph, which the loader searches while it has it in memory. */
export const builtInAnalyzer: Analyzer = {
  name: BUILT_IN,
  external: false,
  required: false,
  getsRuntimeFacts: false,
  answers: 'targets',
  batch: true,
  accepts: commitsGraph,
  run: (jobs) => jobs.map(({ sample }) => ({ evidence: sample.labelled.committed ?? NO_GRAPH, seconds: 0 })),
};
