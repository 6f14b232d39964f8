import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from './processes.js';
import { DATASET } from './repository.js';
import { sample, signedDataset } from './samples.js';

export const ANALYZERS = `${DATASET}/analyzers.json`;

/** A signed dataset without graphs, taken by the test analyzer, on a new branch. */
export function externalDataset(count, entry = {}, mode = '') {
  const log = join(scratch(), 'starts');
  const config = (newMode = mode, more = {}) => {
    // Named by its path, Node itself would be hashed in every run.
    const command = `node "${join(ROOT, 'test/support/analyzer.js')}" "${log}" ${newMode}`;
    return { analyzers: [{ name: 'scanner', command, ...entry, ...more }] };
  };
  const names = Array.from({ length: count }, (_, index) => `s${index}`);
  const samples = Object.fromEntries(
    names.map((name) => [name, sample(name, { 'richgraph-v1.json': undefined })]),
  );
  const repository = signedDataset(samples, {
    [ANALYZERS]: config(),
    reachable: 'sym:go:vuln\n',
    'README.md': 'A scanner.\n',
  }).branch();
  /** The analyzer's starts since the last call. */
  const starts = () => {
    const lines = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
    rmSync(log, { force: true });
    return lines.map((line) => JSON.parse(line));
  };
  return { repository, config, starts, log };
}
