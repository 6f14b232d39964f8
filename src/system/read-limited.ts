import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { tooLarge } from '../model/limits.js';
import type { Problem } from '../model/problem.js';

/** A file's bytes, or the `limit` problem that kept it from being read. */
export type Content = Buffer | Problem;

/** Reads a file, after checking its size. `name` is what a problem calls it. */
export function readLimited(path: string, limit: number, name = path): Content {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > limit) return tooLarge(name, size, limit);
    // readFileSync would ask for the size a second time. It is still needed for pipes, which have none.
    const bytes = Buffer.allocUnsafe(size);
    return size > 0 && readSync(descriptor, bytes, 0, size, 0) === size ? bytes : readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
