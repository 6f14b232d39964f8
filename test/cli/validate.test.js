import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { DATASET, Repository } from '../support/repository.js';
import { CALLS, facts, folderOf, gate, graph, sample, sym, target } from '../support/samples.js';

const [MANIFEST, TRUTH, GRAPH, FACTS] = [
  'manifest.json',
  'ground-truth.json',
  'richgraph-v1.json',
  'runtime-facts.ndjson',
];
const ABC = 'sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
const pretty = (value) => `${JSON.stringify(value, null, 2)}\n`;

const text = (file, edit) => (files) => ({ [file]: edit(pretty(files[file])) });
const swap = (file, from, to) => text(file, (content) => content.replace(from, to));
const truth = (more) => (files) => ({ [TRUTH]: { ...files[TRUTH], ...more } });
const manifest = (more) => (files) => ({ [MANIFEST]: { ...files[MANIFEST], ...more } });
const label = (state, more) =>
  truth({ targets: [target('vuln', state, more), target('dead', 'SU'), target('helper', 'SR')] });
const artifact =
  (path, hash = ABC) =>
  (files) => ({ ...manifest({ artifacts: [{ path, hash }] })(files), 'artifacts/abc': 'abc' });
const path = (...names) => names.map(sym);

// A name, the change, then the one problem expected: code, file, text on its line, text in its cause or fix.
const FAULTS = [
  ['comment', swap(TRUTH, '"targets"', '// why\n"targets"'), 'json-syntax', TRUTH, '// why', 'no comments'],
  [
    'trailing comma',
    swap(MANIFEST, '"VULN-1"', '"VULN-1",'),
    'json-syntax',
    MANIFEST,
    'VULN-1',
    'trailing comma',
  ],
  [
    'missing comma',
    swap(MANIFEST, '"go",', '"go"'),
    'json-syntax',
    MANIFEST,
    '"category"',
    'comma is missing',
  ],
  [
    'merge marker',
    swap(GRAPH, '  "edges"', '<<<<<<< HEAD\n  "edges"'),
    'json-syntax',
    GRAPH,
    '<<<',
    'merge conflict',
  ],
  [
    'UTF-16',
    text(TRUTH, (content) => Buffer.from(`\ufeff${content}`, 'utf16le')),
    'json-syntax',
    TRUTH,
    '',
    'UTF-16',
  ],
  [
    'UTF-16 without a mark',
    text(TRUTH, (content) => Buffer.from(content, 'utf16le')),
    'json-syntax',
    TRUTH,
    '',
    'UTF-16',
  ],
  ['empty file', () => ({ [GRAPH]: '' }), 'json-syntax', GRAPH, '', 'empty'],
  ['single quotes', swap(MANIFEST, '"go"', "'go'"), 'json-syntax', MANIFEST, "'go'", 'double quotes'],
  ['lone backslash', swap(MANIFEST, 'A test', 'C:\\dir'), 'json-syntax', MANIFEST, 'C:', 'backslash'],
  [
    'bad fact line',
    () => ({ [FACTS]: `${facts({ main: 1 })}\n{"symbolId": oops}\n` }),
    'json-syntax',
    FACTS,
    'oops',
    'oops',
  ],
  [
    'duplicate key',
    swap(TRUTH, '"reachable": true,', '"reachable": false,\n"reach\\u0061ble": true,'),
    'duplicate-key',
    TRUTH,
    'u0061',
    'already set on line 10',
  ],
  ['facts as a list', () => ({ [FACTS]: [{ hitCount: 1 }] }), 'json-syntax', FACTS, '[', 'one to a line'],
  ['enum case', swap(TRUTH, '"SR"', '"sr"'), 'schema', TRUTH, '"sr"', 'letter case. Write "SR"'],
  ['phase case', swap(TRUTH, '"runtime"', '"Test"'), 'schema', TRUTH, '"Test"', 'lower case'],
  ['quoted number', swap(TRUTH, '0.85', '"0.85"'), 'schema', TRUTH, '"0.85"', 'number in quotes'],
  ['out of range', swap(TRUTH, '0.85', '85'), 'schema', TRUTH, ': 85', '<= 1'],
  ['blank reasoning', swap(TRUTH, 'By the code.', ' '), 'schema', TRUTH, '" "', 'your reasons'],
  ['null outside U', label('SR', { reachable: null }), 'schema', TRUTH, '"SR"', 'reachable may be null'],
  [
    'date without a zone',
    manifest({ createdAt: '31/01/2026' }),
    'schema',
    MANIFEST,
    'createdAt',
    'with its zone',
  ],
  ['negative hits', () => ({ [FACTS]: facts({ main: 1, vuln: -1 }) }), 'schema', FACTS, '-1', '>= 0'],
  ['top-level list', () => ({ [MANIFEST]: [] }), 'schema', MANIFEST, '[]', 'must be an object'],
  ['no ground truth', () => ({ [TRUTH]: undefined }), 'file-missing', TRUTH, '', 'has no'],
  [
    'misnamed graph',
    (files) => ({ [GRAPH]: undefined, 'richgraph.json': files[GRAPH] }),
    'file-missing',
    GRAPH,
    '',
    'misnamed as "richgraph.json"',
  ],
  ['two ids', truth({ sampleId: 'other' }), 'sample-id-mismatch', TRUTH, '"other"', 'in the manifest'],
  [
    'nested',
    (files) => ({ 'inner/manifest.json': files[MANIFEST] }),
    'nested-sample',
    'inner/manifest.json',
    '',
    'inside',
  ],
  [
    'target twice',
    truth({ targets: [target('vuln', 'SR'), target('dead', 'SU'), target('dead', 'RU')] }),
    'duplicate-target',
    TRUTH,
    'sym:go:dead',
    'twice',
  ],
  [
    'gate test twice',
    truth({ expectedGateDecisions: [gate('vuln', 'block'), gate('vuln', 'warn')] }),
    'duplicate-target',
    TRUTH,
    'vulnId',
    'twice',
  ],
  [
    'gate without target',
    truth({ expectedGateDecisions: [gate('vunl', 'block')] }),
    'unknown-symbol',
    TRUTH,
    'vunl',
    'Did you mean "sym:go:vuln"?',
  ],
  [
    'unlisted vulnerability',
    truth({ expectedGateDecisions: [gate('vuln', 'block', { vulnId: 'VULN-2' })] }),
    'unknown-symbol',
    TRUTH,
    'VULN-2',
    'Did you mean "VULN-1"?',
  ],
  [
    'absent entry point',
    truth({ entryPoints: [{ symbolId: sym('Main') }] }),
    'unknown-symbol',
    TRUTH,
    'Main',
    'Did you mean "sym:go:main"?',
  ],
  [
    'absent SR target',
    () => ({ [GRAPH]: graph(['main', 'dead'], { omitsUnreachable: true }) }),
    'unknown-symbol',
    TRUTH,
    'sym:go:vuln',
    'labelled SR',
  ],
  [
    'absent SU target',
    () => ({ [GRAPH]: graph(['main>vuln']) }),
    'unknown-symbol',
    TRUTH,
    'sym:go:dead',
    'omitsUnreachable',
  ],
  [
    'dangling edge',
    swap(GRAPH, '"to": "sym:go:vuln"', '"to": "gone"'),
    'dangling-edge',
    GRAPH,
    'gone',
    'no node',
  ],
  [
    'dangling root',
    () => ({ [GRAPH]: graph(CALLS, { roots: [{ id: 'gone' }] }) }),
    'dangling-edge',
    GRAPH,
    'gone',
    'no node',
  ],
  [
    'repeated node',
    swap(GRAPH, '"nodes": [', '"nodes": [{"id": "sym:go:dead"},'),
    'dangling-edge',
    GRAPH,
    '  "id": "sym:go:dead"',
    'repeated',
  ],
  [
    'state against reachable',
    label('SU', { reachable: true, bucket: 'direct' }),
    'label-inconsistent',
    TRUTH,
    '"reachable": true',
    'state SU means',
  ],
  [
    'reachable against bucket',
    label('SR', { bucket: 'unreachable' }),
    'label-inconsistent',
    TRUTH,
    '"unreachable"',
    'bucket',
  ],
  [
    'length against path',
    label('SR', { pathLength: 2, path: path('main', 'helper', 'vuln') }),
    'label-inconsistent',
    TRUTH,
    'pathLength',
    '3 nodes',
  ],
  [
    'path from elsewhere',
    label('SR', { path: path('helper', 'vuln') }),
    'label-inconsistent',
    TRUTH,
    '"path"',
    'no entry point',
  ],
  [
    'path to elsewhere',
    label('SR', { path: path('main', 'helper') }),
    'label-inconsistent',
    TRUTH,
    '"path"',
    'not at its target',
  ],
  [
    'blocked without block',
    truth({ expectedGateDecisions: [gate('dead', 'warn', { expectedBlockedBy: 'LatticeState' })] }),
    'label-inconsistent',
    TRUTH,
    'BlockedBy',
    'expected decision',
  ],
  [
    'positive without reachable',
    truth({ targets: [target('dead', 'SU')], expectedGateDecisions: [] }),
    'category-mismatch',
    MANIFEST,
    'category',
    'no target',
  ],
  [
    'negative with reachable',
    manifest({ category: 'negative' }),
    'category-mismatch',
    MANIFEST,
    'category',
    'is labelled reachable',
  ],
  ['wrong hash', artifact('artifacts/abc', 'sha256:00'), 'artifact-hash', MANIFEST, '"hash"', ABC],
  ['absent artifact', artifact('artifacts/abd'), 'artifact-hash', MANIFEST, '"path"', 'Did you mean'],
  ['path upwards', artifact('artifacts\\..\\..\\x'), 'unsafe-path', MANIFEST, '"path"', 'leaves the sample'],
  ['absolute path', artifact('/etc/hostname'), 'unsafe-path', MANIFEST, '"path"', 'leaves the sample'],
  [
    'unknown key',
    swap(TRUTH, 'expectedGateDecisions', 'expectedGateDecision'),
    'unknown-key',
    TRUTH,
    'expectedGateDecision',
    'Did you mean "expectedGateDecisions"?',
  ],
  [
    'absent hop',
    label('SR', { path: path('main', 'vuln') }),
    'label-suspect',
    TRUTH,
    '  "sym:go:vuln"',
    'no call from',
  ],
  [
    'path between targets',
    () => ({ [GRAPH]: graph([...CALLS, 'vuln>dead']) }),
    'label-suspect',
    TRUTH,
    '"reachable": false',
    'has a path to it',
  ],
  [
    'no entry point',
    truth({ entryPoints: [] }),
    'no-entry-point',
    TRUTH,
    'entryPoints',
    'nothing in the graph',
  ],
];
const WARNINGS = ['unknown-key', 'label-suspect', 'no-entry-point'];

