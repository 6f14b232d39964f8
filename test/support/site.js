import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './processes.js';
import { graphless } from './shell-analyzer.js';
import { CALLS_WITHOUT_VULN, facts, gate, graph, sample, sym, target } from './samples.js';

/** What a page holds for its script to show. */
function dataIn(html) {
  return JSON.parse(/<script type="application\/json" id="data">([^]*?)<\/script>/.exec(html)[1]);
}

export function readSite(folder) {
  const [html, badge] = ['index.html', 'badge.svg'].map((name) => readFileSync(join(folder, name), 'utf8'));
  return { folder, html, badge, data: dataIn(html) };
}

/** Runs `site` into a new folder. */
export async function buildSite(repository, ...flags) {
  const folder = join(scratch(), 'site');
  return { ...(await repository.cli('site', folder, ...flags)), ...readSite(folder) };
}

export const HOSTILE = '</script><!--<img src=//127.0.0.1:1 onerror=alert(1)>"\'&amp;$&\u202e';

/** A sample whose graph lacks the call that its label has: main calls helper, which should call vuln. */
export function missedSample(name, more = {}) {
  const labelled = target('vuln', 'SR', { path: ['main', 'helper', 'vuln'].map(sym), pathLength: 3 });
  const targets = [
    { ...labelled, reasoning: 'The helper calls it through an interface.' },
    target('dead', 'SU'),
  ];
  return sample(name, { truth: { targets }, 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN), ...more });
}

/** A sample with markup in each field that holds a user's text. */
export function hostileSample() {
  const symbolId = `sym:go:${HOSTILE}`;
  const ids = [sym('main'), symbolId];
  return sample('hostile', {
    manifest: { description: HOSTILE, vulnerabilities: [{ vulnId: HOSTILE }] },
    truth: {
      targets: [
        { ...target(symbolId, 'SR'), display: HOSTILE, reasoning: `${HOSTILE}\n${'long'.repeat(200)}` },
      ],
      expectedGateDecisions: [gate(symbolId, 'allow', { vulnId: HOSTILE })],
    },
    'richgraph-v1.json': {
      schema: 'richgraph-v1',
      nodes: ids.map((id) => ({ id })),
      edges: [{ from: ids[0], to: ids[1] }],
    },
  });
}

/** A program, labelled by a model, in which the function of CVE-2099-2 ran and that of CVE-2099-21 did not. */
export function ranSample(name, program = {}) {
  const vulnerabilities = [
    { vulnId: 'CVE-2099-21', affectedSymbol: sym('dead') },
    { vulnId: 'CVE-2099-2', affectedSymbol: sym('vuln') },
  ];
  return graphless(name, {
    manifest: { vulnerabilities, program: { runs: ['sh run.sh'], ...program } },
    truth: {
      generator: { model: 'some-model' },
      targets: [target('dead', 'CU'), target('vuln', 'CR')],
      expectedGateDecisions: undefined,
    },
    'runtime-facts.ndjson': facts({ vuln: 1, dead: 0 }),
    'artifacts/run.sh': 'true\n',
  });
}
