import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { tooLarge } from '../model/limits.js';
import type { Problem } from '../model/problem.js';

/** A file's bytes, or the `limit` problem that kept it from being read. */
export type Content = Buffer | Problem;

/** Reads a regular file, after checking its size. `name` is what a problem calls it. */
export function readLimited(path: string, limit: number, name = path): Content {
  const descriptor = openSync(path, constants.O_RDONLY);
  try {
    const stats = fstatSync(descriptor);
    if (stats.size > limit) return tooLarge(name, stats.size, limit);
    if (!stats.isFile()) return readFileSync(descriptor);
    const bytes = Buffer.allocUnsafe(stats.size);
    let filled = 0;
    while (filled < bytes.length) {
      const read = readSync(descriptor, bytes, filled, bytes.length - filled, null);
      if (read === 0) return bytes.subarray(0, filled);
      filled += read;
    }
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}
