import { groupBy } from '../../model/collections.js';
import { MODULE_SUFFIX } from '../graph/jelly.js';
import type { CoveredFunction, NamedGraph } from './coverage.js';

export interface LcovFunction {
  file: string;
  line: number;
  name: string;
  /** NaN where the count says nothing. */
  hits: number;
}

interface Position {
  name: string;
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

const POSITION = /^(.+):(\d+):(\d+):(\d+):(\d+)$/;
/** llvm-link renames a second static `helper` to `helper.3`. */
const LINKER_SUFFIX = /\.\d+$/;

/** Gives each function the name of its node in the graph or, failing that, the shortest that tells it from others. */
export function nameFunctions(
  recorded: readonly LcovFunction[],
  graph: NamedGraph | undefined,
): CoveredFunction[] {
  const functions = [...groupBy(recorded, (each) => `${placeOf(each)}:${each.name}`).values()].map(
    (runs) => ({
      ...runs[0],
      hits: runs.reduce((sum, { hits }) => sum + hits, 0),
    }),
  );
  const byName = groupBy(functions, ({ name }) => name);
  const byFileAndName = groupBy(functions, ({ file, name }) => `${file}:${name}`);
  const nodesByName = groupBy(graph?.names ?? [], (name) => name.replace(LINKER_SUFFIX, ''));
  const positions = [...(graph?.names ?? [])].flatMap(positionOf);
  const filesWithPositions = new Set(positions.map(({ file }) => file));
  const atPosition = matchByPosition(functions, positions);
  const inFile = matchByCallers(byName, nodesByName, graph);

  return functions.map((each) => {
    const { file, name, hits } = each;
    if (file.endsWith('.py')) return { name: `${pythonModule(file)}.${name}`, hits };
    const position = atPosition.get(each);
    if (position !== undefined) return { name: position, hits, display: `${name} (${placeOf(each)})` };
    if (filesWithPositions.has(file)) return { name: `${placeOf(each)}:${name}`, hits, isAmbiguous: true };
    const qualified = `${file}:${name}`;
    const nodes = nodesByName.get(qualified) ?? nodesByName.get(name);
    if (isAlone(byName.get(name)) && isAlone(nodes)) return { name: nodes?.[0] ?? name, hits };
    if (!isAlone(byFileAndName.get(qualified))) return { name: `${placeOf(each)}:${name}`, hits };
    return { name: inFile.get(qualified) ?? qualified, hits };
  });
}

function isAlone(group: readonly unknown[] = []): boolean {
  return group.length <= 1;
}

function placeOf({ file, line }: { file: string; line: number }): string {
  return `${file}:${String(line)}`;
}

/** As PyCG names it. */
function pythonModule(file: string): string {
  return file.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.');
}

function positionOf(name: string): Position[] {
  const [, file, ...numbers] = POSITION.exec(name.replace(MODULE_SUFFIX, '')) ?? [];
  const [line = 0, column = 0, endLine = 0, endColumn = 0] = numbers.map(Number);
  return file === undefined ? [] : [{ name, file, line, column, endLine, endColumn }];
}

/** Jelly's nodes are positions. LCOV has no columns, so a line must start one function on either side. */
function matchByPosition(
  functions: readonly LcovFunction[],
  positions: readonly Position[],
): Map<LcovFunction, string> {
  const nodesAt = groupBy(positions, placeOf);
  const matches = new Map<LcovFunction, string>();
  for (const [place, starting] of groupBy(functions, placeOf)) {
    const nodes = (nodesAt.get(place) ?? []).toSorted(
      (a, b) =>
        a.column - b.column ||
        b.endLine - a.endLine ||
        b.endColumn - a.endColumn ||
        b.name.length - a.name.length,
    );
    // The outermost node at a file's very start is its module.
    const [node, ...others] = nodes[0]?.line === 1 && nodes[0].column === 1 ? nodes.slice(1) : nodes;
    if (node && others.length === 0 && isAlone(starting)) matches.set(starting[0], node.name);
  }
  return matches;
}

/**
 * The node of each `file:name` whose name several functions have. A static function is called only from its own
 * file, and hides any other of its name there.
 */
function matchByCallers(
  byName: ReadonlyMap<string, LcovFunction[]>,
  nodesByName: ReadonlyMap<string, string[]>,
  graph: NamedGraph | undefined,
): Map<string, string> {
  const filesByName = new Map(
    [...byName].map(([name, same]) => [name, new Set(same.map(({ file }) => file))]),
  );
  const callsTo = groupBy(graph?.calls() ?? [], ([, callee]) => callee);
  const claims: { qualified: string; node: string }[] = [];
  for (const [name, nodes] of nodesByName) {
    if (isAlone(nodes) && isAlone(byName.get(name))) continue;
    for (const node of nodes) {
      const callerFiles = (callsTo.get(node) ?? [])
        .filter(([caller]) => caller !== node)
        .flatMap(([caller]) => filesByName.get(caller.replace(LINKER_SUFFIX, '')) ?? []);
      const [file, ...others] = [...(filesByName.get(name) ?? [])].filter((each) =>
        callerFiles.every((files) => files.has(each)),
      );
      if (callerFiles.length > 0 && file !== undefined && others.length === 0)
        claims.push({ qualified: `${file}:${name}`, node });
    }
  }
  const undisputed = [...groupBy(claims, ({ qualified }) => qualified).values()].filter(isAlone);
  return new Map(undisputed.map(([{ qualified, node }]) => [qualified, node]));
}
