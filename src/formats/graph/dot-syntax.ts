// No library served. @ts-graphviz/ast and dotparser each refuse or misread a part of the grammar, and build a whole
// syntax tree first. Graphviz's own WebAssembly builds are not plain JavaScript to bundle.
import type { Source } from '../../json/positions.js';
import { lineAt } from '../../json/text.js';
import { LIMITS } from '../../model/limits.js';
import { error, type Parsed } from '../../model/problem.js';
import { grouped, quote } from '../../model/text.js';
import { DotFault, DotTokens } from './dot-tokens.js';

export interface DotNode {
  id: string;
  /** The one that a statement about this node gives it. */
  label?: string;
}

interface DotGraph {
  nodes: Map<string, DotNode>;
  /** The tail and the head of each edge, in turn. */
  ends: DotNode[];
}

interface Subgraph {
  nodes: Set<DotNode>;
  /** One with a name may be opened again. */
  children: Map<string | number, Subgraph>;
}

const FIXES = {
  schema: `Give the whole ${quote('digraph')}, as the tool wrote it, or name the format that the file has.`,
  limit: 'Leave out libraries that the sample is not about.',
};

const MOST_NESTING = 1000;

/** Each digraph of a file, with its subgraphs flattened. */
export function parseDot({ file, text }: Source): Parsed<DotGraph[]> {
  try {
    const graphs = new DotParser(new DotTokens(text)).graphs();
    if (graphs.length === 0) throw new DotFault('The graph has no node.', 0);
    return { value: graphs, problems: [] };
  } catch (thrown) {
    if (!(thrown instanceof DotFault)) throw thrown;
    const { code, offset, message } = thrown;
    return { problems: [error({ code, file, line: lineAt(text, offset), message, fix: FIXES[code] })] };
  }
}

class DotParser {
  private graph: DotGraph = { nodes: new Map(), ends: [] };
  private readonly counts = { nodes: 0, edges: 0 };

  constructor(private readonly tokens: DotTokens) {}

  graphs(): DotGraph[] {
    const { tokens } = this;
    const graphs: DotGraph[] = [];
    do {
      tokens.take('strict');
      if (tokens.kind === 'graph')
        throw new DotFault('The graph is undirected, so it does not say who calls whom.', tokens.start);
      tokens.need('digraph');
      if (tokens.isName()) tokens.name();
      this.graph = { nodes: new Map(), ends: [] };
      this.body(this.newSubgraph(), 0);
      if (this.graph.nodes.size > 0) graphs.push(this.graph);
    } while (tokens.kind !== 'end');
    return graphs;
  }

  private body(owner: Subgraph, depth: number): void {
    const { tokens } = this;
    if (depth > MOST_NESTING)
      throw new DotFault(`Subgraphs nest more than ${grouped(MOST_NESTING)} deep.`, tokens.start, 'limit');
    tokens.need('{');
    while (!tokens.take('}')) {
      this.statement(owner, depth);
      tokens.take(';');
    }
  }

  private statement(owner: Subgraph, depth: number): void {
    const { tokens } = this;
    if (tokens.take('graph') || tokens.take('node') || tokens.take('edge')) {
      if (tokens.isName()) this.assignment();
      if (tokens.kind !== '[') throw tokens.unexpected(quote('['));
      this.labelInAttributes();
      return;
    }
    const name = tokens.isName() ? tokens.name() : undefined;
    if (name !== undefined && tokens.take('=')) {
      tokens.name();
      return;
    }
    const first = this.operand(owner, depth, name);
    const others: (typeof first)[] = [];
    while (tokens.take('->')) others.push(this.operand(owner, depth));
    const label = this.labelInAttributes();
    if (others.length > 0) this.connect([first, ...others]);
    else if (Array.isArray(first)) for (const node of first) node.label = label ?? node.label;
  }

  /** A subgraph, or nodes with commas between them. */
  private operand(owner: Subgraph, depth: number, firstName?: string): DotNode[] | Subgraph {
    const { tokens } = this;
    if (firstName === undefined && (tokens.kind === '{' || tokens.kind === 'subgraph')) {
      const key = tokens.take('subgraph') && tokens.isName() ? tokens.name() : owner.children.size;
      const subgraph = owner.children.get(key) ?? this.newSubgraph();
      owner.children.set(key, subgraph);
      this.body(subgraph, depth + 1);
      return subgraph;
    }
    const nodes = [this.node(firstName ?? tokens.name())];
    while (tokens.take(',')) nodes.push(this.node(tokens.name()));
    if (depth > 0) for (const node of nodes) owner.nodes.add(node);
    return nodes;
  }

  /** Also skips its port. */
  private node(id: string): DotNode {
    while (this.tokens.take(':')) this.tokens.name();
    let node = this.graph.nodes.get(id);
    if (!node) {
      this.count('nodes', 1);
      this.graph.nodes.set(id, (node = { id, label: undefined }));
    }
    return node;
  }

  private newSubgraph(): Subgraph {
    // It takes the memory of several nodes.
    this.count('nodes', 4);
    return { nodes: new Set(), children: new Map() };
  }

  private labelInAttributes(): string | undefined {
    const { tokens } = this;
    let label: string | undefined;
    while (tokens.take('[')) {
      while (!tokens.take(']')) {
        const key = this.assignment();
        const value = tokens.name();
        if (key === 'label') label = value;
        if (!tokens.take(',')) tokens.take(';');
      }
    }
    return label;
  }

  private assignment(): string {
    const key = this.tokens.name();
    this.tokens.need('=');
    return key;
  }

  private connect(operands: (DotNode[] | Subgraph)[]): void {
    let tails: DotNode[] = [];
    for (const operand of operands) {
      const heads = Array.isArray(operand) ? operand : this.nodesIn(operand);
      this.count('edges', tails.length * heads.length);
      for (const tail of tails) for (const head of heads) this.graph.ends.push(tail, head);
      tails = heads;
    }
  }

  private nodesIn(subgraph: Subgraph): DotNode[] {
    const all = [subgraph];
    for (const { children } of all) for (const child of children.values()) all.push(child);
    const nodes = all.flatMap((each) => [...each.nodes]);
    // A large subgraph can be named again and again, with no edge to show for the work.
    this.count('edges', (all.length + nodes.length) / 8);
    return [...new Set(nodes)];
  }

  private count(what: 'nodes' | 'edges', more: number): void {
    if ((this.counts[what] += more) <= LIMITS.dotEdges) return;
    const message = `The graph has too many ${what}: the limit for DOT is ${grouped(LIMITS.dotEdges)}.`;
    throw new DotFault(message, this.tokens.start, 'limit');
  }
}