describe('one run reports every problem, with file, line, cause and fix', () => {
  let repository, report;
  beforeAll(async () => {
    repository = new Repository();
    for (const [name, change] of FAULTS)
      repository.writeAll(folderOf(name), { ...sample(name), ...change(sample(name)) });
    ({ report } = await repository.bench());
  });

  test.each(FAULTS)('%s', (name, _, code, file, onLine, words) => {
    const found = report.problems.filter(
      (each) =>
        each.file?.startsWith(`${folderOf(name)}/`) && !/^(target|gate)-mismatch|false-allow/.test(each.code),
    );
    expect(found).toMatchObject([
      { code, file: `${folderOf(name)}/${file}`, severity: WARNINGS.includes(code) ? 'warning' : 'error' },
    ]);
    const [{ line, message, fix }] = found;
    expect(`${message} ${fix}`).toContain(words);
    expect(fix).not.toBe('');
    if (onLine) expect(repository.text(found[0].file).split('\n')[line - 1]).toContain(onLine);
    else expect(line).toBe(1);
  });
});

test('a schema error hides no other problem of the same file', async () => {
  const targets = [target('vuln', 'SR', { confidence: 'high' }), target('dead', 'SU', { bucket: 'direct' })];
  const files = sample('a', {
    manifest: { version: 1 },
    truth: { targets, expectedGateDecisions: [gate('vuln', 'block'), gate('gone', 'warn')] },
  });
  const { report } = await new Repository().writeAll(folderOf('a'), files).bench();
  expect(report.problems.map(({ code }) => code)).toEqual([
    'schema',
    'schema',
    'unknown-symbol',
    'label-inconsistent',
  ]);
});

