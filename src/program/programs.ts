import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '../model/text.js';
import { makeScratch, type Scratch } from '../system/cleanup.js';
import { runCommand } from './command.js';
import type { OrFailure, ProgramFailure } from './failure.js';
import type { ProgramSource } from './source.js';
import { copyTree, listTree, type Tree } from './tree.js';

/** One user's claim on a prepared program. */
export interface Reservation {
  /** Writes a copy into `folder`. The first call for a program prepares it. */
  copyTo: (folder: string) => Promise<ProgramFailure | undefined>;
  /** Call it when done, also if no copy was needed. A second call does nothing. */
  release: () => void;
}

interface Shared {
  users: Set<symbol>;
  scratch?: Scratch;
  prepared?: Promise<OrFailure<Tree>>;
  /** It outlasts the users, so that a command that hangs is waited for once. */
  failure?: ProgramFailure;
}

/** The prepared programs of one run. Each is prepared on first use, and removed when its last user is done. */
export class Programs {
  private readonly byKey = new Map<string, Shared>();

  reserve(source: ProgramSource): Reservation {
    const shared = this.byKey.get(source.key) ?? { users: new Set() };
    this.byKey.set(source.key, shared);
    const user = Symbol();
    shared.users.add(user);
    return {
      async copyTo(folder) {
        if (shared.failure) return shared.failure;
        shared.scratch ??= makeScratch();
        const { value: tree, failure } = await (shared.prepared ??= prepare(source, shared.scratch));
        if (tree) copyTree(tree, folder);
        return (shared.failure = failure);
      },
      release() {
        if (!shared.users.delete(user) || shared.users.size > 0) return;
        shared.scratch?.remove();
        shared.scratch = shared.prepared = undefined;
      },
    };
  }
}

/** Does `work` in a copy that is removed afterwards, and releases the reservation. */
export async function withCopy<T>(
  reservation: Reservation,
  work: (folder: string) => Promise<OrFailure<T>>,
): Promise<OrFailure<T>> {
  const scratch = makeScratch();
  try {
    const folder = join(scratch.path, 'program');
    const failure = await reservation.copyTo(folder);
    return failure ? { failure } : await work(folder);
  } finally {
    scratch.remove();
    reservation.release();
  }
}

async function prepare(
  { prepare: command, writeTo }: ProgramSource,
  scratch: Scratch,
): Promise<OrFailure<Tree>> {
  const folder = join(scratch.path, 'program');
  mkdirSync(folder);
  await writeTo(folder);
  if (command === undefined) return listTree(folder);
  const { failure, timedOut, log } = await runCommand(command, folder);
  if (failure === undefined) return listTree(folder);
  const cause = `The program could not be prepared: ${quote(command)} ${failure}.`;
  const fix = timedOut
    ? 'If a registry does not answer, run again when it is back. Otherwise make the command end by itself: it gets no input.'
    : "Make the command work in a fresh copy of the program's files, with a lock file that matches them. If a registry is down, run again when it is back.";
  return { failure: { cause, fix, log } };
}
