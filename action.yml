name: reach-groundtruth
description: Validates reachability samples, checks two annotators' signatures, reruns the samples and comments the metric deltas.
branding:
  icon: git-merge
  color: green
inputs:
  dataset:
    description: The folder that holds the samples.
    default: datasets/reachability
  base:
    description: "What to compare with; changes count from the merge base. `none` audits every sample. Default: the event's base, or in the CLI the first that exists of `origin/HEAD`, `origin/main`, `origin/master`, `main`, `master` and `HEAD`."
  scope:
    description: '`dataset` scores every sample; `affected` only those that the change can affect. Default: `dataset`, but `affected` with an external analyzer and no `cache-dir`.'
  samples:
    description: 'Analyze only these samples: glob patterns, one a line, in the action; paths or ids in the CLI. Every change is still validated and needs its signatures.'
  threshold-f1:
    description: The F1 below which the dataset may not fall.
    default: '0.95'
  threshold-gate-accuracy:
    description: The gate accuracy below which the dataset may not fall.
    default: '0.99'
  cache-dir:
    description: Where to keep the answers of external analyzers. Git must not track it.
  shard:
    description: Only fill the cache with one share of the work, such as `2/8`. Gives no verdict.
  jobs:
    description: 'How many analyzers or programs run at once. Default: the cores.'
  output:
    description: Where to write the JSON report.
  junit:
    description: Where to write a JUnit file, with a test case for each expectation.
  github-token:
    description: For comments, and for fetching the base commit.
    default: ${{ github.token }}
  comment:
    description: Keep one comment on the pull request.
    default: 'true'
  review-comments:
    description: Comment on the line of each failing label or invalid field.
    default: 'true'
  saved-report:
    description: 'On `workflow_run` only: the JSON report of a finished check, to post to its pull request. Nothing is run.'
  site:
    description: 'The folder for a page and a badge that show the audit. A run with a base writes none. On `push`, `schedule` and `workflow_dispatch` its trend runs the analyzers of old commits.'
outputs:
  passed:
    description: '`true` or `false`. A shard sets no output.'
  f1:
    description: F1 at head. Empty where there is nothing to count, or the analyzer failed on a sample.
  gate-accuracy:
    description: Gate accuracy at head. Empty where there is no gate test, the analyzer failed on a sample, or a gate test passed only on its silence.
  false-allows:
    description: The number of false allows at head, known ones included. Empty where the analyzer failed on a sample, or a gate test passed only on its silence.
  report:
    description: The path of the JSON report.
runs:
  using: node24
  main: dist/action/index.js
