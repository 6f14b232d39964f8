import { once } from 'node:events';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { withLookup, type CallGraph, type GraphTables } from '../reach/call-graph.js';

// With the thread's limit on a graph's size, these bound the memory of the graphs that wait.
const GRAPHS_IN_BATCH = 25;
const BATCHES_AHEAD = 24;

/** A sample without a graph has no path. */
export type Paths = readonly (string | undefined)[];
export type Answers = Map<string | undefined, GraphTables>;

/**
 * Reads small graphs from the disk on a second thread. It answers only for those that have no problem.
 * The caller reads the others as if there were no thread, so every message has one source.
 */
export class GraphThread {
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly ended = new AbortController();

  constructor(script: string) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = new Worker(script, { execArgv: [], workerData: port2, transferList: [port2] });
    // If a file was the cause, the caller meets the same error when it reads that file.
    this.worker.on('error', () => undefined).unref();
    port1.on('close', () => {
      this.ended.abort();
    });
  }

  /** Each call of the result gives the graph at the next path. Wait for one before asking for the next. */
  read(paths: Paths): () => CallGraph | undefined | Promise<CallGraph | undefined> {
    let answers: Answers = new Map();
    let [asked, taken] = [0, 0];
    const askAhead = (): void => {
      while (asked < Math.min(paths.length, taken + BATCHES_AHEAD * GRAPHS_IN_BATCH))
        this.port.postMessage(paths.slice(asked, (asked += GRAPHS_IN_BATCH)));
    };
    const take = (): CallGraph | undefined => {
      const tables = answers.get(paths[taken++]);
      return tables && withLookup(tables);
    };
    const takeFromNextBatch = async (): Promise<CallGraph | undefined> => {
      askAhead();
      answers = await this.receive();
      return take();
    };
    askAhead();
    return () => (taken % GRAPHS_IN_BATCH === 0 ? takeFromNextBatch() : take());
  }

  close(): void {
    void this.worker.terminate();
  }

  // Answers stay in the port until they are needed, where the garbage collector does not have to copy them.
  // Not with receiveMessageOnPort, which crashes Node 20 once the thread has ended.
  private receive(): Promise<Answers> {
    return once(this.port, 'message', { signal: this.ended.signal }).then(
      ([answers]) => answers as Answers,
      (): Answers => new Map(),
    );
  }
}