test("a folder that sorts before its parent's markers is nested all the same, and a neighbour is not", async () => {
  const repository = Repository.create()
    .writeAll(folderOf('a'), sample('a'))
    .writeAll(`${folderOf('a')}/a`, sample('inner'));
  repository.writeAll(folderOf('a-b'), sample('a-b')).write(`${folderOf('a')}.md`, 'Notes');
  for (const { report } of [await repository.bench(), await repository.reported('check', '--base', 'none')]) {
    expect(report.samples.map(({ path }) => path)).toEqual([folderOf('a'), folderOf('a-b')]);
    expect(report.problems.filter(({ code }) => code === 'nested-sample')).toHaveLength(1);
  }
});

test('a data file that is listed as an artifact is held to its hash by every command alike', async () => {
  const pinned = (name, file, hash) => {
    const files = { ...sample(name), [FACTS]: facts({ helper: 0 }) };
    const content = file === FACTS ? files[file] : pretty(files[file]);
    const right = `sha256:${createHash('sha256').update(content).digest('hex')}`;
    return {
      ...files,
      [file]: content,
      ...manifest({ artifacts: [{ path: file, hash: hash ?? right }] })(files),
    };
  };
  const repository = Repository.create().writeAll(folderOf('wrong'), pinned('wrong', GRAPH, ABC));
  for (const [name, file] of Object.entries({ graph: GRAPH, truth: TRUTH, facts: FACTS }))
    repository.writeAll(folderOf(name), pinned(name, file));
  for (const { report } of [await repository.bench(), await repository.reported('check', '--base', 'none')]) {
    expect(report.problems.filter(({ code }) => code === 'artifact-hash')).toMatchObject([
      { file: `${folderOf('wrong')}/${MANIFEST}`, message: expect.stringContaining('the listed hash') },
    ]);
  }
  expect((await repository.cli('validate')).stdout).toContain('4 samples: 1 error');
});

