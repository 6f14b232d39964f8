import type { AnyNode, Program } from 'acorn';
import { groupBy } from '../../model/collections.js';

/** What a file calls its functions, the nearest name first: `parse`, `exports.parse`, `Parser.prototype.read`. */
export function namerFor(program: Program): (chain: readonly AnyNode[]) => string[] {
  const aliases = groupBy(exportedNames(program), ([local]) => local);
  return (chain) => {
    const names = namesOf(chain);
    const isNested = chain.some(({ type }) => type === 'BlockStatement');
    const further = isNested ? [] : names.flatMap((name) => aliases.get(name) ?? []);
    return [...names, ...further.map(([, exported]) => exported)];
  };
}

/** `a.b.c` as the source has it, or nothing for what is computed. */
function pathOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ThisExpression') return 'this';
  if (node.type !== 'MemberExpression') return undefined;
  const [owner, key] = [pathOf(node.object), keyOf(node.property, node.computed)];
  return owner === undefined || key === undefined ? key : `${owner}.${key}`;
}

function keyOf(key: AnyNode, computed = false): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

/** The names of a function, a class or an object: its own, then what it is assigned to. `chain` ends with it. */
function namesOf(chain: readonly AnyNode[], depth = chain.length - 1): string[] {
  const [node, parent] = [chain[depth], chain[depth - 1]];
  const own = node && node.type !== 'VariableDeclarator' && 'id' in node && node.id ? [node.id.name] : [];
  const and = (name: string | undefined): string[] => (name === undefined ? own : [...own, name]);
  switch (parent?.type) {
    case 'VariableDeclarator':
      return and(pathOf(parent.id));
    case 'AssignmentExpression':
      return [...and(pathOf(parent.left)), ...namesOf(chain, depth - 1)];
    case 'LogicalExpression':
    case 'ConditionalExpression':
      return [...own, ...namesOf(chain, depth - 1)];
    case 'ExportDefaultDeclaration':
      return and('default');
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition': {
      const key = keyOf(parent.key, parent.computed);
      if (key === undefined) return own;
      const owners = namesOf(chain, depth - (parent.type === 'Property' ? 2 : 3));
      const members = owners.length > 0 ? owners.map((owner) => `${owner}.${key}`) : [key];
      const isConstructor = parent.type === 'MethodDefinition' && parent.kind === 'constructor';
      return [...own, ...(isConstructor ? owners : []), ...members];
    }
    default:
      return own;
  }
}

/** The further names under which a module gives out its top-level declarations, as `exports.a = b` does. */
function exportedNames({ body }: Program): [local: string, exported: string][] {
  const assigned = (name: string | undefined, value: AnyNode): [string, string][] => {
    if (name === undefined) return [];
    if (value.type === 'Identifier') return [[value.name, name]];
    if (value.type === 'AssignmentExpression')
      return [...assigned(name, value.right), ...assigned(pathOf(value.left), value.right)];
    if (value.type !== 'ObjectExpression') return [];
    return value.properties.flatMap((each) => {
      const key = each.type === 'Property' ? keyOf(each.key, each.computed) : undefined;
      return each.type === 'Property' && key !== undefined ? assigned(`${name}.${key}`, each.value) : [];
    });
  };
  return body.flatMap((statement) => {
    if (statement.type === 'ExportDefaultDeclaration') return assigned('default', statement.declaration);
    if (statement.type === 'ExportNamedDeclaration' && !statement.source)
      return statement.specifiers.flatMap(({ local, exported }) => assigned(keyOf(exported), local));
    return statement.type === 'ExpressionStatement' && statement.expression.type === 'AssignmentExpression'
      ? assigned(pathOf(statement.expression.left), statement.expression.right)
      : [];
  });
}
