import { expect, test } from 'vitest';
import { holdsLabels, inputKeyOf, isExecutable, requestOf } from '../../src/dataset/input.ts';
import { Repository } from '../support/repository.js';
import { sample } from '../support/samples.js';
import { setExecutable } from '../support/shell-analyzer.js';

const { 'manifest.json': manifest, 'ground-truth.json': truth } = sample('a');

test.each([
  ['ground-truth.json.gz', 'compressed', true],
  ['Manifest.json~', '', true],
  ['signatures.old/annotator-1.json', '', true],
  ['labels', truth, true],
  ['about', manifest, true],
  ['artifacts/copy.json', truth, true],
  ['artifacts/manifest.json', { name: 'An extension' }, false],
  ['artifacts/other-sample.json', sample('b')['ground-truth.json'], false],
  ['artifacts/id.txt', manifest.sampleId, false],
  ['notes.json', { reasoning: '', sampleId: '' }, false],
  ['notes/signatures.md', { symbolId: '', category: '' }, false],
])('%s holds labels: $2', (name, content, expected) => {
  expect(holdsLabels(name, Buffer.from(JSON.stringify(content)), manifest.sampleId)).toBe(expected);
});

test('the request has the questions, and nothing else', () => {
  const vulnerability = {
    vulnId: 'VULN-1',
    aliases: ['GO-1'],
    purl: 'pkg:golang/x@1',
    affectedSymbol: 'vuln',
  };
  const withNote = { ...manifest, vulnerabilities: [{ ...vulnerability, note: 'Reachable' }] };
  expect(requestOf(withNote, truth)).toEqual({
    sampleId: 'sample:go:a:001',
    entryPoints: [{ symbolId: 'sym:go:main', phase: 'runtime' }],
    targets: [{ symbolId: 'sym:go:vuln' }, { symbolId: 'sym:go:dead' }],
    gates: ['sym:go:vuln', 'sym:go:dead'].map((targetSymbol) => ({
      vulnId: 'VULN-1',
      targetSymbol,
      requestedStatus: 'not_affected',
    })),
    vulnerabilities: [vulnerability],
  });
  expect(requestOf(manifest, { ...truth, expectedGateDecisions: undefined }).gates).toEqual([]);
});

test.skipIf(process.platform === 'win32').each([true, false])(
  'git and the disk agree that a file is executable: %s',
  (expected) => {
    const { root } = setExecutable(new Repository().write('app', ''), 'app', expected);
    const entries = [
      { path: 'app', kind: 'file' },
      { path: 'app', id: 'blob', kind: expected ? 'executable' : 'file' },
    ];
    expect(entries.map((entry) => isExecutable({ entry }, root))).toEqual([expected, expected]);
  },
);

test('the key does not depend on the order in which files were read', () => {
  const inputs = ['a', 'b'].map((name) => ({ name, digest: name, entry: { id: name, kind: 'file' } }));
  const keyOf = (files) => inputKeyOf({ labelled: { request: {}, manifest }, inputs: files, root: '' });
  expect(keyOf(inputs.toReversed())).toBe(keyOf(inputs));
  expect(keyOf(inputs.slice(1))).not.toBe(keyOf(inputs));
});
