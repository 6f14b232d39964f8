import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectReader } from '../../src/git/objects.ts';
import { environment } from '../support/processes.js';
import { Repository } from '../support/repository.js';

test('blobs arrive whole and in order wherever git breaks its output, and one past its limit gives its size', async () => {
  const repository = Repository.create();
  // Each looks like git's own headers, and some end just around a pipe's buffer.
  const blobs = [0, 1, 47, 300, 4040, 4041, 4042, 65_480, 70_000].map((size) => {
    const content = `${'a'.repeat(40)} blob 3\n`.repeat(size / 40 + 1).slice(0, size);
    return { content, id: repository.write('blob', content).git('hash-object', '-w', 'blob') };
  });
  const usual = fc.record({ blob: fc.constantFrom(...blobs), spare: fc.constantFrom(0, 1000) });
  const tooLarge = fc.record({ blob: fc.constantFrom(...blobs), spare: fc.constant(-1) });
  const item = fc.oneof({ arbitrary: usual, weight: 50 }, { arbitrary: tooLarge, weight: 1 });
  const holds = async (items) => {
    const wanted = items.map(({ blob, spare }) => ({ id: blob.id, limit: blob.content.length + spare }));
    const readObject = objectReader({ root: repository.root, env: environment() });
    const arrived = await Promise.all(wanted.map(({ id, limit }) => readObject(id, limit)));
    const read = arrived.map((each) => (typeof each === 'number' ? each : each.toString()));
    expect(read).toEqual(items.map(({ blob: { content }, spare }) => (spare < 0 ? content.length : content)));
  };
  await fc.assert(fc.asyncProperty(fc.array(item, { maxLength: 250, size: 'max' }), holds), { numRuns: 30 });
});
