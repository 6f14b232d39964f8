// From a folder to a green check through the action. Needs npm's registry, Node 22, and Go 1.20 in REACH_TEST_GO.
import { delimiter } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { goAdvisory, npmAdvisory } from '../support/advisories.js';
import { GitHub } from '../support/github.js';
import { key, roster } from '../support/keys.js';
import { NPM, withNpmProgram } from '../support/npm-programs.js';
import { cli } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { runPullRequest } from '../support/runner.js';
import { ROSTER } from '../support/samples.js';

const ZIP_LISTER = `package main

import (
	"archive/zip"
	"fmt"
	"os"
)

func main() {
	_, err := zip.OpenReader(os.Args[1])
	fmt.Println(err)
}
`;

function stdlibAdvisory() {
  const advisory = goAdvisory({ 'archive/zip': ['OpenReader', 'NewReader'] });
  advisory.affected[0].package.name = 'stdlib';
  advisory.affected[0].ranges[0].events[1].fixed = '1.21.11';
  return advisory;
}

const CASES = [
  {
    kind: 'a published command-line package',
    make: (repository) => withNpmProgram(repository, { mkdirp: '0.5.1' }),
    advisory: npmAdvisory('GHSA-vh95-rmgr-6w4m', 'minimist', '0.2.1'),
    flags: ['--entry', 'node_modules/mkdirp/bin/cmd.js', '--target', 'minimist:setKey'],
    run: 'node node_modules/mkdirp/bin/cmd.js --mode 755 out',
    analyzer: 'jelly',
    labels: [['pkg:npm/minimist@0.0.8', 'CR']],
  },
  {
    kind: 'a package that is never loaded',
    make: (repository) => withNpmProgram(repository, { ms: '0.7.0' }, { 'cli.js': 'console.log(1);\n' }),
    advisory: npmAdvisory('GHSA-3fx5-fwvr-xrjg', 'ms', '0.7.1'),
    flags: ['--target', 'ms:parse'],
    run: 'node cli.js',
    analyzer: 'jelly',
    labels: [['pkg:npm/ms@0.7.0', 'CU']],
  },
  {
    kind: 'a Go program on an advisory of the standard library',
    make: (repository) =>
      repository.writeAll('app', {
        'go.mod': 'module example.com/lister\n\ngo 1.20\n',
        'main.go': ZIP_LISTER,
      }),
    advisory: stdlibAdvisory(),
    flags: [],
    run: 'go run -cover . go.mod',
    analyzer: 'go-vta',
    labels: [
      ['pkg:golang/stdlib@1.20.14', 'CR'],
      ['pkg:golang/stdlib@1.20.14', 'CU'],
    ],
  },
];

test.each(CASES)('new --program and two runs of label give a green check for $kind', async (given) => {
  const env = { ...NPM, PATH: process.env.REACH_TEST_GO + delimiter + process.env.PATH };
  const source = given.make(new Repository()).write('osv.json', given.advisory);
  const repository = Repository.create().write(ROSTER, roster());
  repository.commit();
  const succeed = async (...args) => {
    const { status, output } = await cli(args, { cwd: repository.root, env });
    expect(status, output).toBe(0);
  };
  const folder = `${DATASET}/samples/s`;
  const targets = () => repository.json(`${folder}/ground-truth.json`).targets;

  repository.branch();
  const program = ['--program', source.path('app'), '--run', given.run];
  await succeed('new', folder, ...program, '--advisory', source.path('osv.json'), ...given.flags);
  source.write('answers.json', {
    targets: targets().map(({ symbolId }, index) => ({
      symbolId,
      reachable: given.labels[index][1] === 'CR',
      reasoning: 'By the code.',
    })),
  });
  for (const who of ['annotator-1', 'annotator-2'])
    await succeed('label', folder, '--key', key(who).file, '--answers', source.path('answers.json'));
  expect(targets().map(({ purl, expected }) => [purl, expected.latticeState])).toEqual(given.labels);

  const github = await GitHub.start();
  onTestFinished(() => github.stop());
  const { status, errors, log } = await runPullRequest(repository, github, { env });
  expect([status, errors], log).toEqual([0, []]);
  expect(github.comments.at(-1).body).toContain(given.analyzer);
  const sizes = repository.git('ls-tree', '-r', '--format=%(objectsize)', 'HEAD').split('\n');
  expect(sizes.reduce((sum, size) => sum + Number(size), 0)).toBeLessThan(100_000);
});
