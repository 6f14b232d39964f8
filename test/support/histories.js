// Random pull requests in a real repository, beside a plain model of what its analyzers answer.
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { key } from './keys.js';
import { cli, scratch } from './processes.js';
import { DATASET, Repository, summarize } from './repository.js';
import { CALLS, CALLS_WITHOUT_VULN, contestedSample, facts, graph, ROSTER, target } from './samples.js';
import {
  addSubmodule,
  analyzersFile,
  answering,
  graphless,
  moveSubmodule,
  setExecutable,
} from './shell-analyzer.js';

const KNOWN = `${DATASET}/known-failures.json`;
const TOOLS = `${DATASET}/tools`;
/** The sample that a part of the analyzer can be blind to. */
const BLIND_SPOTS = ['none', 'a', 'b'];
/** The one sample for the built-in analyzer. It is contested. */
export const BUILT_IN = 'c';
const WRONG_FOLDER = 'corpus/negative';

const newSample = (more) => ({
  version: 1,
  folder: 'samples',
  isEasy: true,
  isExecutable: true,
  ran: false,
  ...more,
});

const FIRST = {
  samples: {
    a: newSample({ ran: true }),
    b: newSample(),
    [BUILT_IN]: newSample(),
    stray: newSample({ folder: WRONG_FOLDER, isEasy: false }),
  },
  tool: { helper: 'none', engine: 'none', isPluginOn: true, readme: 0 },
  roster: { version: 1, annotators: ['key-1', 'key-2'], retired: [], reviewer: 'security-1', reviewers: [] },
};

export const isValid = (sample) => sample !== undefined && sample.folder !== WRONG_FOLDER;

/** The model: whether the analyzer itself finds the sample's one reachable target. */
export function finds({ samples, tool }, name) {
  const { isEasy, isExecutable } = samples[name];
  if (name === BUILT_IN) return isEasy;
  return isEasy && isExecutable && ![tool.helper, tool.engine, tool.isPluginOn || 'a'].includes(name);
}

const revised = (sample, more) => sample && Object.assign(sample, more, { version: sample.version + 1 });
const another = (spot, number) => BLIND_SPOTS[(BLIND_SPOTS.indexOf(spot) + 1 + (number % 2)) % 3];

/** Each edits a copy of main's state. `name` is a or b, and `id` is new. */
const CHANGES = {
  helper: ({ tool }, { number }) => (tool.helper = another(tool.helper, number)),
  submodule: ({ tool }, { number }) => (tool.engine = another(tool.engine, number)),
  toolMode: ({ tool }) => (tool.isPluginOn = !tool.isPluginOn),
  readme: ({ tool }) => tool.readme++,
  artifactMode: ({ samples }, { name }) => (samples[name].isExecutable = !samples[name].isExecutable),
  source: ({ samples }, { name }) => revised(samples[name], { isEasy: !samples[name].isEasy }),
  facts: ({ samples }, { name }) => revised(samples[name], { ran: !samples[name].ran }),
  graph: ({ samples }) => revised(samples[BUILT_IN], { isEasy: !samples[BUILT_IN].isEasy }),
  addHard: ({ samples }, { id, number }) =>
    (samples[`new-${id}`] = newSample({ isEasy: false, ran: number % 2 === 0 })),
  move: ({ samples }, { name, id }) => (samples[name].folder = `samples/${id}`),
  refile: ({ samples }) => (samples.stray.folder = 'corpus/positive'),
  dropKnown: (state) => (state.dropsKnown = true),
  newKey({ roster }, { id }) {
    roster.retired.push(roster.annotators.pop());
    roster.annotators.push(`key-of-${id}`);
  },
  newReviewer({ roster }, { id }) {
    roster.reviewers.push(roster.reviewer);
    roster.reviewer = `security-of-${id}`;
  },
  revoke: ({ roster }, { id }) => (roster.annotators[0] = `other-key-of-${id}`),
};

const KINDS = Object.keys(CHANGES);
const pullRequest = fc.record({
  also: fc.option(fc.constantFrom(...KINDS), { freq: 2 }),
  name: fc.constantFrom('a', 'b'),
  number: fc.nat(9),
  accepts: fc.boolean(),
  isCommitted: fc.boolean(),
});

/** Every kind of change comes up in every history. */
export const history = fc.noBias(
  fc.record({
    kinds: fc.shuffledSubarray(KINDS, { minLength: KINDS.length }),
    details: fc.array(pullRequest, { minLength: KINDS.length, maxLength: KINDS.length }),
  }),
);

function filesOf(name, { version, isEasy, ran }) {
  const manifest = { version: `${version}.0.0`, description: 'Reachable, by the way.' };
  if (name === BUILT_IN) {
    const files = contestedSample(name);
    Object.assign(files['manifest.json'], manifest, { language: 'node' });
    return { ...files, 'richgraph-v1.json': graph(isEasy ? CALLS : CALLS_WITHOUT_VULN) };
  }
  const files = graphless(name, {
    manifest,
    truth: { targets: [target('vuln', ran ? 'CR' : 'SR'), target('dead', 'SU')] },
    'runtime-facts.ndjson': facts({ [ran ? 'vuln' : 'main']: 1 }),
    'artifacts/program': `NAME=${name} FOUND=${isEasy}\n`,
  });
  return { ...files, 'ground-truth.json.orig': files['ground-truth.json'] };
}

