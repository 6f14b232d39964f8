import { roster } from './keys.js';
import { DATASET, Repository } from './repository.js';

export const BOTH = ['annotator-1', 'annotator-2'];
export const ROSTER = `${DATASET}/annotators.json`;

export const sym = (name) => (name.includes(':') ? name : `sym:go:${name}`);
export const folderOf = (name) => `${DATASET}/samples/go/${name}`;

/** Calls are written as "a>b". */
export function graph(calls, more = {}) {
  const pairs = calls.map((call) => call.split(/>(?=\w)/).map(sym));
  const edges = pairs.filter((pair) => pair.length === 2).map(([from, to]) => ({ from, to }));
  return { schema: 'richgraph-v1', nodes: [...new Set(pairs.flat())].map((id) => ({ id })), edges, ...more };
}

export const CALLS = ['main>helper', 'helper>vuln', 'dead'];
export const CALLS_WITHOUT_VULN = ['main>helper', 'vuln', 'dead'];

const LABELS = {
  U: [null, 0.4],
  SR: [true, 0.85],
  SU: [false, 0.85],
  RO: [true, 0.9],
  RU: [false, 0.6],
  CR: [true, 0.95],
  CU: [false, 0.9],
  X: [true, 0.5],
};

export function target(name, latticeState, more = {}) {
  const [reachable, confidence] = LABELS[latticeState];
  const bucket = reachable ? 'direct' : reachable === null ? 'unknown' : 'unreachable';
  return {
    symbolId: sym(name),
    expected: { latticeState, bucket, reachable, confidence, ...more },
    reasoning: 'By the code.',
  };
}

export function gate(name, expectedDecision, more = {}) {
  return {
    vulnId: 'VULN-1',
    targetSymbol: sym(name),
    requestedStatus: 'not_affected',
    expectedDecision,
    ...more,
  };
}

export function facts(hits, purl) {
  return Object.entries(hits)
    .map(([name, hitCount]) => `${JSON.stringify({ symbolId: sym(name), hitCount, purl })}\n`)
    .join('');
}

/** The files of a valid sample whose labels all hold: main calls helper calls vuln, and dead is dead. */
export function sample(name, { manifest, truth, ...files } = {}) {
  const sampleId = `sample:go:${name}:001`;
  return {
    'manifest.json': {
      sampleId,
      version: '1.0.0',
      createdAt: '2026-01-31T09:30:00Z',
      language: 'go',
      category: 'positive',
      description: 'A test sample.',
      vulnerabilities: [{ vulnId: 'VULN-1' }],
      ...manifest,
    },
    'ground-truth.json': {
      schema: 'ground-truth-v1',
      sampleId,
      targets: [target('vuln', 'SR'), target('dead', 'SU')],
      entryPoints: [{ symbolId: sym('main'), phase: 'runtime' }],
      expectedGateDecisions: [gate('vuln', 'block'), gate('dead', 'warn')],
      ...truth,
    },
    'richgraph-v1.json': graph(CALLS),
    ...files,
  };
}

export function contestedSample(name) {
  const truth = { targets: [target('vuln', 'X'), target('dead', 'SU')] };
  return sample(name, {
    manifest: { category: 'contested' },
    truth,
    'runtime-facts.ndjson': facts({ vuln: 0 }),
  });
}

/** A repository whose main has a roster and the given samples, signed. */
export function signedDataset(samples = { a: sample('a'), b: sample('b') }, files = {}) {
  const repository = Repository.create().write(ROSTER, roster()).writeAll('.', files);
  for (const [name, content] of Object.entries(samples)) repository.writeAll(folderOf(name), content);
  repository.sign(BOTH, '--all');
  const contested = Object.keys(samples).filter(
    (name) => samples[name]['manifest.json'].category === 'contested',
  );
  if (contested.length > 0) repository.sign('security-1', ...contested.map(folderOf));
  repository.commit('Add the dataset');
  return repository;
}

/** Replaces files of a sample and raises its version, without signing. */
export function revise(repository, name, files = {}, version = '1.1.0') {
  repository.writeAll(folderOf(name), files);
  return repository.edit(`${folderOf(name)}/manifest.json`, (manifest) => (manifest.version = version));
}

/** A signed change after which vuln has no path. */
export function loseEdge(repository, name = 'a') {
  return revise(repository, name, { 'richgraph-v1.json': graph(CALLS_WITHOUT_VULN) }).sign(
    BOTH,
    folderOf(name),
  );
}

/** The number of the first line that holds a text. */
export function lineOf(text, wanted) {
  return text.split('\n').findIndex((line) => line.includes(wanted)) + 1;
}
