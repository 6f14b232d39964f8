import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { importEvidence } from '../../src/authoring/import/importing.ts';
import { COVERAGE_READERS } from '../../src/formats/coverage/index.ts';
import { readToolOutput } from '../../src/formats/index.ts';
import { mutationsOf } from './mutation.js';
import { Repository } from './repository.js';

export const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures', name), 'utf8');

const bare = (id) => id.replace(/^sym:[a-z]+:/, '');

export const readGraph = (format, text) => readToolOutput(format, 'file', Buffer.from(text), 'x');

/** A graph by its bare names, with each call as "a > b". */
export function graphOf(format, text) {
  const { value, problems } = readGraph(format, text);
  expect(problems).toEqual([]);
  const { nodes, edges, roots } = value.graph;
  return {
    nodes: nodes.map(({ id }) => bare(id)).sort(),
    calls: edges.map(({ from, to }) => `${bare(from)} > ${bare(to)}`).sort(),
    roots: Object.fromEntries(roots.map(({ id, phase }) => [bare(id), phase])),
  };
}

/** Imports reports, and a graph if `flags` has its text. `hits` are by bare name. */
export function importReports(reports, { graph, ...flags } = {}) {
  const folder = new Repository();
  const saved = (text, name) => folder.write(String(name), text).path(String(name));
  const coverage = [reports].flat().map(saved);
  const { value, problems } = importEvidence({ ...flags, graph: graph && saved(graph, 'graph'), coverage });
  const facts = value?.facts
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const hits = facts && Object.fromEntries(facts.map(({ symbolId, hitCount }) => [bare(symbolId), hitCount]));
  return { ...value, hits, problems };
}

/** Damaged copies of a file give a value or a problem with a line and a fix, and nothing is thrown. */
export function fuzzReader(format, text) {
  const readCoverage = (bytes) =>
    COVERAGE_READERS[format].read([{ file: 'file', text: bytes.toString() }], { sourcePath: (path) => path });
  const holds = (bytes) => {
    const { value, problems } = format in COVERAGE_READERS ? readCoverage(bytes) : readGraph(format, bytes);
    expect(value === undefined).toBe(problems.length > 0);
    for (const { line, fix } of problems) expect(line >= 1 && fix.length > 0).toBe(true);
  };
  fc.assert(fc.property(mutationsOf(text), holds), { numRuns: 200, seed: 10 });
}