test('two folders with one id, and a category against its corpus folder', async () => {
  const repository = new Repository()
    .writeAll(folderOf('a'), sample('a'))
    .writeAll(folderOf('copy'), sample('a'));
  const { report } = await repository.writeAll(`${DATASET}/corpus/negative/b`, sample('b')).bench();
  expect(report.problems.map(({ code, line }) => [code, line])).toEqual([
    ['duplicate-sample-id', 2],
    ['duplicate-sample-id', 2],
    ['category-mismatch', 6],
  ]);
  expect(await repository.cli('validate', folderOf('a'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1 sample: 1 error'),
  });
});

describe('files as people save them give the same report, byte for byte', () => {
  const reversed = (value) => {
    if (Array.isArray(value)) return value.map(reversed);
    return value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, each]) => [key, reversed(each)]),
        )
      : value;
  };
  const clean = () =>
    sample('é', {
      manifest: { artifacts: [{ path: 'artifacts/café/abc', hash: ABC }] },
      truth: {
        targets: [target('vuln', 'CR'), target('dead', 'CU')],
        expectedGateDecisions: [gate('vuln', 'block')],
      },
      [FACTS]: facts({ vuln: 2, dead: 0 }),
      'artifacts/café/abc': 'abc',
      'artifacts/manifest.json': 'Not a sample.',
    });
  const everyDataFile = (edit) => (files) =>
    Object.fromEntries(
      [MANIFEST, TRUTH, GRAPH, FACTS].map((file) => [
        file,
        edit(file === FACTS ? files[file] : pretty(files[file])),
      ]),
    );
  const reportOf = (change) =>
    new Repository().writeAll(folderOf('a'), { ...clean(), ...change(clean()) }).bench();
  let expected;
  beforeAll(async () => {
    expected = await reportOf(() => ({}));
    expect([expected.report.problems, expected.report.metrics.head.stateAccuracy]).toEqual([[], 1]);
  });

  test.each([
    ['a byte order mark', everyDataFile((content) => `\ufeff${content}`)],
    ['CRLF', everyDataFile((content) => content.replaceAll('\n', '\r\n'))],
    ['tabs', everyDataFile((content) => content.replaceAll('  ', '\t'))],
    [
      'blank lines and no last line end',
      everyDataFile((content) => `\n${content.replaceAll('\n', '\n \n').trim()}`),
    ],
    [
      'another key order',
      (files) => reversed({ [MANIFEST]: files[MANIFEST], [TRUTH]: files[TRUTH], [GRAPH]: files[GRAPH] }),
    ],
    ['a time zone', manifest({ createdAt: '2026-01-31T15:00:00.123+05:30' })],
    [
      'Windows separators and an upper-case hash',
      artifact('.\\artifacts\\café\\abc', `sha256:${ABC.slice(7).toUpperCase()}`),
    ],
    ['a decomposed accent', artifact('artifacts/café/abc'.normalize('NFD'))],
    [
      'a $schema key',
      (files) => ({ ...manifest({ $schema: 'x' })(files), ...truth({ $schema: 'y' })(files) }),
    ],
    ['hits spread over lines', () => ({ [FACTS]: facts({ vuln: 2, dead: 0 }) + facts({ vuln: 0 }) })],
    [
      'a Git LFS pointer',
      () => ({ 'artifacts/café/abc': `version https://git-lfs.github.com/spec/v1\noid ${ABC}\nsize 3\n` }),
    ],
  ])('%s', async (_, change) => {
    expect((await reportOf(change)).text).toBe(expected.text);
  });
});

