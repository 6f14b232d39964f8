import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { environment, ROOT } from '../test/support/processes.js';

const [FEWEST_ROUNDS, MOST_ROUNDS, SECONDS_FOR_ROUNDS] = [3, 31, 20];

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** `before` and `after` run outside the time. `after` gives further figures. */
function measureOnce({ repository, args, env, before, after }) {
  before?.();
  const options = {
    cwd: repository.root,
    // Node reads extra certificates at every start. The same delay on both sides would flatter each ratio.
    env: environment({ NODE_EXTRA_CA_CERTS: undefined, ...env }),
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  };
  const preload = ['--require', join(ROOT, 'bench/peak-memory.cjs')];
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, [...preload, ...args], options);
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}:\n${output[1]}${output[2]}`);
  return { seconds, mebibytes: Number(output[3]) / 1024, ...after?.() };
}

/**
 * Runs two programs in turn, after a round that warms the caches, and gives medians. A ratio is taken within each
 * round, so that a machine whose speed drifts slows both of its sides.
 */
export function measureInTurn(subject, yardstick, wantedRounds) {
  // Writing the workload back to the disk would else go on during the rounds.
  spawnSync('sync');
  // A yardstick may be worked out from what the subject's run has noted.
  const round = () => [measureOnce(subject), yardstick.workOut?.() ?? measureOnce(yardstick)];
  const [first, second] = round();
  const fitting = Math.floor(SECONDS_FOR_ROUNDS / (first.seconds + second.seconds));
  const length = wantedRounds ?? Math.min(MOST_ROUNDS, Math.max(FEWEST_ROUNDS, fitting));
  const rounds = Array.from({ length }, round);
  const figures = (field) => ({
    subject: median(rounds.map(([ours]) => ours[field])),
    yardstick: median(rounds.map(([, theirs]) => theirs[field])),
    ratio: median(rounds.map(([ours, theirs]) => ours[field] / theirs[field])),
  });
  return {
    rounds: length,
    ...Object.fromEntries(Object.keys(second).map((field) => [field, figures(field)])),
  };
}
