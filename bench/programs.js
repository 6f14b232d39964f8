// The parts of the benchmark on samples that are prepared: the shared pool, flat memory and scratch space, and the cache.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ANALYZERS } from '../test/support/external.js';
import { CLI, madeOnce, scratch } from '../test/support/processes.js';
import { Repository } from '../test/support/repository.js';
import { folderOf } from '../test/support/samples.js';
import { graphless, RIGHT } from '../test/support/shell-analyzer.js';

const [JOBS, TOOLS, FILES, TOOL_SECONDS] = [2, 3, 1000, 4];
const COMPARE = [CLI, 'compare', '--jobs', String(JOBS)];

/** 1,000 files of 2 KiB in 50 local packages. */
const packages = () =>
  madeOnce('packages', () => {
    const folder = new Repository();
    for (let file = 0; file < FILES; file++)
      folder.write(`package-${file % 50}/lib/${file}.js`, `// ${file}\n`.padEnd(2048, ' '));
    return folder.root;
  });

/** A file to which commands add a number each. */
function tally() {
  const path = join(scratch(), 'tally');
  return {
    path,
    clear: () => rmSync(path, { force: true }),
    read: () => (existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n').map(Number) : []),
  };
}

/** `around` wraps the `prepare` of each sample, and `first` is what each tool does before it answers. */
function dataset(count, { around = (command) => command, first = () => '' }) {
  const analyzers = Array.from({ length: TOOLS }, (_, at) => ({
    name: `tool-${at}`,
    role: 'compared',
    command: first(at) + RIGHT,
  }));
  const repository = new Repository().write(ANALYZERS, { analyzers });
  const program = { prepare: around(`cp -R "${packages()}" node_modules`) };
  for (let at = 0; at < count; at++)
    repository.writeAll(
      folderOf(`s${at}`),
      graphless(`s${at}`, { manifest: { program }, 'artifacts/app.js': `// ${at}\n` }),
    );
  return repository;
}

function pool() {
  const nanoseconds = tally();
  const timed = (command) =>
    `start=$(date +%s%N); ${command} && echo $(($(date +%s%N) - start)) >> "${nanoseconds.path}"`;
  const repository = dataset(8, { around: timed, first: () => `${timed(`sleep ${TOOL_SECONDS}`)}; ` });
  const workOut = () => ({ seconds: nanoseconds.read().reduce((sum, each) => sum + each) / 1e9 / JOBS });
  return [{ repository, args: COMPARE, before: nanoseconds.clear }, { workOut }];
}

function flat(count) {
  const [kibibytes, TMPDIR] = [tally(), scratch()];
  // Files vanish while du walks them, and it still prints a total.
  const measure = `du -sk "${TMPDIR}" 2> /dev/null | cut -f 1 >> "${kibibytes.path}"; `;
  return {
    repository: dataset(count, { first: (tool) => (tool === 1 ? measure : '') }),
    args: COMPARE,
    env: { TMPDIR },
    before: kibibytes.clear,
    after: () => ({ scratch: Math.max(...kibibytes.read()) / 1024 }),
  };
}

function cached() {
  const starts = tally();
  const repository = dataset(8, { around: (command) => `echo 1 >> "${starts.path}"; ${command}` });
  const counted = { repository, before: starts.clear, after: () => ({ prepared: starts.read().length }) };
  // The round that warms the caches fills this one too.
  return [
    { ...counted, args: [...COMPARE, '--cache-dir', scratch()] },
    { ...counted, args: COMPARE },
  ];
}

export const PROGRAMS = {
  pool: {
    work: '`compare` of three four-second tools on 8 programs',
    against: "the tools' and `prepare`'s time a job",
    bounds: { seconds: 1.25 },
    rounds: 1,
    programs: pool,
  },
  flat: {
    work: '`compare` on 200 programs, peak memory',
    against: '20 programs',
    bounds: { mebibytes: 2, scratch: 2 },
    rounds: 1,
    programs: () => [flat(200), flat(20)],
  },
  cached: {
    work: 'A second `compare` with the cache',
    against: 'one without',
    bounds: { prepared: 0 },
    rounds: 1,
    programs: cached,
  },
};
