import { parse, type AnyNode, type Class, type Node, type Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { MODULE_SUFFIX } from '../graph/jelly.js';

export interface JsFunction {
  /** `line:column:endLine:endColumn`, as Jelly writes it. */
  range: string;
  /** Where the function itself starts and ends, as UTF-16 offsets. */
  start: number;
  end: number;
  /** Its own first and last line. The range of a constructor is that of its class. */
  lines: [number, number];
  /** What the namer calls it. */
  names: string[];
  /** A class without a constructor: Jelly gives it one, of which V8 says nothing. */
  implicit?: boolean;
}

/** Gets a function with all that lies around it, from the whole file inwards. */
type Namer = (chain: readonly AnyNode[]) => string[];

function parseProgram(text: string): Program {
  const options = { ecmaVersion: 'latest', locations: true } as const;
  try {
    return parse(text, { ...options, sourceType: 'commonjs' });
  } catch {
    return parse(text, { ...options, sourceType: 'module' });
  }
}

function rangeOf(first: Node, last: Node = first): string {
  const [start, end] = [first.loc?.start, last.loc?.end];
  return [start, end].map((place) => `${String(place?.line)}:${String((place?.column ?? 0) + 1)}`).join(':');
}

/** The range that Jelly gives a whole file, told apart from a function that fills it. */
export function moduleRangeOf(text: string, functions: readonly JsFunction[]): string {
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  const whole = `1:1:${String(lines.length)}:${String((lines.at(-1)?.length ?? 0) + 1)}`;
  return functions.some(({ range }) => range === whole) ? whole + MODULE_SUFFIX : whole;
}

/** Each function of a file, with the range that Jelly gives it. Throws a SyntaxError. */
export function listFunctions(text: string, namerFor?: (program: Program) => Namer): JsFunction[] {
  const program = parseProgram(text);
  const namer = namerFor?.(program);
  const functions = new Map<Node, JsFunction>();
  const add = (body: Node, range: string, first = body, names = functions.get(body)?.names ?? []): void => {
    const lines: JsFunction['lines'] = [first.loc?.start.line ?? 0, body.loc?.end.line ?? 0];
    const implicit = body.type.startsWith('Class');
    functions.set(body, { range, start: first.start, end: body.end, lines, names, implicit });
  };
  const addMembers = (owner: Class): void => {
    const methods = owner.body.body.filter((member) => member.type === 'MethodDefinition');
    for (const method of methods) {
      const first = method.static ? method.key : method;
      add(method.value, method.kind === 'constructor' ? rangeOf(owner) : rangeOf(first, method), method);
    }
    if (!methods.some(({ kind }) => kind === 'constructor')) add(owner, rangeOf(owner));
  };
  // Children come first, so a method's owner corrects the range of the bare function.
  fullAncestor(program, (node, _, chain) => {
    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') addMembers(node);
    else if (node.type === 'Property' && (node.method || node.kind !== 'init'))
      add(node.value, rangeOf(node), node);
    else if (node.type.includes('Function')) add(node, rangeOf(node), node, namer?.(chain));
  });
  return [...functions.values()];
}