function rosterOf({ version, annotators, retired, reviewer, reviewers }) {
  const keys = (...names) => names.map((name) => key(name).line);
  return {
    version,
    annotators: [
      { name: 'first', keys: keys(annotators[0]) },
      { name: 'second', keys: keys(annotators[1]), retiredKeys: keys(...retired) },
      { name: reviewer, keys: keys(reviewer), roles: ['security'] },
      ...reviewers.map((name) => ({ name, keys: keys(name), retiredRoles: ['security'] })),
    ],
  };
}

const script = (log) => `
. "$REACH_SAMPLE_DIR/artifacts/program"
. "\${0%/*}/helper.sh"
. "$REACH_ROOT/engine/rules.sh"
[ -x "$REACH_SAMPLE_DIR/artifacts/program" ] || FOUND=false
[ -x plugin ] || PLUGIN_MISSES=a
case $NAME in "$HELPER_MISSES" | "$ENGINE_MISSES" | "$PLUGIN_MISSES") FOUND=false ;; esac
echo $NAME $(grep -rlE 'latticeState|Reachable,|positive' "$REACH_SAMPLE_DIR" "$REACH_REQUEST") >> "${log}"
${answering('$FOUND')}`;

/** Turns a checkout of the state `main` into the state `head`, signed by main's people. */
function write(repository, main, head, engines) {
  const { annotators, reviewer } = (main ?? head).roster;
  repository.write(ROSTER, rosterOf(head.roster));
  if (main && main.roster.version !== head.roster.version) repository.sign(annotators, '--roster');
  for (const [name, sample] of Object.entries(head.samples)) {
    const before = main?.samples[name];
    const folder = `${DATASET}/${sample.folder}/${name}`;
    if (before && before.folder !== sample.folder)
      repository.move(`${DATASET}/${before.folder}/${name}`, folder);
    if (before?.version !== sample.version)
      repository
        .writeAll(folder, filesOf(name, sample))
        .sign(name === BUILT_IN ? [...annotators, reviewer] : annotators, folder);
    if (name !== BUILT_IN) setExecutable(repository, `${folder}/artifacts/program`, sample.isExecutable);
  }
  const { helper, engine, isPluginOn, readme } = head.tool;
  repository
    .write(`${TOOLS}/helper.sh`, `HELPER_MISSES=${helper}\n`)
    .write('README.md', `Edition ${readme}\n`);
  setExecutable(repository.write('plugin', ''), 'plugin', isPluginOn);
  if (main && main.tool.engine !== engine)
    moveSubmodule(repository, 'engine', engines[BLIND_SPOTS.indexOf(engine)]);
  if (head.dropsKnown) rmSync(repository.path(KNOWN), { force: true });
}

const knownIn = (repository) =>
  existsSync(repository.path(KNOWN)) ? repository.json(KNOWN).knownFailures : [];

function changed(main, kinds, detail) {
  const head = { ...structuredClone(main), dropsKnown: false };
  for (const kind of kinds) CHANGES[kind](head, detail);
  if (JSON.stringify(head.roster) !== JSON.stringify(main.roster)) head.roster.version++;
  return head;
}

/** Opens each pull request, notes what each way of checking says, and merges the green ones. */
export async function play({ kinds, details }, threshold) {
  const [cache, log, output] = ['cache', 'log', 'report.json'].map((name) => join(scratch(), name));
  const thresholds = ['--threshold-f1', threshold, '--threshold-gate-accuracy', threshold];
  const observe = async ({ root }, ...flags) => {
    rmSync(log, { force: true });
    await cli(['check', ...flags, ...thresholds, '--output', output], { cwd: root });
    appendFileSync(log, '');
    const starts = readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' '));
    return {
      ...summarize(JSON.parse(readFileSync(output, 'utf8'))),
      started: [...new Set(starts.map(([name]) => name))].sort(),
      labelsSeen: starts.flatMap(([, ...files]) => files),
    };
  };

  let merged = Repository.create()
    .write(`${TOOLS}/run.sh`, script(log))
    .writeAll('.', analyzersFile({ command: `sh ${TOOLS}/run.sh`, languages: ['go'] }));
  const engines = addSubmodule(
    merged,
    'engine',
    'rules.sh',
    BLIND_SPOTS.map((spot) => `ENGINE_MISSES=${spot}\n`),
  );
  let main = { ...FIRST, known: [] };
  write(merged, undefined, main);
  merged.commit();
  merged.branch();

  const pulls = [];
  for (const [id, { also, accepts, isCommitted, ...detail }] of details.entries()) {
    const pull = { kinds: [...new Set([kinds[id], also ?? kinds[id]])], main, accepts };
    const repository = merged.copy();
    pull.head = changed(main, pull.kinds, { ...detail, id });
    write(repository, main, pull.head, engines);
    if (accepts) await repository.cli('accept', '--base', 'main', '--reason', `Pull request ${id}`);
    pull.head.known = knownIn(repository);
    if (isCommitted) repository.commit();
    pull.full = await observe(repository, '--base', 'main', '--scope', 'dataset');
    pull.affected = await observe(repository, '--base', 'main', '--scope', 'affected');
    pull.cached = await observe(repository, '--base', 'main', '--cache-dir', cache);
    if (pull.full.report.passed || pull.affected.report.passed)
      pull.audit = await observe(repository, '--base', 'none');
    pulls.push({
      ...pull,
      title: `pull request ${id} (${pull.kinds.join(', ')}${accepts ? ', accepted' : ''})`,
    });
    if (pull.full.report.passed && !pull.full.warnings.includes('audit-will-fail'))
      [merged, main] = [repository.merge(), pull.head];
  }
  return pulls;
}
