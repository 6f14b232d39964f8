import { locate } from '../../json/positions.js';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { groupBy } from '../../model/collections.js';
import type { JsonPath } from '../../model/problem.js';
import type { Format } from '../format.js';
import { GraphBuilder } from './graph-builder.js';
import definition from './jelly.schema.json';

interface JellyGraph {
  entries?: string[];
  files: string[];
  /** An object in static graphs, a list in dynamic ones. */
  functions: Record<string, string> | string[];
  fun2fun: [number, number][];
}

const schema = new Schema<JellyGraph>(definition);

/** Ends the name of a module whose whole text is one function or class, which has the same span. */
export const MODULE_SUFFIX = ':module';

/** Jelly's call graph (`-j`). A function's name is `file:line:column:endLine:endColumn`. */
export const readJelly: Format = (source, language) => {
  const { value: jelly, problems } = parseToolJson(source, schema);
  if (!jelly) return { problems };
  const refuse = (at: JsonPath, message: string): ReturnType<Format> => ({
    problems: locate(source, [{ code: 'dangling-edge', at, message, fix: 'Run Jelly again.' }]),
  });
  const builder = new GraphBuilder(language);
  const files = jelly.files.map(withSlashes);
  const functions = new Map<string, string>();
  const modules = new Map<string, { key: string; name: string; end: number }>();

  for (const [key, place] of Object.entries(jelly.functions)) {
    const [fileIndex, ...range] = place.split(':');
    const file = files[Number(fileIndex)];
    if (file === undefined)
      return refuse(['functions', key], 'A function lies in a file that is not listed.');
    const name = [file, ...range].join(':');
    functions.set(key, name);
    // Jelly does not flag a module's node: it is the one that spans its whole file.
    const [line, column, endLine = 0, endColumn = 0] = range.map(Number);
    const end = endLine * 2 ** 30 + endColumn;
    const widest = modules.get(file)?.end ?? 0;
    // Of two with that span, it is the later in a static graph, and the first to run in a dynamic one.
    const isModule = end > widest || (end === widest && end > 0 && !Array.isArray(jelly.functions));
    if (line === 1 && column === 1 && isModule) modules.set(file, { key, name, end });
  }
  const bySpan = groupBy(functions.values(), (name) => name);
  for (const module of modules.values()) {
    if (bySpan.get(module.name)?.length !== 1) functions.set(module.key, (module.name += MODULE_SUFFIX));
  }
  for (const name of functions.values()) builder.node(name);
  for (const [index, pair] of jelly.fun2fun.entries()) {
    const [caller, callee] = pair.map((key) => functions.get(String(key)));
    if (!caller || !callee) return refuse(['fun2fun', index], 'A call names a function that is not listed.');
    builder.call(caller, callee);
  }
  // With --approx, Jelly also starts at a module that it only saw being loaded, which it neither lists nor gives an edge.
  if (jelly.entries && !Array.isArray(jelly.functions)) {
    const [listed, called] = [
      jelly.entries.map(withSlashes),
      new Set(jelly.fun2fun.map(([, callee]) => String(callee))),
    ];
    for (const [file, { key, name }] of modules)
      if (!called.has(key) && !listed.includes(file)) builder.root(name, 'init');
  }
  for (const entry of jelly.entries ?? []) {
    const module = modules.get(withSlashes(entry));
    if (module) builder.root(module.name);
  }
  return { value: { graph: builder.build() }, problems };
};

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}
