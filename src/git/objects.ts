import { CannotRun } from '../model/problem.js';
import { parseObjectSize } from './output.js';
import { startGit, type GitProcess, type Repository } from './run.js';

/** A process or a pipe, which keeps Node running unless it is told not to. */
interface Handle {
  ref: () => void;
  unref: () => void;
}

const IDLE_MILLISECONDS = 1000;
const LINE_FEED = 0x0a;

/** Gives a blob, or its size where that is past the limit. */
export type ReadObject = (id: string, limit: number) => Promise<Buffer | number>;

/** Reads blobs through one git process, which ends by itself once nothing is asked of it. */
export function objectReader(repository: Repository): ReadObject {
  let batch: Batch | undefined;
  const read: ReadObject = async (id, limit) => {
    if (!batch || batch.ended) batch = new Batch(startGit(repository, ['cat-file', '--batch']));
    return (await batch.read(id, limit)) ?? read(id, limit);
  };
  return read;
}

class Batch {
  ended = false;
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private chunk: Buffer = Buffer.alloc(0);
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private readonly idle = setTimeout(() => {
    if (this.waiting === 0) this.end();
  }, IDLE_MILLISECONDS).unref();

  constructor(private readonly git: GitProcess) {
    this.chunks = git.child.stdout[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
    for (const handle of [git.child, git.child.stdin, git.child.stderr]) (handle as Handle).unref();
  }

  /** Gives nothing if the process was ended before this object's turn. */
  async read(id: string, limit: number): Promise<Buffer | number | undefined> {
    const { child } = this.git;
    if (this.waiting++ === 0) for (const handle of [child, child.stdout]) (handle as Handle).ref();
    child.stdin.write(`${id}\n`);
    const object = this.last.then(() => (this.ended ? undefined : this.next(limit)));
    this.last = object;
    try {
      return await object;
    } finally {
      if (--this.waiting === 0) for (const handle of [child, child.stdout]) (handle as Handle).unref();
      this.idle.refresh();
    }
  }

  private async next(limit: number): Promise<Buffer | number> {
    while (!this.chunk.includes(LINE_FEED)) this.chunk = Buffer.concat([this.chunk, await this.nextChunk()]);
    const start = this.chunk.indexOf(LINE_FEED) + 1;
    const size = parseObjectSize(this.chunk.toString('latin1', 0, start - 1));
    if (size > limit) {
      // Git cannot skip an object, so a new process goes on with the next.
      this.end();
      return size;
    }
    const bytes = Buffer.allocUnsafe(size + 1);
    this.chunk = this.chunk.subarray(start);
    for (let filled = 0; ; this.chunk = await this.nextChunk()) {
      const copied = this.chunk.copy(bytes, filled);
      this.chunk = this.chunk.subarray(copied);
      if ((filled += copied) > size) return bytes.subarray(0, size);
    }
  }

  private async nextChunk(): Promise<Buffer> {
    const { value } = await this.chunks.next();
    if (value) return value;
    (this.git.child.stderr as unknown as Handle).ref();
    throw (await this.git.failure) ?? new CannotRun('Git ended in the middle of a file.', 'Run again.');
  }

  private end(): void {
    this.ended = true;
    this.git.child.stdin.destroy();
    this.git.child.stdout.destroy();
  }
}
