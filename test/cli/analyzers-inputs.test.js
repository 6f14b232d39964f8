// What an analyzer receives, and what its cached answers depend on.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cli, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { CALLS, facts, folderOf, gate, graph, target } from '../support/samples.js';
import {
  analyzedBy,
  analyzersFile,
  graphless,
  RIGHT,
  setExecutable,
  WRONG,
} from '../support/shell-analyzer.js';

const dataset = (entry, files) =>
  Repository.create().writeAll('.', analyzersFile(entry)).writeAll(folderOf('a'), graphless('a', files));

/** Each file that the tool gets for a sample, by its name. */
async function received(files, entry = {}) {
  const seen = join(scratch(), 'seen');
  const command = `cp -R "$REACH_SAMPLE_DIR" "${seen}"; cp "$REACH_REQUEST" "${seen}/request"; ${RIGHT}`;
  const { report } = await dataset({ command, ...entry }, files).bench();
  expect(existsSync(seen), JSON.stringify(report.problems)).toBe(true);
  const paths = readdirSync(seen, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => join(item.parentPath, item.name));
  return Object.fromEntries(paths.map((path) => [relative(seen, path), readFileSync(path, 'latin1')]));
}

const STATES = { SR: undefined, SU: undefined, CR: 'ran', CU: 0 };
const DECISIONS = { SR: 'block', CR: 'block', SU: 'warn', CU: 'allow' };
const COPIES = {
  'artifacts/lcov.info': (hits) => `TN:\nSF:main.go\nFN:1,vuln\nFNDA:${hits},vuln\nend_of_record\n`,
  'artifacts/v8/coverage-1.json': (hits) => JSON.stringify({ result: [{ scriptId: '1', count: hits }] }),
  'artifacts/cover.out': (hits) => `mode: count\nmain.go:1.1,2.2 1 ${hits}\n`,
  'artifacts/covcounters.1': (hits) => Buffer.from([0, 99, 119, 109, 1, 0, 0, 0, hits]),
  'artifacts/jacoco.exec': (hits) => Buffer.from([1, 0xc0, 0xc0, 0x10, 7, hits]),
  'artifacts/report.xml': (hits) =>
    `<?xml version="1.0"?><report><counter type="METHOD" covered="${hits}"/></report>`,
  'artifacts/trace.txt': (hits) => Buffer.from(`\ufeff${facts({ vuln: hits })}`, 'utf16le'),
  'runtime-facts.ndjson.gz': (hits) => `packed ${hits}`,
  'richgraph-v1.json': (hits) => {
    const plain = graph(CALLS);
    return JSON.stringify({ ...plain, nodes: plain.nodes.map((node) => ({ ...node, hitCount: hits })) });
  },
};

const variants = fc.record({
  states: fc.tuple(...[0, 1].map(() => fc.constantFrom(...Object.keys(STATES)))),
  hits: fc.integer({ min: 1, max: 99 }),
  copies: fc.subarray(Object.keys(COPIES)),
  runs: fc.option(fc.array(fc.constantFrom('./app', './app evil.yml'), { minLength: 1 }), { nil: undefined }),
  minor: fc.nat(5),
  subcategory: fc.boolean(),
});

/** One program and its questions, with other labels, facts and runs each time. */
function sampleOf({ states, hits, copies, runs, minor, subcategory }) {
  const labels = Object.entries({ vuln: states[0], dead: states[1] });
  const observed = labels.filter(([, state]) => STATES[state] !== undefined);
  const isPositive = states.some((state) => DECISIONS[state] === 'block');
  const files = {
    'artifacts/banner.py': `${'# '.repeat(60)}\n`,
    'artifacts/main.go': 'package main // Reads "hitCount": and SF: lines.',
    ...Object.fromEntries(copies.map((name) => [name, COPIES[name](hits)])),
  };
  if (observed.length > 0)
    files['runtime-facts.ndjson'] = facts(
      Object.fromEntries(observed.map(([name, state]) => [name, STATES[state] && hits])),
    );
  const hashOf = (content) => `sha256:${createHash('sha256').update(content).digest('hex')}`;
  return {
    ...files,
    manifest: {
      version: `1.${minor}.0`,
      category: isPositive ? 'positive' : 'negative',
      subcategory: subcategory ? (isPositive ? 'transitive' : 'dead-code') : undefined,
      description: `It is ${states[0]}.`,
      program: runs && { runs },
      artifacts: Object.entries(files).map(([path, content]) => ({ path, hash: hashOf(content) })),
    },
    truth: {
      targets: labels.map(([name, state]) => target(name, state)),
      expectedGateDecisions: labels.map(([name, state]) => gate(name, DECISIONS[state])),
    },
  };
}

