// Random pull requests in a real repository, beside a plain model of what its analyzers answer.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { COMMENT_BYTES, renderMarkdown } from '../../src/report/markdown.ts';
import { ANALYZERS } from './external.js';
import { key } from './keys.js';
import { answersFile, RIGHT } from './labelling.js';
import { isDecision, offeredCommands } from './offered.js';
import { cli, scratch } from './processes.js';
import { DATASET, Repository, summarize } from './repository.js';
import { CALLS, CALLS_WITHOUT_VULN, contestedSample, facts, graph, ROSTER, target } from './samples.js';
import { addSubmodule, answering, graphless, moveSubmodule, setExecutable, WRONG } from './shell-analyzer.js';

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
    hard: newSample({ isEasy: false }),
    stray: newSample({ folder: WRONG_FOLDER, isEasy: false }),
  },
  tool: { helper: 'none', engine: 'none', isPluginOn: true, readme: 0 },
  roster: { version: 1, annotators: ['key-1', 'key-2'], retired: [], reviewer: 'security-1', reviewers: [] },
};

export const isValid = (sample) =>
  sample !== undefined && sample.folder !== WRONG_FOLDER && !sample.isWithheld;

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
  remove: ({ samples }) => delete samples.hard,
  acceptRival: (state) => (state.acceptsRival = true),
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

/** Each side runs its own files; an earlier step built head's for both; or only head's checkout has what it needs. */
const BUILDS = ['own', 'prebuilt', 'head-only'];

const KINDS = Object.keys(CHANGES);
const TOOL_KINDS = ['helper', 'submodule', 'toolMode'];
const pullRequest = fc.record({
  also: fc.option(fc.constantFrom(...KINDS), { freq: 2 }),
  name: fc.constantFrom('a', 'b'),
  number: fc.nat(9),
  /** Whether people run what the comment offers. */
  follows: fc.constantFrom(true, true, false),
  isSigned: fc.constantFrom(true, true, false),
  build: fc.constantFrom(...BUILDS),
  isCommitted: fc.boolean(),
});

/** Every kind of change comes up once. A short history has every kind of change to the tool, and some others. */
export function historyOf(isLong) {
  const others = KINDS.filter((kind) => !TOOL_KINDS.includes(kind));
  const count = isLong ? others.length : 2;
  const length = count + TOOL_KINDS.length;
  const kinds = fc
    .shuffledSubarray(others, { minLength: count, maxLength: count })
    .chain((some) => fc.shuffledSubarray([...TOOL_KINDS, ...some], { minLength: length }));
  return fc.noBias(
    fc.record({ kinds, details: fc.array(pullRequest, { minLength: length, maxLength: length }) }),
  );
}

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

function rosterOf({ version, blind, annotators, retired, reviewer, reviewers }) {
  const keys = (...names) => names.map((name) => key(name).line);
  return {
    version,
    blind,
    annotators: [
      { name: 'first', keys: keys(annotators[0]) },
      { name: 'second', keys: keys(annotators[1]), retiredKeys: keys(...retired) },
      { name: reviewer, keys: keys(reviewer), roles: ['security'] },
      ...reviewers.map((name) => ({ name, keys: keys(name), retiredRoles: ['security'] })),
    ],
  };
}

/** `outside` holds the log, the name of the build, and what an earlier step built. */
const script = (outside) => `
read -r BUILD < "${outside}/build"
[ $BUILD != head-only ] || [ -e node_modules ] || exit 1
[ $BUILD != prebuilt ] || cd "${outside}/built"
. "$REACH_SAMPLE_DIR/artifacts/program"
. ./${TOOLS}/helper.sh
. ./engine/rules.sh
[ -x "$REACH_SAMPLE_DIR/artifacts/program" ] || FOUND=false
[ -x plugin ] || PLUGIN_MISSES=a
case $NAME in "$HELPER_MISSES" | "$ENGINE_MISSES" | "$PLUGIN_MISSES") FOUND=false ;; esac
echo $NAME $(grep -rlE 'latticeState|Reachable,|positive' "$REACH_SAMPLE_DIR" "$REACH_REQUEST") >> "${outside}/log"
${answering('$FOUND')}`;

