/** The required workflow. It has no paths filter, since a required check that does not run stays pending. */
export function workflowText(dataset: string | undefined, branch: string): string {
  const inputs = dataset === undefined ? '' : `\n        with:\n          dataset: ${yamlText(dataset)}`;
  return `name: Reachability
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  push:
    branches: [${yamlText(branch)}]
permissions:
  contents: read
  pull-requests: write
jobs:
  reach-groundtruth:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - uses: org/reach-groundtruth@v1${inputs}
`;
}

function yamlText(text: string): string {
  return /^[a-z][\w/-]{3,}$/i.test(text) && !/^(true|false|null)$/i.test(text) ? text : JSON.stringify(text);
}
