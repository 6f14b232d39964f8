import { CannotRun } from '../model/problem.js';
import { parseObjectSize } from './output.js';
import { startGit, type GitProcess, type Repository } from './run.js';

const MOST_AT_A_TIME = 100;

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
    const rest = wanted.slice(done);
    const process = startGit(
      repository,
      ['cat-file', '--batch', '--buffer'],
      rest.map(({ id }) => `${id}\n`).join(''),
    );
    const output = new OutputReader(process);
    try {
      let arrived: (Buffer | number)[] = [];
      for (const { limit } of rest) {
        const size = parseObjectSize(output.bufferedLine() ?? (await output.line()));
        done++;
        if (size > limit) {
          arrived.push(size);
          // Git cannot skip an object, so a new process goes on with the next.
          break;
        }
        const buffered = output.buffered(size + 1);
        arrived.push((buffered ?? (await output.take(size + 1))).subarray(0, size));
        if (buffered && arrived.length < MOST_AT_A_TIME) continue;
        yield arrived;
        arrived = [];
      }
      if (arrived.length > 0) yield arrived;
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

  bufferedLine(): string | undefined {
    const end = this.chunk.indexOf(0x0a, this.at);
    if (end === -1) return undefined;
    const line = this.chunk.toString('latin1', this.at, end);
    this.at = end + 1;
    return line;
  }

  async line(): Promise<string> {
    for (;;) {
      this.chunk = Buffer.concat([this.chunk.subarray(this.at), await this.nextChunk()]);
      this.at = 0;
      const line = this.bufferedLine();
      if (line !== undefined) return line;
    }
  }

  buffered(size: number): Buffer | undefined {
    if (this.chunk.length - this.at < size) return undefined;
    return this.chunk.subarray(this.at, (this.at += size));
  }

  async take(size: number): Promise<Buffer> {
    const bytes = Buffer.allocUnsafe(size);
    let filled = this.chunk.copy(bytes, 0, this.at);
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
