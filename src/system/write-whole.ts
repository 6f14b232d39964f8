import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes beside the file and renames, so that a full disk or an interrupt leaves the old file or the new. */
export function writeWhole(
  path: string,
  content: string | Iterable<string | Uint8Array>,
  { flush = true } = {},
): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  const descriptor = openSync(draft, 'wx');
  try {
    try {
      for (const chunk of typeof content === 'string' ? [content] : content) writeFileSync(descriptor, chunk);
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } catch (cause) {
    rmSync(draft, { force: true });
    throw cause;
  }
}

export function prettyJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
