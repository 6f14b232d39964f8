import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';
import { beforeAll, expect, test } from 'vitest';
import { GitHub } from '../support/github.js';
import { ROOT, scratch } from '../support/processes.js';
import { runPullRequest } from '../support/runner.js';
import { BOTH, folderOf, gate, revise, sample, signedDataset, sym, target } from '../support/samples.js';

const NAMES = [
  'List<T>.add',
  'a|b',
  '`tick``s`',
  '</details>',
  '@someone',
  '::error::x',
  'a\n::error::y\u0001&amp;##[error]',
];
const ids = NAMES.map((name) => `sym:go:${name}`);
let run, github, junit;

beforeAll(async () => {
  const chain = [sym('main'), ...ids];
  const graphOf = (edges) => ({ schema: 'richgraph-v1', nodes: chain.map((id) => ({ id })), edges });
  const edges = ids.map((to, index) => ({ from: chain[index], to }));
  const truth = {
    targets: ids.map((id) => target(id, 'SR')),
    expectedGateDecisions: ids.map((id) => gate(id, 'block')),
  };
  const repository = signedDataset({
    a: sample('a', { truth, 'richgraph-v1.json': graphOf(edges) }),
  }).branch();
  revise(repository, 'a', { 'richgraph-v1.json': graphOf(edges.slice(1)) }).sign(BOTH, folderOf('a'));
  github = await GitHub.start();
  junit = join(scratch(), 'junit.xml');
  run = await runPullRequest(repository, github, { inputs: { junit } });
  return () => github.stop();
});

test('names stay text in the comment', () => {
  const html = new MarkdownIt({ html: true }).render(github.comments[0].body);
  for (const shown of ['List&lt;T&gt;.add', 'a|b', '`tick``s`', '&lt;/details&gt;', '@someone'])
    expect(html).toContain(`<td><code>${shown}</code> in `);
  expect(html.match(/<\/details>/g)).toHaveLength(html.match(/<details>/g).length);
  expect(html.replace(/<code[^>]*>[^<]*<\/code>/g, '')).not.toMatch(/@someone|<T>|::error::/);
  expect(html).toContain(
    '7 targets lost: no call from <code>main</code> to <code>List&#60;T&#62;.add</code> any more',
  );
});

test('names stay text in the log', () => {
  expect(run.log).toContain('::error::x');
  expect(
    run.log
      .split(/[\r\n]/)
      .filter((line) => /^\s*::(?!(error|warning) title=[a-z-]+(,file=|::))|##\[/.test(line)),
  ).toEqual([]);
});

test('JUnit is well-formed, with a test case for each expectation', () => {
  const tags = [];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => tags.push(tag));
  parser.write(readFileSync(junit, 'utf8')).close();
  const named = (wanted) => tags.filter(({ name }) => name === wanted).map(({ attributes }) => attributes);
  expect([named('testsuites')[0], named('testcase').length, named('failure').length]).toMatchObject([
    { tests: '14', failures: '14' },
    14,
    14,
  ]);
  expect(
    named('testcase')
      .slice(0, 6)
      .map(({ name }) => name),
  ).toEqual(ids.slice(0, 6).map((id) => `target ${id}`));
});

test('the report has the names as they are, and passes its schema', () => {
  const validate = new Ajv().compile(
    JSON.parse(readFileSync(join(ROOT, 'schema/report.schema.json'), 'utf8')),
  );
  expect([validate(run.report), run.report.samples[0].targets.map(({ symbolId }) => symbolId)]).toEqual([
    true,
    ids,
  ]);
});