describe.skipIf(process.platform === 'win32')('an analyzer', () => {
  const everything = {
    states: ['CR', 'CU'],
    hits: 3,
    copies: Object.keys(COPIES),
    runs: ['./app evil.yml'],
    minor: 1,
  };

  test('law 3: gets the same bytes whatever the labels, the facts and the runs', async () => {
    const plain = await received(sampleOf({ states: ['SR', 'SU'], copies: [], minor: 0 }));
    expect(Object.keys(plain).sort()).toEqual([
      'artifacts/banner.py',
      'artifacts/main.go',
      'manifest.json',
      'request',
    ]);
    const isTheSame = async (variant) => void expect(await received(sampleOf(variant))).toEqual(plain);
    await fc.assert(fc.asyncProperty(variants, isTheSame), {
      seed: Number(process.env.LAW_SEED ?? 3),
      numRuns: Number(process.env.LAW_HISTORIES ?? 8),
      examples: [[everything]],
      endOnFailure: true,
    });
  });

  test('gets the facts and their copies if its entry asks, but never the runs', async () => {
    const files = await received(sampleOf(everything), { runtimeFacts: true });
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(['runtime-facts.ndjson', ...everything.copies]),
    );
    expect(JSON.stringify(files)).not.toContain('evil.yml');
  });

  test('gets a committed graph that has no hits', async () => {
    const withRoots = graph(CALLS, { roots: [{ id: 'sym:go:main', phase: 'runtime' }] });
    expect(Object.keys(await received({ 'richgraph-v1.json': withRoots }))).toContain('richgraph-v1.json');
  });

  test('that ran before a function did is not taken from the cache to have reached it', async () => {
    const command = `printf 'main vuln\\ndead vuln\\nhidden dead\\n' > "$REACH_OUTPUT"`;
    const truth = { targets: [target('vuln', 'CR'), target('dead', 'SU')] };
    const repository = dataset({ format: 'digraph', command }, { truth });
    const cache = scratch();
    const countsWith = async (hits) => {
      repository.write(`${folderOf('a')}/runtime-facts.ndjson`, facts(hits));
      return (await repository.bench('--cache-dir', cache)).report.metrics.head.witnessRecall;
    };
    expect([await countsWith({ vuln: 1 }), await countsWith({ vuln: 1, hidden: 1 })]).toEqual([1, 0.5]);
  });

  test("keeps WALA's root for class initializers beside the listed entry point", async () => {
    const root = (name) =>
      `"Node: synthetic < Primordial, Lcom/ibm/wala/FakeRootClass, ${name}()V > Context: Everywhere"`;
    const method = (name) => `"Node: < Application, LApp, ${name}()V > Context: Everywhere"`;
    const calls = [
      [root('fakeRootMethod'), root('fakeWorldClinit')],
      [root('fakeRootMethod'), method('main')],
      [root('fakeRootMethod'), method('unlisted')],
      [root('fakeWorldClinit'), method('<clinit>')],
      [method('<clinit>'), method('vuln')],
      [method('unlisted'), method('dead')],
    ];
    const id = (name) => `sym:java:App.${name}()V`;
    const { report } = await dataset(
      { format: 'dot', command: 'cp wala.dot "$REACH_OUTPUT"' },
      {
        manifest: { language: 'java' },
        truth: {
          entryPoints: [{ symbolId: id('main'), phase: 'runtime' }],
          targets: [target(id('vuln'), 'SR'), target(id('dead'), 'SU')],
          expectedGateDecisions: [],
        },
      },
    )
      .write('wala.dot', `digraph G {\n${calls.map((call) => call.join(' -> ')).join('\n')}\n}\n`)
      .bench();
    expect(report.samples[0].targets.map(({ actual }) => actual.latticeState)).toEqual(['SR', 'SU']);
  });
});

