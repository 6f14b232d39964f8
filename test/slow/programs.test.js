// Needs npm's registry, Go 1.20.14 in REACH_TEST_GO, a JDK and JaCoCo. .ci/run installs them.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findTarget, sourcesOf } from '../../src/program/languages/index.ts';
import { Programs, withCopy } from '../../src/program/programs.ts';
import { factsText, recordRuns } from '../../src/program/record.ts';
import { sourceOnDisk } from '../../src/program/source.ts';
import { cli, inThisProcess, mustRun, ROOT, scratch } from '../support/processes.js';
import { datasetOf, programSample } from '../support/programs.js';
import { Repository } from '../support/repository.js';

const NPM_CI = 'npm ci --ignore-scripts --no-audit';
// A test's environment is clean, so it is given this machine's way to the registry.
const npmSettings = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /_PROXY$|^NODE_EXTRA_CA_CERTS$/i.test(name)),
  ),
  npm_config_registry: mustRun('npm', ['config', 'get', 'registry'], { env: process.env }),
  npm_config_cache: mustRun('npm', ['config', 'get', 'cache'], { env: process.env }),
  npm_config_fetch_retries: '0',
};
const goSettings = {
  PATH: `${process.env.REACH_TEST_GO}:${process.env.PATH}`,
  GOCACHE: mustRun(join(process.env.REACH_TEST_GO, 'go'), ['env', 'GOCACHE'], { env: process.env }),
  GOPROXY: 'off',
};

/** What `new` does: whether each target ran, by its id, and the facts. */
function record(language, files, { prepare, runs }, names, env) {
  const { root } = new Repository().writeAll('.', files);
  const reservation = new Programs().reserve(sourceOnDisk(root, Object.keys(files), prepare));
  return inThisProcess({ cwd: root, env }, () =>
    withCopy(reservation, async (folder) => {
      const sources = sourcesOf(language, folder);
      const targets = await Promise.all(names.map((name) => findTarget(sources, name)));
      const { value, failure } = await recordRuns(folder, { language, runs, targets });
      if (failure) return { failure };
      const ids = targets.map(({ symbolId }) => symbolId);
      const ran = Object.fromEntries(
        ids.map((id) => [id, value.functions.find((each) => each.symbolId === id).ran]),
      );
      return { ran, purls: targets.map(({ purl }) => purl), facts: factsText(value, ids) };
    }),
  );
}

const replay = (sample, env, language) =>
  cli(['replay'], { cwd: datasetOf({ a: sample }, language).root, env });

test('a published program is recorded twice alike, and npm’s failures are the sample’s', async () => {
  const folder = new Repository().write('package.json', { dependencies: { 'js-yaml': '3.13.0' } });
  mustRun('npm', ['install', '--package-lock-only', '--ignore-scripts', '--no-audit'], {
    cwd: folder.root,
    env: npmSettings,
  });
  const files = {
    'package.json': folder.text('package.json'),
    'package-lock.json': folder.text('package-lock.json'),
    'plain.yml': 'a: [1, 2]\n',
  };
  const program = { prepare: NPM_CI, runs: ['npm exec --offline js-yaml plain.yml'] };
  const names = [
    'js-yaml/lib/js-yaml/loader.js:storeMappingPair',
    'js-yaml/lib/js-yaml/dumper.js:writeScalar',
  ];
  const first = await record('node', files, program, names, npmSettings);
  expect(first).toMatchObject({ purls: ['pkg:npm/js-yaml@3.13.0', 'pkg:npm/js-yaml@3.13.0'] });
  expect(Object.values(first.ran)).toEqual([true, false]);
  expect(first.facts.length).toBeLessThan(60_000);
  expect(new Set(first.facts.match(/(?<=sym:node:)[^/]+\/[^/]+/g))).toEqual(
    new Set(['js-yaml', 'argparse', 'esprima', 'sprintf-js'].map((name) => `node_modules/${name}`)),
  );
  expect((await record('node', files, program, names, npmSettings)).facts).toBe(first.facts);

  const sample = { files, program, targets: first.ran, entry: Object.keys(first.ran)[0] };
  const otherPackage = { ...files, 'package.json': { dependencies: { 'js-yaml': '3.13.1' } } };
  expect(await replay(programSample('a', { ...sample, files: otherPackage }), npmSettings)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/could not be prepared[^]*npm (error|ERR!)[^]*lock file that matches/),
  });

  const registry = createServer((_, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  onTestFinished(() => registry.close());
  await once(registry, 'listening');
  const down = {
    npm_config_registry: `http://127.0.0.1:${registry.address().port}/`,
    npm_config_replace_registry_host: 'always',
    npm_config_cache: scratch(),
    npm_config_fetch_retries: '0',
    npm_config_noproxy: '127.0.0.1',
  };
  expect(await replay(programSample('a', sample), down)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/could not be prepared[^]*503[^]*registry is down/),
  });
});

