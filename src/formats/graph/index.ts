import type { Format } from '../format.js';
import { readDigraph } from './digraph.js';
import { readDot } from './dot.js';
import { readJcg } from './jcg.js';
import { readJelly } from './jelly.js';
import { readPycg } from './pycg.js';
import { readRichGraph } from './richgraph.js';

export const GRAPH_READERS = {
  richgraph: readRichGraph,
  digraph: readDigraph,
  jelly: readJelly,
  pycg: readPycg,
  dot: readDot,
  jcg: readJcg,
} satisfies Record<string, Format>;
