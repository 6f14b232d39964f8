// Needs gitea on the PATH. .ci/run installs it; this starts it on 127.0.0.1 with everything outbound off.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { beforeAll, expect, test, vi } from 'vitest';
import { mustRun, start } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';
import { BOTH, CALLS, folderOf, graph, loseEdge, revise, signedDataset } from '../support/samples.js';

let url, token;

const settings = (root, port) => `RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${root}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${root}/gitea.db
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[openid]
ENABLE_OPENID_SIGNIN = false
[repository]
DISABLE_MIGRATIONS = true
${['cron', 'cron.update_checker', 'mailer', 'mirror', 'federation', 'actions', 'packages'].map((name) => `[${name}]\nENABLED = false`).join('\n')}
`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function api(path, body) {
  const headers = { authorization: `token ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/v1${path}`, {
    headers,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

beforeAll(async () => {
  const [home, port] = [new Repository(), await freePort()];
  url = `http://127.0.0.1:${port}`;
  const config = ['--config', home.write('app.ini', settings(home.root, port)).path('app.ini')];
  const gitea = (...args) => mustRun('gitea', [...args, ...config]);
  gitea('migrate');
  gitea(
    'admin',
    'user',
    'create',
    '--username',
    'benchmark',
    '--password',
    randomUUID(),
    '--email',
    'benchmark@example.invalid',
    '--must-change-password=false',
  );
  token = gitea(
    'admin',
    'user',
    'generate-access-token',
    '--username',
    'benchmark',
    '--scopes',
    'all',
    '--raw',
  )
    .split('\n')
    .at(-1);
  const { child, ended } = start('gitea', ['web', ...config]);
  await vi.waitFor(() => api('/user'), { timeout: 60_000, interval: 250 });
  return () => child.kill('SIGKILL') && ended;
});

test('the comment is created and then updated on a real Gitea, and base is fetched from it with the token', async () => {
  await api('/user/repos', { name: 'dataset', private: true, default_branch: 'main' });
  const remote = `${url}/benchmark/dataset.git`;
  const withToken = ['-c', `http.extraheader=Authorization: token ${token}`];
  const repository = signedDataset();
  const push = () => repository.git(...withToken, 'push', '-q', remote, 'main', 'change');
  loseEdge(repository.branch()).commit();
  push();
  await vi.waitFor(
    () => api('/repos/benchmark/dataset/pulls', { title: 'Lose an edge', head: 'change', base: 'main' }),
    { timeout: 30_000, interval: 500 },
  );

  async function check() {
    const head = repository.git('rev-parse', 'HEAD');
    const pull = await vi.waitUntil(
      () => api('/repos/benchmark/dataset/pulls/1').then((each) => each.head.sha === head && each),
      { timeout: 30_000, interval: 250 },
    );
    const workspace = Repository.create();
    workspace.git('remote', 'add', 'origin', remote);
    workspace.git(...withToken, 'fetch', '-q', '--depth=1', 'origin', 'change');
    workspace.git('checkout', '-q', 'FETCH_HEAD');
    const env = { GITHUB_API_URL: `${url}/api/v1`, GITHUB_REPOSITORY: 'benchmark/dataset' };
    const { status, log } = await runAction(
      workspace,
      { url },
      'pull_request',
      { pull_request: pull },
      { inputs: { 'github-token': token }, env },
    );
    expect(log).not.toContain('::warning::');
    return [status, await api('/repos/benchmark/dataset/issues/1/comments')];
  }

  const [failed, created] = await check();
  expect([failed, created]).toMatchObject([1, [{ body: expect.stringContaining('1 false allow') }]]);
  revise(repository, 'a', { 'richgraph-v1.json': graph(CALLS) })
    .sign(BOTH, folderOf('a'))
    .commit();
  push();
  expect(await check()).toMatchObject([
    0,
    [{ id: created[0].id, body: expect.stringContaining('check passed') }],
  ]);
});
