import { CannotRun } from '../model/problem.js';
import { parseObjectSize } from './output.js';
import { startGit, type GitProcess, type Repository } from './run.js';

const MOST_AT_A_TIME = 100;
const LINE_FEED = 0x0a;

export interface WantedObject {
  id: string;
  limit: number;
}

/**
 * Streams blobs from one git process, in order, and as many at a time as have arrived. A blob past its
 * limit gives its size and is not read.
 */
export async function* readObjects(
  repository: Repository,
  wanted: readonly WantedObject[],
): AsyncGenerator<(Buffer | number)[], void> {
  let done = 0;
  while (done < wanted.length) {
    const ids = wanted.slice(done).map(({ id }) => `${id}\n`);
    const process = startGit(repository, ['cat-file', '--batch', '--buffer'], ids.join(''));
    const output = new OutputReader(process);
    try {
      while (done < wanted.length) {
        const first = await output.nextObject(wanted[done++] as WantedObject);
        if (typeof first === 'number') {
          yield [first];
          // Git cannot skip an object, so a new process goes on with the next.
          break;
        }
        const others = output.arrivedObjects(wanted.slice(done, done + MOST_AT_A_TIME));
        done += others.length;
        yield [first, ...others];
      }
    } finally {
      process.child.stdout.destroy();
      process.child.kill();
    }
  }
}

class OutputReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private chunk: Buffer = Buffer.alloc(0);
  private at = 0;

  constructor(private readonly process: GitProcess) {
    this.chunks = process.child.stdout[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  }

  async nextObject({ limit }: WantedObject): Promise<Buffer | number> {
    const size = parseObjectSize(await this.line());
    return size > limit ? size : (await this.take(size + 1)).subarray(0, size);
  }

  /** Those that are here in full, up to the first that is past its limit. */
  arrivedObjects(wanted: readonly WantedObject[]): Buffer[] {
    const { chunk } = this;
    const objects: Buffer[] = [];
    for (const { limit } of wanted) {
      const start = chunk.indexOf(LINE_FEED, this.at) + 1;
      if (start === 0) break;
      const size = parseObjectSize(chunk.toString('latin1', this.at, start - 1));
      if (size > limit || start + size >= chunk.length) break;
      objects.push(chunk.subarray(start, start + size));
      this.at = start + size + 1;
    }
    return objects;
  }

  private async line(): Promise<string> {
    while (!this.chunk.includes(LINE_FEED, this.at)) {
      this.chunk = Buffer.concat([this.chunk.subarray(this.at), await this.nextChunk()]);
      this.at = 0;
    }
    const start = this.at;
    this.at = this.chunk.indexOf(LINE_FEED, start) + 1;
    return this.chunk.toString('latin1', start, this.at - 1);
  }

  private async take(size: number): Promise<Buffer> {
    const bytes = Buffer.allocUnsafe(size);
    let filled = this.chunk.copy(bytes, 0, this.at);
    this.at += filled;
    while (filled < size) {
      this.chunk = await this.nextChunk();
      this.at = this.chunk.copy(bytes, filled);
      filled += this.at;
    }
    return bytes;
  }

  private async nextChunk(): Promise<Buffer> {
    const { value } = await this.chunks.next();
    if (value) return value;
    throw (await this.process.failure) ?? new CannotRun('Git ended in the middle of a file.', 'Run again.');
  }
}
