// Needs Graphviz's gvpr. .ci/run installs it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDot } from '../../src/formats/graph/dot-syntax.ts';
import { mustRun } from '../support/processes.js';

const { constantFrom: pick, oneof } = fc;
const blank = pick(' ', ' ', '\n', '\t', '\r\n', ' /* a -> b " * */ ', ' // "c {\n', '\n# 1 "d\n');
/** The parts in turn, with space or a comment after each. */
const row = (...parts) =>
  fc
    .tuple(...parts.flatMap((part) => [typeof part === 'string' ? pick(part) : part, blank]))
    .map((all) => all.join(''));
const maybe = (part) => oneof(pick(''), typeof part === 'string' ? pick(part) : part);
const many = (part, maxLength, minLength = 0) =>
  fc.array(part, { minLength, maxLength }).map((all) => all.join(''));
const keyword = (word) => fc.mixedCase(pick(word));

const text = many(
  pick('a', 'b', ' ', 'é', '\\"', '\\\\', '\\n', '\\\n', '->', '{', ';', '//', '#', '<', 'node'),
  3,
  1,
);
const quoted = text.map((body) => `"q${body}"`);
const name = oneof(
  { weight: 4, arbitrary: pick('a', 'b', 'c', '_d1', 'größe', 'nodes', 'subgraph_1', '"a"', '"edge"') },
  pick('1', '-2', '.5', '3.', '-4.25', '<h>', '<<b>"x</b>>'),
  quoted,
  row(quoted, '+', quoted),
);
const node = row(name, maybe(row(':', name, maybe(row(':', pick('n', 'se', '_'))))));
const pair = row(oneof(pick('label', '"label"'), name), '=', name, pick('', ',', ';'));
const attributes = many(row('[', many(pair, 2), ']'), 2, 1);

const { body } = fc.letrec((tie) => ({
  body: row('{', many(row(tie('statement'), maybe(';')), 4), '}'),
  operand: oneof(
    { maxDepth: 3, depthIdentifier: 'subgraphs' },
    { weight: 3, arbitrary: row(node, many(row(',', node), 1)) },
    row(maybe(row(keyword('subgraph'), pick('', 's', '"s"', 'cluster_t'))), tie('body')),
  ),
  statement: oneof(
    { weight: 5, arbitrary: row(tie('operand'), many(row('->', tie('operand')), 2), maybe(attributes)) },
    row(oneof(keyword('graph'), keyword('node'), keyword('edge')), '[', 'color', '=', name, ']'),
    row(name, '=', name),
  ),
}));
const graph = row(
  maybe(keyword('strict')),
  keyword('digraph'),
  maybe(name),
  '{',
  'first;',
  many(body, 1),
  body.map((each) => each.slice(1)),
);

const LIST = String.raw`BEG_G { printf("graph\n") } N { printf("%s|%s\n", name, hasAttr($, "label") ? aget($, "label") : "") }
  E { printf("%s => %s\n", tail.name, head.name) }`;

test('random graphs over the whole grammar have the nodes, labels and edges that gvpr finds', () => {
  const texts = fc.sample(graph, { numRuns: 1500, seed: 18 });
  const theirs = mustRun('gvpr', ['-q', LIST], { input: texts.join('\n') })
    .split(/^graph\n/m)
    .slice(1);
  expect(theirs).toHaveLength(texts.length);
  texts.forEach((each, index) => {
    const { value: [{ nodes, ends }] = [{}], problems } = parseDot({ file: 'f', text: each });
    expect(problems, each).toEqual([]);
    const ours = [
      ...[...nodes.values()].map(({ id, label = '' }) => `${id}|${label}`),
      ...ends.flatMap(({ id }, at) => (at % 2 === 0 ? `${id} => ${ends[at + 1].id}` : [])),
    ];
    expect(new Set(ours), each).toEqual(new Set(theirs[index].split('\n').filter(Boolean)));
  });
});
