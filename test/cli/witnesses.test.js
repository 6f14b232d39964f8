import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { ANALYZERS } from '../support/external.js';
import { CALLS, facts, folderOf, graph, sym, target } from '../support/samples.js';
import { replaying, scannedDataset, scannedSample } from '../support/scanners.js';

const WHOLE = 'main helper logger\nhelper vuln\ndead\n';

function bench(output, entry = {}, changes = {}) {
  const samples = { a: scannedSample('a', { tool: output }, changes) };
  return scannedDataset(samples, [replaying('tool', 'digraph', entry)]).bench();
}

const statesIn = ({ report }) => report.samples[0].targets.map(({ actual }) => actual.latticeState);
const aboveTheFold = (report) => renderMarkdown(report, {}, 60_000).split('<details>')[0];

describe('witnesses', () => {
  const ran = { 'runtime-facts.ndjson': facts({ main: 1, helper: 2, logger: 1, callback: 5, idle: 0 }) };

  test('every function that ran scores the graph, and explain names those that it misses', async () => {
    const repository = scannedDataset({ a: scannedSample('a', { tool: WHOLE }, ran) }, [
      replaying('tool', 'digraph'),
    ]);
    const { status, report } = await repository.bench();
    expect([status, report.samples[0].witnesses]).toEqual([
      0,
      { ran: 4, reached: 3, missed: [sym('callback')] },
    ]);
    expect(report.metrics.head.witnessRecall).toBe(3 / 4);
    expect((await repository.cli('explain', folderOf('a'))).stdout).toContain('callback');
  });

  test('an answer that is no graph has none', async () => {
    const targets = [{ symbolId: sym('vuln'), reachable: true }];
    const { report } = await bench({ targets }, { format: 'result' }, ran);
    expect([report.samples[0].witnesses, report.metrics.head.witnessRecall]).toEqual([undefined, null]);
  });

  test("another version's facts, and what only tests reach, are left out", async () => {
    const committed = graph([...CALLS, 'test>fixture', 'old']);
    committed.nodes.find(({ id }) => id === sym('old')).purl = 'pkg:golang/example.com/lib@v2.0.0';
    const entryPoints = [{ symbolId: sym('main') }, { symbolId: sym('test'), phase: 'test' }];
    const sample = scannedSample(
      'a',
      {},
      {
        truth: { entryPoints },
        'richgraph-v1.json': committed,
        'runtime-facts.ndjson':
          facts({ helper: 1, test: 1, fixture: 1 }) + facts({ old: 1 }, 'pkg:golang/example.com/lib@v1.0.0'),
      },
    );
    const { report } = await scannedDataset({ a: sample }, []).bench();
    expect(report.samples[0].witnesses).toEqual({ ran: 1, reached: 1, missed: [] });
  });

  test('a change that loses some passes, and names them once, above the fold', async () => {
    const outputs = {
      whole: 'main helper logger callback\nhelper vuln\ndead\n',
      lossy: 'main helper\nhelper vuln\ndead\n',
    };
    const entry = (name) => ({ ...replaying(name, 'digraph'), name: 'tool' });
    const repository = scannedDataset({ a: scannedSample('a', outputs, ran) }, [entry('whole')]);
    const { status, report } = await repository.write(ANALYZERS, { analyzers: [entry('lossy')] }).check();
    expect([status, report.problems.map(({ code }) => code)]).toEqual([0, ['witness-lost']]);
    expect(report.metrics.delta.witnessRecall).toBe(-2 / 4);
    expect(aboveTheFold(report)).toMatch(/logger.*callback|callback.*logger/);

    const { warnings } = await repository
      .merge()
      .write(ANALYZERS, { analyzers: [entry('whole')] })
      .check();
    expect(warnings).toEqual([]);
  });
});

describe("a tool's symbols", () => {
  const labelled = (...targets) => ({
    manifest: { vulnerabilities: [{ vulnId: 'CVE-1' }] },
    truth: { targets: [target('vuln', 'SR'), ...targets] },
    'richgraph-v1.json': undefined,
  });

  test('with onlyReachable, a function in the graph is reachable with no path', async () => {
    const run = (entry) => bench('main vuln\nreflected step\n', entry, labelled(target('reflected', 'SR')));
    expect(statesIn(await run({ onlyReachable: true }))).toEqual(['SR', 'SR']);
    const without = await run({});
    expect(statesIn(without)).toEqual(['SR', 'SU']);
    expect(without.stdout).toContain('onlyReachable');
  });

  test('an instance stands for its generic function', async () => {
    const output = 'main vuln "lib.Parse[lib.Name]" "(*lib.List[int]).Push[int]"\n';
    const result = await bench(
      output,
      { omitsUnreachable: true },
      labelled(target('lib.Parse', 'SU'), target('(*lib.List).Push', 'SU')),
    );
    expect([statesIn(result), result.status]).toEqual([['SR', 'SR', 'SR'], 1]);
  });

  test('a label that holds only by a near spelling is suspect', async () => {
    const { warnings, report } = await bench(
      'main vuln (*lib.T).M\n',
      { omitsUnreachable: true },
      labelled(target('(lib.T).M', 'SU')),
    );
    expect(warnings).toEqual(['label-suspect']);
    expect(report.problems[0].message).toContain('(*lib.T).M');
  });

  test.each([
    ['1.2.0', 'CU'],
    ['1.3.0', 'X'],
  ])("facts of a Go module's %s give %s for a target in v1.2.0", async (version, state) => {
    const changes = {
      ...labelled({ ...target('dead', 'CU'), purl: 'pkg:golang/example.com/lib@v1.2.0' }),
      'runtime-facts.ndjson': facts({ dead: 0 }, `pkg:golang/example.com/lib@${version}`),
    };
    expect(statesIn(await bench(WHOLE, {}, changes))).toEqual(['SR', state]);
  });

  test("Jelly's positions are shown by the committed graph's names", async () => {
    const [main, helper, vuln] = ['1:1:9:1', '2:1:2:66', '3:1:3:20'].map(
      (range) => `sym:node:app.js:${range}`,
    );
    const committed = graph([`${main}>${helper}`, `${helper}>${vuln}`]);
    committed.nodes.forEach((node, at) => (node.display = ['app', 'greet', 'render'][at]));
    const jelly = (fun2fun) => ({
      files: ['app.js'],
      functions: ['0:1:1:9:1', '0:2:1:2:66', '0:3:1:3:20'],
      fun2fun,
    });
    const sample = scannedSample(
      'a',
      {
        whole: jelly([
          [0, 1],
          [1, 2],
        ]),
        lossy: jelly([[0, 1]]),
      },
      {
        manifest: { language: 'node', vulnerabilities: [{ vulnId: 'CVE-1' }] },
        truth: { entryPoints: [{ symbolId: main }], targets: [target(vuln, 'SR')] },
        'richgraph-v1.json': committed,
      },
    );
    const repository = scannedDataset({ a: sample }, [replaying('whole', 'jelly')]);
    const { report } = await repository
      .write(ANALYZERS, { analyzers: [replaying('lossy', 'jelly')] })
      .check();
    expect(aboveTheFold(report)).toContain('greet');
    expect(aboveTheFold(report)).not.toContain('app.js:2:1:2:66');
  });
});