const GO_FILES = {
  'go.mod': 'module example.com/app\n\ngo 1.20\n',
  'main.go': `package main

import (
	"encoding/pem"
	"os"
)

type Box[T any] struct{ value T }

func (b *Box[T]) Get() T { return b.value }
func (b Box[T]) Peek() T { return b.value }
func Get() int           { return 0 }
func Same[T any](v T) T  { return v }
func empty()             {}
func idle()              {}
func left() { _ = "é" }; func right() { println() }

func main() {
	empty()
	left()
	Same((&Box[int]{}).Get())
	pem.Decode(nil)
	if len(os.Args) > 1 {
		panic("asked to")
	}
}
`,
};
const GO_TARGETS = {
  'example.com/app:Box.Get': ['(*example.com/app.Box).Get', true],
  'example.com/app:Box.Peek': ['(example.com/app.Box).Peek', false],
  'example.com/app:Get': ['example.com/app.Get', false],
  'main.go:13': ['example.com/app.Same', true],
  'example.com/app:empty': ['example.com/app.empty', true],
  'example.com/app:idle': ['example.com/app.idle', false],
  'example.com/app:left': ['example.com/app.left', true],
  'example.com/app:right': ['example.com/app.right', false],
  'encoding/pem:Decode': ['encoding/pem.Decode', true],
  'encoding/pem:Encode': ['encoding/pem.Encode', false],
  'archive/tar:(*Reader).Next': ['(*archive/tar.Reader).Next', false],
};
const GO_RAN = Object.fromEntries(Object.values(GO_TARGETS).map(([name, ran]) => [`sym:go:${name}`, ran]));

test.each(['go build -cover -o app . && ./app', 'go run -cover main.go'])(
  'Go is recorded by %s',
  async (run) => {
    const { ran, purls, failure } = await record(
      'go',
      GO_FILES,
      { runs: [run] },
      Object.keys(GO_TARGETS),
      goSettings,
    );
    expect(failure).toBeUndefined();
    expect(ran).toEqual(GO_RAN);
    expect([purls[0], purls.at(-1)]).toEqual([undefined, 'pkg:golang/stdlib@1.20.14']);
  },
);

test.each([
  [{ runs: ['go run -cover .'] }, 0, '5 of 11 targets ran'],
  [{ prepare: 'go build -cover -o app .', runs: ['./app'] }, 1, 'add "encoding/pem"'],
  [{ prepare: 'go build -o app .', runs: ['./app'] }, 1, 'left no coverage'],
  [{ runs: ['go run -cover . panic || true'] }, 1, 'left no coverage'],
  [{ runs: ['go run -cover .', 'go run -cover ./other'] }, 1, './other" does not start at the entry'],
])('a Go sample with %j is replayed', async (program, status, words) => {
  const sample = {
    language: 'go',
    files: { ...GO_FILES, 'other/main.go': 'package main\n\nfunc main() { println() }\n' },
    program,
    targets: GO_RAN,
    entry: 'sym:go:example.com/app.main',
  };
  expect(await replay(programSample('a', sample), goSettings, 'go')).toMatchObject({
    status,
    stdout: expect.stringContaining(words),
  });
});

test('Java works with JaCoCo and commands written by hand', async () => {
  const jars = ['org.jacoco.core', 'org.jacoco.report', 'asm-all'].map(
    (name) => `/usr/share/java/${name}.jar`,
  );
  const files = {
    'App.java': `public class App {
      static void called(String text) {}
      static void called(int number) {}
      public static void main(String[] args) { called("once"); }
    }`,
    'JacocoReport.java': readFileSync(join(ROOT, 'examples/tools/JacocoReport.java')),
  };
  const program = {
    prepare:
      'javac --release 8 -d classes App.java && jar xf /usr/share/java/org.jacoco.agent.jar jacocoagent.jar',
    runs: [
      'java -javaagent:jacocoagent.jar=includes=App,destfile="$REACH_COVERAGE/raw.exec" -cp classes App && ' +
        `java -cp ${jars.join(':')} JacocoReport.java "$REACH_COVERAGE/raw.exec" classes > "$REACH_COVERAGE/report.xml"`,
    ],
  };
  const targets = { 'sym:java:App.called(Ljava/lang/String;)V': true, 'sym:java:App.called(I)V': true };
  const sample = {
    language: 'java',
    files,
    program,
    targets,
    entry: 'sym:java:App.main([Ljava/lang/String;)V',
  };
  const { status, stdout } = await replay(programSample('a', sample), {}, 'java');
  expect({ status, stdout }).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/say that "App\.called\(I\)V" ran, but no run reaches it[^]*: 1 error/),
  });
});
