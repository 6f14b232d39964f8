import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const pending: (() => void)[] = [];
let listening = false;

function runPending(): void {
  for (const cleanUp of pending.splice(0).reverse()) {
    try {
      cleanUp();
    } catch {
      // The process is ending, and the other clean-ups must still run.
    }
  }
}

/** Runs `cleanUp` when the returned function is called, or else when the process exits. */
export function cleanUpLater(cleanUp: () => void): () => void {
  if (!listening) process.once('exit', runPending);
  listening = true;
  pending.push(cleanUp);
  return () => {
    const position = pending.indexOf(cleanUp);
    if (position === -1) return;
    pending.splice(position, 1);
    cleanUp();
  };
}

/** Turns an interrupt into an ordinary exit, so that pending clean-ups run. */
export function exitOnInterrupt(): void {
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.once(signal, () => process.exit(code));
  }
}

export interface Scratch {
  path: string;
  remove: () => void;
}

export function makeScratch(): Scratch {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'reach-groundtruth-')));
  const remove = cleanUpLater(() => {
    // With too many open files it fails now, and works once the other jobs have ended.
    if (!tryToRemove(path)) cleanUpLater(() => tryToRemove(path));
  });
  return { path, remove };
}

/** What a container left as another user cannot be removed, and is no reason to lose a verdict. */
function tryToRemove(path: string): boolean {
  try {
    makeWritable(path);
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
    return true;
  } catch {
    return false;
  }
}

/** Only root can empty a read-only folder, such as Go's module cache. Links are not followed. */
function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}