describe.skipIf(process.platform === 'win32')('a cached answer', () => {
  const f1 = async (repository, cache) =>
    (await repository.bench('--cache-dir', cache)).report.metrics.head.f1;

  test.each([
    ['sh dist/tool', 'dist/tool'],
    ['cat "$REACH_ROOT"/dist/* | sh', 'dist/parts'],
  ])('is not used once an ignored file of `%s` is rebuilt', async (command, file) => {
    const [cache, log] = [scratch(), join(scratch(), 'starts')];
    const repository = analyzedBy({ command: `echo >> ${log}; ${command}` }, { '.gitignore': 'dist\n' });
    const scores = [];
    for (const build of [RIGHT, RIGHT, WRONG]) scores.push(await f1(repository.write(file, build), cache));
    expect([scores, readFileSync(log, 'utf8').length]).toEqual([[1, 1, 0], 2]);
  });

  test('is used whatever a setup has left in ignored files', async () => {
    const [cache, log] = [scratch(), join(scratch(), 'setups')];
    const entry = { setup: `echo >> ${log}; mkdir -p dist; cp source dist/tool`, command: 'sh dist/tool' };
    const repository = analyzedBy(entry, { '.gitignore': 'dist\n', source: RIGHT });
    const scores = [await f1(repository, cache), await f1(repository.write('dist/tool', WRONG), cache)];
    expect([scores, readFileSync(log, 'utf8').length]).toEqual([[1, 1], 1]);
  });

  test('is not used once the program on the PATH is rebuilt', async () => {
    const [cache, bin] = [scratch(), new Repository()];
    const repository = analyzedBy({ command: 'cd . && my-tool' });
    const env = { PATH: bin.root + delimiter + process.env.PATH };
    const statuses = [];
    for (const build of [RIGHT, WRONG]) {
      setExecutable(bin.write('my-tool', `#!/bin/sh\n${build}`), 'my-tool', true);
      statuses.push((await cli(['bench', '--cache-dir', cache], { cwd: repository.root, env })).status);
    }
    expect(statuses).toEqual([0, 1]);
  });

  test('is not used once the version, which runs after the setup, prints something else', async () => {
    const [cache, tools] = [scratch(), scratch()];
    const repository = analyzedBy({
      setup: `cp ${tools}/release ${tools}/installed`,
      version: `cksum < ${tools}/installed; seq 30`,
      command: `sh ${tools}/installed`,
    });
    const scores = [];
    for (const release of [RIGHT, WRONG]) {
      writeFileSync(join(tools, 'release'), release);
      scores.push(await f1(repository, cache));
    }
    expect(scores).toEqual([1, 0]);
  });

  test("that base's checkout got from head's build does not answer after a revert", async () => {
    const [cache, built] = [scratch(), join(scratch(), 'built')];
    const repository = analyzedBy({ command: `sh ${built}` }, { source: WRONG });
    const build = (source) => (writeFileSync(built, source), repository.write('source', source));
    await build(RIGHT).check('--cache-dir', cache);
    expect(await f1(build(WRONG), cache)).toBe(0);
  });
});

describe.skipIf(process.platform === 'win32')('a version command', () => {
  test("runs in each side's checkout, and a file that it names is the analyzer's", async () => {
    const log = join(scratch(), 'versions');
    const entry = { command: RIGHT, paths: ['.gitignore'], version: `cat VERSION | tee -a ${log}` };
    const repository = analyzedBy(entry, { VERSION: '1.0\n', '.gitignore': '' });
    expect((await repository.write('README.md', 'Words').check()).report.run).toBe('unrelated');
    rmSync(log, { force: true });
    expect((await repository.write('VERSION', '2.0\n').check()).status).toBe(0);
    expect(readFileSync(log, 'utf8')).toBe('1.0\n2.0\n');
  });

  test('that fails is one error for all samples', async () => {
    const samples = { a: graphless('a'), b: graphless('b') };
    const { report } = await analyzedBy(
      { command: RIGHT, version: 'echo gone; exit 3' },
      {},
      samples,
    ).bench();
    expect(report.problems).toMatchObject([
      {
        code: 'analyzer',
        message: expect.stringMatching(/version.*code 3, so 2 samples have no answer.\ngone$/),
      },
    ]);
  });
});
