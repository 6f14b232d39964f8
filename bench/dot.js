// The part of the benchmark that imports a million edges of DOT.
import { CLI } from '../test/support/processes.js';
import { Repository } from '../test/support/repository.js';

const [NODES, EDGES] = [100_000, 1_000_000];

const llvmId = (node) => `Node0x${(0x55bf00000000 + 176 * node).toString(16)}`;
const llvmName = (node) => `_ZN7example8function${node}Ev`;

function programs() {
  const edges = Array.from({ length: EDGES }, (_, at) => [
    at % NODES,
    (at * 7919 + Math.floor(at / NODES)) % NODES,
  ]);
  const dot = [
    ...Array.from(
      { length: NODES },
      (_, node) => `\t${llvmId(node)} [shape=record,label="{${llvmName(node)}}"];\n`,
    ),
    ...edges.map((ends) => `\t${ends.map(llvmId).join(' -> ')};\n`),
  ];
  const repository = new Repository()
    .write('calls.dot', `digraph "Call graph" {\n${dot.join('')}}\n`)
    .write('calls.digraph', edges.map((ends) => `"${ends.map(llvmName).join('" "')}"\n`).join(''));
  return ['dot', 'digraph'].map((format) => ({
    repository,
    args: [CLI, 'import', '--format', format, '--language', 'native', `calls.${format}`],
  }));
}

export const DOT = {
  work: '`import` of 1,000,000 edges of DOT',
  against: 'the same as a digraph',
  bounds: { seconds: 2, mebibytes: 2 },
  /** What `import` of the DOT file may take, whatever the other does. */
  most: { seconds: 20, mebibytes: 1024 },
  programs,
};
