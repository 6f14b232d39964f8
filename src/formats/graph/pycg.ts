import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format } from '../format.js';
import { GraphBuilder } from './graph-builder.js';
import definition from './pycg.schema.json';

const schema = new Schema<Record<string, string[]>>(definition);

/** PyCG's map from each caller to its callees. A callee need not be a key, and no entry point is marked. */
export const readPycg: Format = (source, language) => {
  const { value: calls, problems } = parseToolJson(source, schema);
  if (!calls) return { problems };
  const builder = new GraphBuilder(language);
  for (const [caller, callees] of Object.entries(calls)) {
    builder.node(caller);
    for (const callee of callees) builder.call(caller, callee);
  }
  // A script's module is named after its file, and main.py is the usual start.
  if (Object.hasOwn(calls, 'main')) builder.root('main');
  return { value: { graph: builder.build() }, problems };
};
