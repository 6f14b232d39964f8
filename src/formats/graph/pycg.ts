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
  for (const module of modulesWithCalls(calls)) builder.root(module, 'init');
  // A script's module is named after its file, and main.py is the usual start.
  if (Object.hasOwn(calls, 'main')) builder.root('main');
  return { value: { graph: builder.build() }, problems };
};

/**
 * A module's own code runs on import, for which PyCG draws no edge. Nor does it flag modules: a name is taken for one
 * if nothing calls it, and it has no dot or holds a class.
 */
function modulesWithCalls(calls: Record<string, string[]>): string[] {
  const names = Object.keys(calls);
  const called = new Set(Object.values(calls).flat());
  const withClass = new Set(names.map((name) => /^([a-z_][a-z\d_.]*)\.[A-Z]\w*\.\w+$/.exec(name)?.[1]));
  const isModule = (name: string): boolean =>
    !name.includes('.') || (withClass.has(name) && !name.startsWith('main.'));
  return names.filter((name) => calls[name]?.length && !called.has(name) && isModule(name));
}
