// npm run benchmark [-- --rounds N --cmd-go FILE]. Measures whole processes in turn, and prints medians.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { CLI, environment, removeScratch, ROOT, scratch } from '../test/support/processes.js';
import { DATASET } from '../test/support/repository.js';
import { folderOf } from '../test/support/samples.js';
import { goCommand, oneSampleAdded, samples } from './workloads.js';

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '15' }, 'cmd-go': { type: 'string' } },
});

const FEWEST_ROUNDS = 3;
const FLOOR = [join(ROOT, 'bench/floor.js'), DATASET];
const BENCH = [CLI, 'bench'];
const WITH_REPORT = ['`bench --output`', [...BENCH, '--output', join(scratch(), 'report.json')]];
const CHECK = [CLI, 'check', '--base', 'main', '--scope', 'affected'];
const GRAPHOLOGY = [join(ROOT, 'bench/graphology.js'), folderOf('s0')];
const AJV = [
  join(ROOT, 'node_modules/ajv-cli/dist/index.js'),
  'validate',
  '-s',
  join(ROOT, 'schema/ground-truth.schema.json'),
  '-d',
  `${DATASET}/**/ground-truth.json`,
];

function measureOnce({ root }, args) {
  const options = {
    cwd: root,
    // Node reads extra certificates at every start. The same delay on both sides would flatter each ratio.
    env: environment({ NODE_EXTRA_CA_CERTS: undefined }),
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  };
  const started = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--require', join(ROOT, 'bench/peak-memory.cjs'), ...args],
    options,
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}:\n${output[1]}${output[2]}`);
  return { seconds, megabytes: Number(output[3]) / 1024 };
}

const rows = [];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The first contender is the yardstick. Each round runs all of them in turn, after one that warms the caches.
 * A ratio is taken within each round, so that a machine whose speed drifts slows both of its sides.
 */
function compare(work, contenders) {
  console.error(`Measuring ${work}`);
  // Writing the workload back to the disk would else go on during the rounds.
  spawnSync('sync');
  const round = () => contenders.map(([, place, args]) => measureOnce(place, args));
  const seconds = round().reduce((sum, each) => sum + each.seconds, 0);
  const rounds = Array.from({ length: seconds > 10 ? FEWEST_ROUNDS : Number(flags.rounds) }, round);
  return contenders.map(([name], index) => {
    const value = (field) => median(rounds.map((each) => each[index][field]));
    const [time, memory] = ['seconds', 'megabytes'].map((field) =>
      median(rounds.map((each) => each[index][field] / each[0][field])),
    );
    rows.push([
      index === 0 ? work : '',
      name,
      value('seconds').toFixed(2),
      time.toFixed(2),
      value('megabytes').toFixed(0),
      memory.toFixed(2),
    ]);
    return { time, memory };
  });
}

function againstFloor(work, place, ...others) {
  const contenders = [['floor', FLOOR], ['`bench`', BENCH], ...others];
  return compare(
    work,
    contenders.map(([name, args]) => [name, place, args]),
  )[1];
}

function oneGraph(work, place) {
  const { size } = statSync(place.path(`${folderOf('s0')}/richgraph-v1.json`));
  return againstFloor(`${work} (${(size / 1e6).toFixed(0)} MB)`, place, ['graphology', GRAPHOLOGY]);
}

try {
  const many = againstFloor('5,000 samples', samples(5000, 50, 150), WITH_REPORT, ['`ajv-cli`', AJV]);
  againstFloor('500 samples', samples(500, 50, 150), ['`ajv-cli`', AJV]);
  againstFloor('5,000 samples, bare graphs', samples(5000, 50, 150, { bare: true }));
  const large = oneGraph('200,000 nodes', samples(1, 200_000, 1_000_000));
  oneGraph('20,000 nodes', samples(1, 20_000, 100_000));
  againstFloor('10 graphs of 20,000 nodes', samples(10, 20_000, 100_000));
  if (flags['cmd-go'] || !spawnSync('callgraph', ['-h']).error)
    oneGraph('`cmd/go`', goCommand(flags['cmd-go']));
  else console.error("Skipping cmd/go: install Go's callgraph, or pass --cmd-go FILE.");
  const sizes = [50, 500, 5000].map((count) => [
    `\`check\` among ${count.toLocaleString('en-US')}`,
    oneSampleAdded(count),
    CHECK,
  ]);
  const added = compare('One sample added', sizes)[2];

  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${flags.rounds} rounds (${FEWEST_ROUNDS} where a round takes over 10 s)\n`,
  );
  console.log(
    `${markdownTable([['Work', 'Program', 'Seconds', 'Ratio', 'Peak MiB', 'Ratio'], ...rows], { align: ['l', 'l', 'r', 'r', 'r', 'r'] })}\n`,
  );
  const bounds = [
    ['5,000 samples, time over the floor', many.time, 2],
    ['200,000 nodes, time over the floor', large.time, 3],
    ['200,000 nodes, memory over the floor', large.memory, 1.5],
    ['One sample added, time among 5,000 over time among 50', added.time, 2],
  ];
  for (const [name, ratio, bound] of bounds)
    console.log(`${name}: ${ratio.toFixed(2)}, ${ratio <= bound ? 'within' : 'PAST'} its bound of ${bound}`);
  process.exitCode = bounds.every(([, ratio, bound]) => ratio <= bound) ? 0 : 1;
} finally {
  removeScratch();
}
