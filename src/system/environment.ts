const PRIVATE_NAMES = [
  /^(INPUT|STATE|ACTIONS)_/,
  /TOKEN$/,
  /^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|EVENT_PATH)$/,
  // The runner's command files lie in its temporary folder; the agent could sign for an annotator.
  /^(RUNNER_TEMP|SSH_AUTH_SOCK)$/,
  /^GIT_(CONFIG_(COUNT|KEY_\d+|VALUE_\d+|PARAMETERS)|DIR|WORK_TREE|INDEX_FILE)$/,
  /^REACH_(SAMPLE_DIR|REQUEST|OUTPUT|BATCH)$/,
];

/** The environment without tokens, also under other names, and without the runner's command files. */
export function analyzerEnvironment(environment: NodeJS.ProcessEnv): Record<string, string> {
  const variables = Object.entries(environment).map(([name, value = '']) => [name, value] as const);
  const tokens = variables
    .filter(([name, value]) => /TOKEN$/i.test(name) && value.length >= 8)
    .map(([, value]) => value);
  return Object.fromEntries(
    variables.filter(
      ([name, value]) =>
        !PRIVATE_NAMES.some((pattern) => pattern.test(name.toUpperCase())) &&
        !value.includes('_runner_file_commands') &&
        !tokens.some((token) => value.includes(token)),
    ),
  );
}
