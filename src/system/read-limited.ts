import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { tooLarge } from '../model/limits.js';
import type { Problem } from '../model/problem.js';

/** A file's bytes, or the `limit` problem that kept it from being read. */
export type Content = Buffer | Problem;

const SLAB_BYTES = 1024 * 1024;

let slab = Buffer.alloc(0);
let used = 0;

/** Node's own pool ends at 4 KiB, and a buffer of its own costs a small graph more than reading it does. */
function allocate(size: number): Buffer {
  if (size > SLAB_BYTES / 4) return Buffer.allocUnsafe(size);
  if (used + size > slab.length) [slab, used] = [Buffer.allocUnsafe(SLAB_BYTES), 0];
  return slab.subarray(used, (used += size));
}

/** Reads a file, after checking its size. `name` is what a problem calls it. */
export function readLimited(path: string, limit: number, name = path): Content {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > limit) return tooLarge(name, size, limit);
    // readFileSync would ask for the size a second time. It is still needed for pipes, which have none.
    const bytes = allocate(size);
    return size > 0 && readSync(descriptor, bytes, 0, size, 0) === size ? bytes : readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
