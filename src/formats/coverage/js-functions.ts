import { parse, type Class, type Node, type Program } from 'acorn';
import { full } from 'acorn-walk';

export interface JsFunction {
  /** `line:column:endLine:endColumn`, as Jelly writes it. */
  range: string;
  /** Where the function itself starts and ends, as UTF-16 offsets. */
  start: number;
  end: number;
  /** A class without a constructor: Jelly gives it one, of which V8 says nothing. */
  implicit?: boolean;
}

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

/** The module and each function of a file, with the range that Jelly gives it. Throws a SyntaxError. */
export function listFunctions(text: string): { moduleRange: string; functions: JsFunction[] } {
  const program = parseProgram(text);
  const functions = new Map<Node, JsFunction>();
  const add = (body: Node, range: string, start = body.start, implicit = false): void => {
    functions.set(body, { range, start, end: body.end, implicit });
  };
  const addMembers = (owner: Class): void => {
    const methods = owner.body.body.filter((member) => member.type === 'MethodDefinition');
    for (const method of methods) {
      const first = method.static ? method.key : method;
      add(
        method.value,
        method.kind === 'constructor' ? rangeOf(owner) : rangeOf(first, method),
        method.start,
      );
    }
    if (!methods.some(({ kind }) => kind === 'constructor')) add(owner, rangeOf(owner), owner.start, true);
  };
  // Children come first, so a method's owner corrects the range of the bare function.
  full(program, (node) => {
    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') addMembers(node);
    else if (node.type === 'Property' && (node.method || node.kind !== 'init')) {
      add(node.value, rangeOf(node), node.start);
    } else if (node.type.includes('Function')) add(node, rangeOf(node));
  });
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  const moduleRange = `1:1:${String(lines.length)}:${String((lines.at(-1)?.length ?? 0) + 1)}`;
  return { moduleRange, functions: [...functions.values()] };
}
