export const DEFAULT_DATASET = 'datasets/reachability';

export interface OptionDefinition {
  description: string;
  /** What `--help` calls its value. */
  value: string;
  default?: string;
}

/** The options that the action and the CLI share. A test holds action.yml to this table. */
export const OPTIONS = {
  dataset: { value: 'dir', default: DEFAULT_DATASET, description: 'The folder that holds the samples.' },
  base: {
    value: 'ref',
    description:
      "What to compare with; changes count from the merge base. `none` audits every sample. Default: the event's base, or in the CLI the first that exists of `origin/HEAD`, `origin/main`, `origin/master`, `main`, `master` and `HEAD`.",
  },
  scope: {
    value: 'scope',
    description:
      '`dataset` scores every sample; `affected` only those that the change can affect. Default: `dataset`, but `affected` with an external analyzer and no `cache-dir`.',
  },
  samples: {
    value: 'paths...',
    description:
      'Analyze only these samples: glob patterns, one a line, in the action; paths or ids in the CLI. Every change is still validated and needs its signatures.',
  },
  'threshold-f1': {
    value: 'rate',
    default: '0.95',
    description: 'The F1 below which the dataset may not fall.',
  },
  'threshold-gate-accuracy': {
    value: 'rate',
    default: '0.99',
    description: 'The gate accuracy below which the dataset may not fall.',
  },
  'cache-dir': {
    value: 'dir',
    description: 'Where to keep the answers of external analyzers. Git must not track it.',
  },
  shard: {
    value: 'n/count',
    description: 'Only fill the cache with one share of the work, such as `2/8`. Gives no verdict.',
  },
  jobs: { value: 'count', description: 'How many analyzers or programs run at once. Default: the cores.' },
  output: { value: 'file', description: 'Where to write the JSON report.' },
  junit: {
    value: 'file',
    description: 'Where to write a JUnit file, with a test case for each expectation.',
  },
} as const satisfies Record<string, OptionDefinition>;

export type OptionName = keyof typeof OPTIONS;
