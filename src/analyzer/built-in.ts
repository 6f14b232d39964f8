import type { Analyzer } from './analyzer.js';

export const BUILT_IN = 'built-in';

/** Answers from the committed graph, which the loader searches while it has it in memory. */
export const builtInAnalyzer: Analyzer = {
  name: BUILT_IN,
  external: false,
  required: false,
  accepts: ({ labelled }) => labelled?.committed !== undefined,
  *run(samples) {
    for (const sample of samples) {
      const evidence = sample.labelled.committed;
      if (evidence) yield [sample, { evidence, seconds: 0 }];
    }
  },
};