/** Turns a checkout of the state `main` into the state `head`. */
function write(repository, main, head, { engines, isSigned = true } = {}) {
  const { annotators, reviewer } = (main ?? head).roster;
  const sign = (...args) => isSigned && repository.sign(...args);
  if (main?.samples.hard && !head.samples.hard) repository.remove(`${DATASET}/samples/hard`);
  repository.write(ROSTER, rosterOf(head.roster));
  if (main && main.roster.version !== head.roster.version) sign(annotators, '--roster');
  for (const [name, sample] of Object.entries(head.samples)) {
    const before = main?.samples[name];
    const folder = `${DATASET}/${sample.folder}/${name}`;
    if (before && before.folder !== sample.folder)
      repository.move(`${DATASET}/${before.folder}/${name}`, folder);
    if (before?.version !== sample.version) {
      repository.writeAll(folder, filesOf(name, sample));
      sign(name === BUILT_IN ? [...annotators, reviewer] : annotators, folder);
    }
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
  const head = { ...structuredClone(main), dropsKnown: false, acceptsRival: false };
  for (const kind of kinds) CHANGES[kind](head, detail);
  if (JSON.stringify(head.roster) !== JSON.stringify(main.roster)) head.roster.version++;
  return head;
}

/** Runs one of the comment's commands, as each of the people that it is meant for. */
async function runOffered(repository, args, { annotators, reviewer }) {
  if (!['sign', 'label'].includes(args[0])) return void (await repository.cli(...args));
  for (const who of args.includes('security') ? [reviewer] : annotators) {
    const answers = args[0] === 'label' ? ['--answers', answersFile(who, RIGHT)] : [];
    await repository.cli(...args, '--key', key(who).file, ...answers);
  }
}

/** Opens each pull request, notes what each way of checking says, and merges the green ones. */
export async function play({ kinds, details }, { threshold, blind }) {
  const outside = scratch();
  const [cache, log, output] = ['cache', 'log', 'report.json'].map((name) => join(outside, name));
  const thresholds = ['--threshold-f1', threshold, '--threshold-gate-accuracy', threshold];
  const setBuild = (build) => writeFileSync(join(outside, 'build'), `${build}\n`);
  const observe = async (repository, build, ...flags) => {
    setBuild(build);
    rmSync(join(outside, 'built'), { recursive: true, force: true });
    for (const file of build === 'prebuilt' ? [`${TOOLS}/helper.sh`, 'engine/rules.sh', 'plugin'] : [])
      cpSync(repository.path(file), join(outside, 'built', file));
    writeFileSync(log, '');
    await cli(['check', ...flags, ...thresholds, '--output', output], { cwd: repository.root });
    setBuild('own');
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

  const analyzers = [
    { name: 'tool', command: `sh ${TOOLS}/run.sh`, languages: ['go'] },
    { name: 'rival', command: WRONG, languages: ['go'], role: 'compared' },
  ];
  let merged = Repository.create().writeAll('.', {
    [`${TOOLS}/run.sh`]: script(outside),
    [ANALYZERS]: { analyzers },
    '.gitignore': 'node_modules\n',
    'node_modules/library': '',
  });
  const rules = BLIND_SPOTS.map((spot) => `ENGINE_MISSES=${spot}\n`);
  const engines = addSubmodule(merged, 'engine', 'rules.sh', rules);
  let main = { ...FIRST, roster: { ...FIRST.roster, blind } };
  write(merged, undefined, main);
  // While a sample is invalid, accept refuses an audit.
  const stray = `${DATASET}/${WRONG_FOLDER}/stray`;
  setBuild('own');
  await merged.move(stray, 'stray').cli('accept', '--base', 'none', '--reason', 'From the start');
  main.known = knownIn(merged.move('stray', stray));
  merged.commit();
  merged.branch();

  const pulls = [];
  for (const [id, { also, follows, isSigned, isCommitted, build, ...detail }] of details.entries()) {
    const pull = { kinds: [...new Set([kinds[id], also ?? kinds[id]])], main, follows, build, builds: [] };
    const repository = merged.copy();
    const against = (how, ...flags) => observe(repository, how, '--base', 'main', ...flags);
    const inEachBuild = async () => {
      const own = await against('own', '--scope', 'dataset');
      if (!pull.kinds.some((kind) => TOOL_KINDS.includes(kind))) return own;
      for (const how of BUILDS.slice(1))
        pull.builds.push({ how, own, other: await against(how, '--scope', 'dataset') });
      return own;
    };
    pull.head = changed(main, pull.kinds, { ...detail, id });
    write(repository, main, pull.head, { engines, isSigned });
    if (pull.head.acceptsRival)
      await repository.cli(
        'accept',
        '--analyzer',
        'rival',
        '--reason',
        'Only compared',
        '--samples',
        'sample:go:a:001',
      );
    if (isCommitted) repository.commit();
    pull.full = pull.first = await inEachBuild();
    pull.offered = [];
    // One step can uncover the next: a label that is released may not hold, and then needs signatures.
    for (
      let round = 0;
      follows && round < 3 && !pull.full.report.passed && !isDecision(pull.full.report);
      round++
    ) {
      for (const args of offeredCommands(renderMarkdown(pull.full.report, { base: 'main' }, COMMENT_BYTES))) {
        pull.offered.push(args[0]);
        await runOffered(repository, args, main.roster);
      }
      pull.full = await inEachBuild();
    }
    pull.head.known = knownIn(repository);
    for (const [name, sample] of Object.entries(pull.head.samples))
      sample.isWithheld = blind && !follows && !main.samples[name];
    pull.affected = await against('own', '--scope', 'affected');
    pull.cached = await against(build, '--cache-dir', cache);
    if (pull.full.report.passed)
      pull.audit = await observe(repository, build, '--base', 'none', '--cache-dir', cache);
    pulls.push({
      ...pull,
      title: `pull request ${id} (${pull.kinds.join(', ')}; ${build}; ran ${pull.offered.join(', ')})`,
    });
    if (pull.full.report.passed && !pull.full.warnings.includes('audit-will-fail'))
      [merged, main] = [repository.merge(), pull.head];
  }
  return pulls;
}
