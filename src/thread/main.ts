// The other end of GraphThread. It is a bundle of its own, since a small one starts sooner.
import { workerData, type MessagePort } from 'node:worker_threads';
import { readGraphFile } from '../dataset/graph-file.js';
import type { Answers, Paths } from '../dataset/graph-thread.js';
import { GRAPH } from '../model/layout.js';
import { tablesOf } from '../reach/call-graph.js';
import { readLimited } from '../system/read-limited.js';

const LARGEST_GRAPH_BYTES = 128 * 1024;

const port = workerData as MessagePort;
port.on('message', (paths: Paths) => {
  // All are read first: system calls between the graphs push our code out of the processor's caches.
  const contents = paths.map((path) => (path ? readLimited(path, LARGEST_GRAPH_BYTES) : undefined));
  const answers: Answers = new Map();
  contents.forEach((content, at) => {
    const read = content && readGraphFile(GRAPH, content);
    if (read?.value && read.problems.length === 0) answers.set(paths[at], tablesOf(read.value));
  });
  port.postMessage(answers);
});
