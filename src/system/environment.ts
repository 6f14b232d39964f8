import { delimiter } from 'node:path';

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

/** What the shell, npx and the runner say of the checkout, and coverage that is recorded of this process. */
const CHECKOUT_NAMES = [
  /^(PWD|OLDPWD|INIT_CWD|NODE_PATH|_)$/,
  /^(GITHUB_WORKSPACE|GITHUB_ACTION_PATH|RUNNER_WORKSPACE|REACH_ROOT)$/,
  /^NPM_(PACKAGE_|LIFECYCLE_|CONFIG_LOCAL_PREFIX$)/,
  /^(REACH_COVERAGE|NODE_V8_COVERAGE|GOCOVERDIR)$/,
];

/** For a sample's commands: an analyzer's environment, less what would let them depend on the checkout. */
export function programEnvironment(environment: NodeJS.ProcessEnv): Record<string, string> {
  const withoutPackageBins = (path: string): string =>
    path
      .split(delimiter)
      .filter((folder) => !/node_modules[\\/]\.bin$/.test(folder))
      .join(delimiter);
  return Object.fromEntries(
    Object.entries(analyzerEnvironment(environment))
      .filter(([name]) => !CHECKOUT_NAMES.some((pattern) => pattern.test(name.toUpperCase())))
      .map(([name, value]) => [name, name.toUpperCase() === 'PATH' ? withoutPackageBins(value) : value]),
  );
}
