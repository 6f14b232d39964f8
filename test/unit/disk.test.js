import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diskSnapshot } from '../../src/snapshot/disk.ts';
import { readFiles } from '../../src/snapshot/snapshot.ts';
import { Repository } from '../support/repository.js';

const KIB = 1024;
const LIMIT = 1024 * KIB;
// Around the sizes at which a file gets its own buffer, ends a run of reads, and is refused.
const size = fc.constantFrom(0, 1, 200 * KIB, 256 * KIB, 256 * KIB + 1, 512 * KIB, LIMIT, LIMIT + 1);

test('each file keeps its own bytes, whatever is read before and after it', async () => {
  const holds = async (sizes) => {
    const folder = new Repository();
    const written = new Map(sizes.map((bytes, index) => [`d/${index}`, Buffer.alloc(bytes, index + 1)]));
    for (const [path, bytes] of written) folder.write(path, bytes);
    const snapshot = diskSnapshot(folder.root, 'd');
    const files = await readFiles(snapshot, snapshot.entries, LIMIT);
    expect(files).toHaveLength(sizes.length);
    for (const { file, content } of files) {
      if (written.get(file).length > LIMIT) expect(content).toMatchObject({ code: 'limit', file });
      else expect(content.equals(written.get(file))).toBe(true);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(size, { minLength: 6, maxLength: 12 }), holds), { numRuns: 15 });
});
