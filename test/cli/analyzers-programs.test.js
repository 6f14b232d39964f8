// Analyzers on samples that are prepared, and answers that go by file and line.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { folderOf, target } from '../support/samples.js';
import { analyzedBy, analyzersFile, graphless, RIGHT } from '../support/shell-analyzer.js';

const linesOf = (log) => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
const prepared = (name, prepare) =>
  graphless(name, { manifest: { program: { prepare } }, 'artifacts/name': `${name}\n` });

describe.skipIf(process.platform === 'win32')('a program', () => {
  function twoTools(prepare, command) {
    const repository = Repository.create().write(ANALYZERS, {
      analyzers: ['one', 'two'].map((name) => ({ name, role: 'compared', command: command(name) })),
    });
    for (const name of ['a', 'b']) repository.writeAll(folderOf(name), prepared(name, prepare));
    return repository;
  }

  test('is prepared once for all tools, sample by sample, in a copy for each, and not if all is cached', async () => {
    const [log, cache] = [join(scratch(), 'log'), scratch()];
    const repository = twoTools(
      `echo prepare $(cat name) >> ${log}; cp name built; echo 'SF:main.go' > made.info`,
      (name) =>
        `cd "$REACH_SAMPLE_DIR/artifacts"; echo ${name} $(cat built) >> ${log}; echo spoilt > built; ${RIGHT}`,
    );
    for (let run = 0; run < 2; run++) {
      const { status, stderr } = await repository.cli('compare', '--jobs', '1', '--cache-dir', cache);
      expect([status, stderr.includes('waiting for "one" on "sample:go:a:001"')]).toEqual([0, run === 0]);
      expect(linesOf(log)).toEqual(['prepare a', 'one a', 'two a', 'prepare b', 'one b', 'two b']);
    }
  });

  test('is gone from the disk before the next is prepared', async () => {
    const log = join(scratch(), 'log');
    const repository = twoTools(`test ! -e "$(cat ${log})" && pwd > ${log}`, () => RIGHT);
    const { status, output } = await repository.cli('compare', '--jobs', '1');
    expect([status, output]).toEqual([0, expect.not.stringContaining('could not be prepared')]);
  });

  test('lets two tools share the pool', async () => {
    const met = scratch();
    const meet = (name) =>
      `touch ${met}/${name}; until test -e ${met}/one -a -e ${met}/two; do sleep 0.02; done; ${RIGHT}`;
    const repository = twoTools('true', meet).edit(
      ANALYZERS,
      ({ analyzers }) => (analyzers[0].timeoutSeconds = 20),
    );
    const { output } = await repository.cli('compare', '--jobs', '2', '--samples', folderOf('a'));
    expect([readdirSync(met).sort(), output]).toEqual([
      ['one', 'two'],
      expect.not.stringContaining('timed out'),
    ]);
  });

  test('is prepared once for both sides', async () => {
    const log = join(scratch(), 'log');
    const repository = analyzedBy({ command: RIGHT }, {}, { a: prepared('a', `echo once >> ${log}`) });
    expect([(await repository.write('tool', 'changed').check()).status, linesOf(log)]).toEqual([0, ['once']]);
  });

  test.each([false, true])(
    'that cannot be prepared blames no analyzer and is not cached (batch: %s)',
    async (batch) => {
      const cache = scratch();
      const repository = analyzedBy(
        { command: RIGHT, batch },
        {},
        { a: prepared('a', 'echo no registry; exit 7') },
      );
      const { report, status } = await repository.bench('--cache-dir', cache);
      expect(report.problems).toMatchObject([
        {
          code: 'program',
          sampleId: 'sample:go:a:001',
          message: expect.stringMatching(/code 7.\nno registry$/),
        },
      ]);
      expect([status, readdirSync(cache)]).toEqual([1, []]);
    },
  );
});

describe.skipIf(process.platform === 'win32')('a function named by file and line', () => {
  const LIBRARY =
    'function alone() {\n}\nconst outer = () => [].map(() => {\n});\nlet a = () => 1, b = () => 2;\n';
  const [ALONE, OUTER, SECOND] = ['1:1:2:2', '3:15:4:3', '5:22:5:29'].map(
    (range) => `sym:node:lib.js:${range}`,
  );

  async function statesOf(entry, output) {
    const seen = join(scratch(), 'request');
    const { report } = await Repository.create()
      .writeAll(
        '.',
        analyzersFile({ ...entry, command: `cp "$REACH_REQUEST" ${seen}; cp output "$REACH_OUTPUT"` }),
      )
      .write('output', output)
      .writeAll(
        folderOf('a'),
        graphless('a', {
          manifest: { language: 'node' },
          truth: {
            entryPoints: [{ symbolId: 'sym:node:app.js:1:1:2:1', phase: 'runtime' }],
            targets: [ALONE, OUTER, SECOND].map((id) => target(id, 'SR')),
            expectedGateDecisions: [],
          },
          'artifacts/app.js': "require('./lib');\n",
          'artifacts/lib.js': LIBRARY,
        }),
      )
      .bench();
    expect(JSON.parse(readFileSync(seen, 'utf8')).targets[1].location).toEqual({
      file: 'lib.js',
      line: 3,
      endLine: 4,
    });
    return report.samples[0].targets.map(({ actual }) => actual.latticeState);
  }

  test.each([
    ['a line with one function', 'lib.js:1', ['SR', 'SU', 'SU']],
    ['other columns', 'lib.js:1:0:2:1', ['SR', 'SU', 'SU']],
    ['a line with two, of which the sample knows one', 'lib.js:3 lib.js:5', ['SU', 'U', 'U']],
    ['the other function of a line', 'lib.js:3:28 lib.js:5:9:5:16', ['SU', 'SU', 'SU']],
    ['the column that tells which', 'lib.js:3:15 lib.js:5:22', ['SU', 'SR', 'SR']],
    ['the same line of another file', 'other/lib.js:1', ['SU', 'SU', 'SU']],
  ])('in a graph: %s', async (_, callees, expected) => {
    expect(await statesOf({ format: 'digraph', omitsUnreachable: true }, `app.js:1 ${callees}\n`)).toEqual(
      expected,
    );
  });

  test('in an answer', async () => {
    const targets = [
      { location: { file: 'lib.js', line: 1 }, reachable: true },
      { symbolId: 'sym:node:lib.js:3:15', reachable: false },
      { symbolId: 'lib.js:5', reachable: true },
    ];
    expect(await statesOf({}, { targets })).toEqual(['SR', 'SU', 'U']);
  });
});
