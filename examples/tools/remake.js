// Remakes the graphs and runtime facts of the examples: node examples/tools/remake.js [NAME...]
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addon, go, java, native, node } from './recipes.js';

const DATASET = fileURLToPath(new URL('../dataset', import.meta.url));
const RECIPES = {
  'samples/go/address-filter': () => go('vta'),
  'samples/java/session-restore': java,
  'samples/java/order-numbers': java,
  'samples/native/expression-parser': native,
  'samples/native/load-time-setup': native,
  'samples/node/greeting-template': node,
  'samples/polyglot/node-native-addon': addon,
  'corpus/positive/java-command-runner': java,
  'corpus/negative/go-replaced-check': () => go('rta'),
  'corpus/negative/java-test-digest': java,
  'corpus/negative/native-impossible-branch': native,
  'corpus/negative/node-unused-banner': node,
  'corpus/contested/java-upgraded-library': () => java({ analyzed: '1.0.0', ran: '1.1.0' }),
  'corpus/contested/node-helper-by-name': node,
  'corpus/contested/node-optional-format': node,
};

const paths = new Map(Object.keys(RECIPES).map((path) => [basename(path), path]));
for (const name of process.argv.length > 2 ? process.argv.slice(2) : paths.keys()) {
  if (!paths.has(name))
    throw new Error(`There is no example ${name}. Choose from: ${[...paths.keys()].join(', ')}`);
  const sample = join(DATASET, paths.get(name));
  const scratch = mkdtempSync(join(tmpdir(), 'reach-example-'));
  try {
    cpSync(join(sample, 'artifacts'), scratch, { recursive: true });
    process.chdir(scratch);
    const { graph, facts } = RECIPES[paths.get(name)]();
    writeFileSync(join(sample, 'richgraph-v1.json'), graph);
    if (facts) writeFileSync(join(sample, 'runtime-facts.ndjson'), facts);
    console.log(`Remade ${name}`);
  } finally {
    process.chdir(DATASET);
    rmSync(scratch, { recursive: true });
  }
}
