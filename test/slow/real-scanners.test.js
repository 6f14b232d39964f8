import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { goSample, offlineEnvironment, PROGRAMS } from '../support/go-corpus.js';
import { bundle, ROOT, run } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { folderOf } from '../support/samples.js';
import { countsOf } from '../support/scanners.js';

const docs = readFileSync(join(ROOT, 'docs/compare.md'), 'utf8');
const { analyzers } = JSON.parse(/### Run for real[^]*?```json([^]*?)```/.exec(docs)[1]);

function compareOn(programs, entries) {
  for (const { format, command } of entries)
    if (format === 'osv-scanner') expect(command).toContain(' --offline ');
  const repository = new Repository().write(ANALYZERS, { analyzers: entries });
  for (const [name, program] of Object.entries(programs))
    repository.writeAll(folderOf(name), goSample(name, program));
  const { status, output } = bundle(['compare', '--output', 'comparison.json'], {
    cwd: repository.root,
    env: offlineEnvironment(),
  });
  expect(status, output).toBe(0);
  return repository.json('comparison.json');
}

test.each(Object.entries(PROGRAMS))('running %s calls what its labels say', (name, program) => {
  const repository = new Repository().writeAll('.', goSample(name, program));
  const { status, stderr } = run('go', ['run', '.'], {
    cwd: repository.path('artifacts'),
    env: offlineEnvironment(),
  });
  expect(status, stderr).toBe(0);
  expect(['Parse', 'Reader.Open'].map((symbol) => stderr.split('\n').includes(symbol))).toEqual(program.runs);
});

test("the documented entries rank osv-scanner beside Go's cha, rta and vta", () => {
  const comparison = compareOn(PROGRAMS, analyzers);
  expect(comparison.failures).toEqual([]);
  expect(countsOf(comparison)).toEqual([
    ['rta', [3, 1, 0, 8, 0]],
    ['osv-scanner', [2, 0, 1, 9, 0]],
    ['vta', [2, 0, 1, 9, 0]],
    ['cha', [2, 3, 1, 6, 0]],
    ['always-reachable', [3, 9, 0, 0, 0]],
  ]);
  expect(comparison.pairs.filter(({ ahead }) => ahead)).toEqual([]);
});

test('without onlyReachable, RTA gets no credit for the reflective call', () => {
  const rta = { ...analyzers.find(({ name }) => name === 'rta'), onlyReachable: false };
  expect(countsOf(compareOn({ reflected: PROGRAMS.reflected }, [rta]))).toContainEqual([
    'rta',
    [0, 0, 1, 1, 0],
  ]);
});

test('a program that does not compile gets no answer from osv-scanner, whatever its silence means', () => {
  const broken = { ...PROGRAMS.direct, code: 'func main() { lib.Parse(1) }' };
  const comparison = compareOn({ broken }, [{ ...analyzers[0], silenceMeans: 'unreachable' }]);
  expect(countsOf(comparison)).toContainEqual(['osv-scanner', [0, 0, 1, 0, 2]]);
});
