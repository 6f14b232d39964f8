import { closeSync, fstatSync, lstatSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { writeWhole } from '../system/write-whole.js';

/**
 * Writes to a path that the user named, through a link, a pipe or a device as a shell would.
 * A file of the dataset goes by `writeWhole`, which follows no link that a pull request could have put there.
 */
export function writeOutput(path: string, content: string | Iterable<string | Uint8Array>): void {
  const chunks = typeof content === 'string' ? [content] : content;
  const target = statSync(path, { throwIfNoEntry: false, bigint: true });
  // Opened anew, our own output would be truncated if it is a file, and refused if it is a socket.
  const stream = [process.stdout, process.stderr].find(({ fd }) => {
    const own = fstatSync(fd, { bigint: true });
    return own.ino !== 0n && own.ino === target?.ino && own.dev === target.dev;
  });
  if (stream) for (const chunk of chunks) stream.write(chunk);
  else if (target?.isFile()) writeWhole(realpathSync(path), chunks, { flush: false });
  else if (lstatSync(path, { throwIfNoEntry: false })) writeInPlace(path, chunks);
  else writeWhole(path, chunks, { flush: false });
}

/** Empties what an earlier run wrote, so that it cannot be read as the result of one that does not finish. */
export function clearOutput(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) writeOutput(path, '');
}

function writeInPlace(path: string, chunks: Iterable<string | Uint8Array>): void {
  const descriptor = openSync(path, 'w');
  try {
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}