describe.skipIf(process.platform === 'win32').each([
  ['on the disk', (repository) => repository.bench()],
  ['in git', (repository) => repository.reported('check', '--base', 'none')],
])('unsafe paths %s', (_, run) => {
  const unsafe = async (repository) =>
    (await run(repository)).report.problems
      .filter(({ code }) => code === 'unsafe-path')
      .map(({ file }) => file);

  test('links and submodules in the dataset', async () => {
    const repository = Repository.create().writeAll(folderOf('a'), sample('a'));
    symlinkSync('manifest.json', repository.path(`${folderOf('a')}/link`));
    symlinkSync('a', repository.path(folderOf('b')));
    repository.git('init', '-q', folderOf('c'));
    expect(await unsafe(repository.write(`${folderOf('c')}/file`, 'x'))).toEqual([
      `${folderOf('a')}/link`,
      folderOf('b'),
      folderOf('c'),
    ]);
  });

  test('a link above the dataset', async () => {
    const repository = Repository.create().writeAll('real/reachability/a', sample('a'));
    symlinkSync('real', repository.path('datasets'));
    expect(await unsafe(repository)).toEqual(['datasets']);
  });
});

test('validate takes a sample, a file in one or a folder above, inside a dataset or not', async () => {
  const repository = Repository.create()
    .writeAll('loose/good', sample('a'))
    .writeAll('loose/bad', sample('b', { manifest: { version: 'one' } }));
  const statusOf = async (...paths) => (await repository.cli('validate', ...paths)).status;
  const paths = ['loose/good', 'loose/good/manifest.json', 'loose/bad', 'loose', 'nowhere'];
  expect(await Promise.all(paths.map((each) => statusOf(each)))).toEqual([0, 0, 1, 1, 2]);
  expect(await statusOf()).toBe(1);
  expect(
    (await new Repository().writeAll('.', sample('a')).cli('validate', 'manifest.json')).stdout,
  ).toContain('1 sample: 0 errors');
});
