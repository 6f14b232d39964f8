import { parse, type ClusterStatementASTNode, type EdgeTargetASTNode } from '@ts-graphviz/ast';
import type { Source } from '../../json/positions.js';
import { fieldOf } from '../../json/read.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import { error, messageOf, type Parsed, type Problem } from '../../model/problem.js';
import { clip, grouped, quote } from '../../model/text.js';

export interface DotGraph {
  /** Each node's id, with its label if it has one. */
  nodes: Map<string, string | undefined>;
  edges: [from: string, to: string][];
}

/** The nodes and edges of a Graphviz digraph, with its subgraphs flattened. */
export function parseDot(source: Source): Parsed<DotGraph> {
  const { file, text } = source;
  const refuse = (message: string, line = 1): Parsed<DotGraph> => {
    const fix = `Give the whole of one ${quote('digraph')}, as the tool wrote it, or name the format that the file has.`;
    return { problems: [error({ code: 'schema', file, line, message, fix })] };
  };
  // The parser holds its whole tree, so the limits come first.
  const bytes = Buffer.byteLength(text);
  if (bytes > LIMITS.dotBytes) return { problems: [tooLarge(file, bytes, LIMITS.dotBytes)] };
  if (text.split('->', LIMITS.dotEdges + 2).length > LIMITS.dotEdges + 1)
    return { problems: [tooMany(file, LIMITS.dotEdges, 'edges')] };
  let statements;
  try {
    statements = parse(text, { maxInputSize: 0, maxASTNodes: LIMITS.dotElements }).children;
  } catch (thrown) {
    const cause = fieldOf(thrown, 'cause');
    if (fieldOf(cause, 'name') === 'ASTNodeCountExceededError')
      return { problems: [tooMany(file, LIMITS.dotElements, 'names, attributes and statements')] };
    const line = fieldOf(fieldOf(fieldOf(cause, 'location'), 'start'), 'line');
    return refuse(`This is not DOT: ${clip(messageOf(thrown), 200)}`, Number(line ?? 1));
  }
  const graph = statements.find((statement) => statement.type === 'Graph');
  if (!graph?.directed) return refuse('The graph is undirected, so it does not say who calls whom.');

  const nodes: DotGraph['nodes'] = new Map();
  const edges: DotGraph['edges'] = [];
  for (const statement of flattened(graph.children)) {
    if (statement.type === 'Node') {
      const attributes = statement.children.filter((child) => child.type === 'Attribute');
      const label = attributes.findLast(({ key }) => key.value === 'label')?.value.value;
      nodes.set(statement.id.value, label ?? nodes.get(statement.id.value));
    } else if (statement.type === 'Edge') {
      if (statement.targets.some(isSubgraphKeyword))
        return refuse(
          `An edge to a ${quote('subgraph')} cannot be read. List its nodes in braces alone.`,
          statement.location?.start.line,
        );
      let callers: string[] = [];
      for (const callees of statement.targets.map(idsOf)) {
        if (edges.length + callers.length * callees.length > LIMITS.dotEdges)
          return { problems: [tooMany(file, LIMITS.dotEdges, 'edges')] };
        for (const id of callees) nodes.set(id, nodes.get(id));
        for (const from of callers) for (const to of callees) edges.push([from, to]);
        callers = callees;
      }
    }
  }
  return nodes.size > 0 ? { value: { nodes, edges }, problems: [] } : refuse('The graph has no node.');
}

function* flattened(statements: readonly ClusterStatementASTNode[]): Generator<ClusterStatementASTNode> {
  for (const statement of statements) {
    if (statement.type === 'Subgraph') yield* flattened(statement.children);
    else yield statement;
  }
}

/** The parser takes the keyword for a node's name, and would lose the edges. */
function isSubgraphKeyword(end: EdgeTargetASTNode): boolean {
  return end.type === 'NodeRef' && !end.id.quoted && end.id.value.toLowerCase() === 'subgraph';
}

function idsOf(end: EdgeTargetASTNode): string[] {
  return (end.type === 'NodeRef' ? [end] : end.children).map(({ id }) => id.value);
}

function tooMany(file: string, limit: number, what: string): Problem {
  return error({
    code: 'limit',
    file,
    line: 1,
    message: `The graph has more than ${grouped(limit)} ${what}, which is the limit for DOT.`,
    fix: `Leave out libraries that the sample is not about, or have the tool write ${quote('jcg')} or ${quote('digraph')}.`,
  });
}
