// REACH_TEST_OLD_GIT names the folder of a Git 2.30. One test needs root, and one an ordinary user.
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { ANALYZERS, externalDataset } from '../support/external.js';
import { servePrivately } from '../support/git-server.js';
import { GitHub } from '../support/github.js';
import { CLI, mustRun, run, scratch } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { checkOut, openPullRequest, runAction } from '../support/runner.js';

const { REACH_TEST_OLD_GIT: OLD_GIT, PATH } = process.env;
const isRoot = process.getuid?.() === 0;
const OTHER_USER = 65534;

let github;
beforeEach(async () => void (github = await GitHub.start()));
afterEach(() => github.stop());

/** A pull request that breaks the analyzer, so that base has to be fetched and checked out. */
function regression({ repository } = externalDataset(1)) {
  const pull = openPullRequest(repository.write('reachable', ''), github);
  const workspace = checkOut(repository, 'refs/pull/1/merge');
  const check = (options) =>
    runAction(workspace, github, 'pull_request', { pull_request: pull }, { bundle: true, ...options });
  return { repository, workspace, check };
}

test.for([
  ['this git', PATH],
  ['Git 2.30', OLD_GIT && OLD_GIT + delimiter + PATH],
])(
  '%s fetches the base of a private repository, whatever header the checkout kept',
  async ([, path], { skip }) => {
    skip(!path);
    const { repository, workspace, check } = regression();
    const server = await servePrivately(repository);
    onTestFinished(server.stop);
    workspace.git('remote', 'set-url', 'origin', `${server.url}/.git`);
    workspace.git('config', `http.${server.url}/.extraheader`, 'AUTHORIZATION: basic expired');
    const { status, report } = await check({ env: { PATH: path, GITHUB_SERVER_URL: server.url } });
    expect([status, report.metrics.base?.f1, report.metrics.head.recall]).toEqual([1, 1, 0]);
  },
);

test.skipIf(!isRoot)(
  'a workspace that another user owns is trusted with its submodules while the action runs, and nothing else is',
  async () => {
    const { repository } = externalDataset(1);
    const library = Repository.create();
    library.write('lib.js', '').commit();
    const submodule = ['-c', 'protocol.file.allow=always', 'submodule', '-q'];
    repository.git(...submodule, 'add', library.root, 'lib');
    const { workspace, check } = regression({ repository: repository.merge() });
    workspace.git(...submodule, 'update', '--init');
    const outside = workspace.copy();
    mustRun('chown', ['-R', String(OTHER_USER), workspace.root, outside.root]);
    const env = { HOME: new Repository().write('.gitconfig', '').root };
    const { status, report } = await check({ env });
    expect([status, report.metrics.base?.f1]).toEqual([1, 1]);
    expect(readFileSync(join(env.HOME, '.gitconfig'), 'utf8')).not.toContain(workspace.root);

    const refused = await check({ env, inputs: { dataset: outside.path(DATASET) } });
    expect([refused.status, refused.log]).toEqual([2, expect.stringContaining('dubious ownership')]);
  },
);

test.skipIf(isRoot)(
  'read-only folders that a setup and an analyzer leave change no verdict, and are removed',
  () => {
    const { repository, config } = externalDataset(1);
    const leave = (folder) =>
      `mkdir -p "${folder}/mod/pkg" && touch "${folder}/mod/pkg/go.mod" && chmod -R a-w "${folder}/mod"`;
    const [{ command }] = config().analyzers;
    repository.write(
      ANALYZERS,
      config('', { setup: leave('.'), command: `${leave('$REACH_SAMPLE_DIR')} && ${command}` }),
    );
    repository.write('.gitignore', 'mod\n').merge().write('reachable', 'sym:go:vuln\nsym:go:other\n');
    onTestFinished(() => mustRun('chmod', ['-R', 'u+w', repository.root]));
    const env = { TMPDIR: scratch() };
    expect(
      run(process.execPath, [CLI, 'check', '--base', 'main'], { cwd: repository.root, env }),
    ).toMatchObject({ status: 0 });
    expect([readdirSync(env.TMPDIR), repository.git('worktree', 'list').split('\n').length]).toEqual([[], 1]);
  },
);

test.each(['bench', 'check --base main'])(
  '%s with more jobs than open files allow cannot run, and says what to do',
  (command) => {
    const { repository } = externalDataset(40, {}, 'slow');
    repository.write('reachable', 'sym:go:vuln\nsym:go:other\n');
    const env = { TMPDIR: scratch() };
    const script = `ulimit -n 64; exec "$@" ${command} --jobs 40`;
    const { status, output } = run('sh', ['-c', script, 'sh', process.execPath, CLI], {
      cwd: repository.root,
      env,
    });
    expect([status, output]).toEqual([2, expect.stringContaining('ulimit -n')]);
    expect(output).not.toMatch(/^\s+at /m);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  },
);
