// What the benchmark measures. Each part makes its workload, and gives a program and its yardstick.
import { join } from 'node:path';
import { CLI, ROOT, scratch } from '../test/support/processes.js';
import { DATASET } from '../test/support/repository.js';
import { DOT } from './dot.js';
import { PROGRAMS } from './programs.js';
import { analyzerChanged, samples, sampleChanged, withHistory } from './workloads.js';

const USUAL_SAMPLES = 50;
const BENCH = [CLI, 'bench'];
const CHECK = [CLI, 'check', '--base', 'main'];
const FLOOR = [join(ROOT, 'bench/floor.js'), DATASET];
const AJV = [
  join(ROOT, 'node_modules/ajv-cli/dist/index.js'),
  'validate',
  '-s',
  join(ROOT, 'schema/ground-truth.schema.json'),
  '-d',
  `${DATASET}/**/ground-truth.json`,
];

const bothIn = (repository, ...programs) => programs.map((args) => ({ repository, args }));

export const BOUNDED = {
  start: {
    work: '`bench` on 50 samples',
    against: '`ajv-cli`',
    bounds: { seconds: 0.65 },
    programs: () => bothIn(samples(USUAL_SAMPLES), BENCH, AJV),
  },
  analyzer: {
    work: '`check` of a changed analyzer, 500 samples',
    against: 'its `bench`',
    bounds: { seconds: 3.3 },
    programs: () => bothIn(analyzerChanged(500), CHECK, BENCH),
  },
  samples: {
    work: '`bench` on 5,000 samples',
    against: 'the floor',
    bounds: { seconds: 3.5 },
    programs: () => bothIn(samples(5000), BENCH, FLOOR),
  },
  graph: {
    work: '`bench` on 1,000,000 edges',
    against: 'the floor',
    bounds: { seconds: 3, mebibytes: 1.5 },
    programs: () => bothIn(samples(1, { nodes: 200_000, edges: 1_000_000 }), BENCH, FLOOR),
  },
  dot: DOT,
  ...PROGRAMS,
};

function tenfold(work, workload, args) {
  const sizes = [10 * USUAL_SAMPLES, USUAL_SAMPLES];
  return { work, programs: () => sizes.map((count) => ({ repository: workload(count), args: args() })) };
}

export const GROWTH = {
  change: tenfold('`check`, one sample changed', sampleChanged, () => CHECK),
  compare: tenfold('`compare`', withHistory, () => [CLI, 'compare']),
  history: tenfold('`history`', withHistory, () => [CLI, 'history']),
  strength: tenfold('`strength`', withHistory, () => [CLI, 'strength']),
  site: tenfold('`site`', withHistory, () => [CLI, 'site', scratch()]),
};
