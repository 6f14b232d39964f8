// Needs a JDK, WALA, JaCoCo, LLVM 15, gcc and lcov, as examples/README.md lists them. .ci/run installs them.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { key, roster } from '../support/keys.js';
import { mustRun, ROOT, scratch } from '../support/processes.js';
import { DATASET, Repository } from '../support/repository.js';
import { BOTH, ROSTER } from '../support/samples.js';

const CR = { latticeState: 'CR', bucket: 'runtime', reachable: true, confidence: 0.95 };
const CU = { latticeState: 'CU', bucket: 'unreachable', reachable: false, confidence: 0.9 };

test.each([
  {
    sample: 'java/order-numbers',
    tools: 'runJavaTools',
    flags: ['--graph', 'wala.dot', '--omits-unreachable', '--coverage', 'jacoco.xml', '--entry', 'App.main'],
    targets: ['Clock.draw', 'Fixed.draw'],
    // The initializer, main, drawFrom, and the constructor and draw of Clock and of Secure.
    ran: 7,
  },
  {
    sample: 'native/expression-parser',
    tools: 'runNativeTools',
    flags: ['--graph', 'app.bc.callgraph.dot', '--coverage', 'app.lcov', '--entry', 'main'],
    targets: ['copy_name', 'copy_string'],
    // All sixteen but copy_string and the two that are named fail.
    ran: 13,
  },
])(
  '$sample goes from the real tools and new to a green check',
  async ({ sample, tools, flags, targets, ran }) => {
    const sources = join(ROOT, 'examples/dataset/samples', sample, 'artifacts');
    const build = new Repository(scratch());
    cpSync(sources, build.root, { recursive: true });
    const recipes = JSON.stringify(join(ROOT, 'examples/tools/recipes.js'));
    mustRun(process.execPath, ['-e', `import(${recipes}).then((recipes) => recipes.${tools}())`], {
      cwd: build.root,
    });

    const repository = Repository.create().write(ROSTER, roster());
    repository.commit();
    const folder = `${DATASET}/samples/${sample}`;
    const drafted = repository
      .branch()
      .bundle(
        ...['new', sample.split('/')[1], '--format', 'dot', '--vuln', 'CWE-1', '--artifact', sources],
        ...flags.map((flag) => (/\.(dot|xml|lcov)$/.test(flag) ? build.path(flag) : flag)),
        ...targets.flatMap((name) => ['--target', name]),
      );
    expect(drafted).toMatchObject({ status: 0, stderr: expect.stringContaining('Matched') });

    const answers = repository.json(`${folder}/ground-truth.json`).targets.map(({ symbolId }, index) => ({
      symbolId,
      reachable: index === 0,
      reasoning: 'By the code.',
    }));
    build.write('answers.json', { targets: answers });
    for (const name of BOTH) {
      const labelled = repository.bundle(
        'label',
        folder,
        '--answers',
        build.path('answers.json'),
        '--key',
        key(name).file,
      );
      expect(labelled).toMatchObject({ status: 0 });
    }
    const { status, errors, report } = await repository.check();
    expect({ status, errors }).toEqual({ status: 0, errors: [] });
    expect(report.samples).toMatchObject([
      { targets: [{ actual: CR }, { actual: CU }], witnesses: { ran, reached: ran, missed: [] } },
    ]);
  },
);

test('a DOT file of 100,000 edges is imported whole in a heap of 512 MB', () => {
  const edges = Array.from(
    { length: 100_000 },
    (_, index) => `f${index % 10_000} -> f${Math.floor(index / 10)};\n`,
  );
  const folder = new Repository().write('calls.dot', `digraph {\n${edges.join('')}}\n`);
  const command = [
    join(ROOT, 'dist/cli/index.js'),
    'import',
    '--format',
    'dot',
    '--language',
    'c',
    'calls.dot',
  ];
  const graph = JSON.parse(
    mustRun(process.execPath, ['--max-old-space-size=512', ...command], { cwd: folder.root }),
  );
  expect([graph.nodes.length, graph.edges.length]).toEqual([10_000, 100_000]);
});
