import { LIMITS } from '../model/limits.js';
import type { Finding } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import { describePlace, type Schema, type SchemaNode } from './schema.js';

/** The keys that a schema names, with its references resolved. */
interface Outline {
  keys: Map<string, Outline> | undefined;
  items: Outline | undefined;
}

function outlineOf(node: SchemaNode, root: SchemaNode): Outline {
  const { items, properties }: SchemaNode = node.$ref
    ? (root.definitions?.[node.$ref.slice('#/definitions/'.length)] ?? {})
    : node;
  const keys =
    properties && new Map(Object.entries(properties).map(([key, each]) => [key, outlineOf(each, root)]));
  return { keys, items: items && outlineOf(items, root) };
}

/** Warns of each key that the schema does not name: a misspelt optional key would else be ignored in silence. */
export function unknownKeyFinder({ definition }: Schema<unknown>): (document: unknown) => Finding[] {
  const outline = outlineOf(definition, definition);
  return (document) => {
    const findings: Finding[] = [];
    if (typeof document === 'object' && document !== null) inspect(document, outline, [], findings);
    return findings;
  };
}

function inspect(
  value: object,
  { keys, items }: Outline,
  at: (string | number)[],
  findings: Finding[],
): void {
  if (Array.isArray(value)) {
    if (items?.keys)
      for (let index = 0; index < value.length; index++) descend(index, value[index], items, at, findings);
  } else if (keys) {
    for (const key in value) {
      const outline = keys.get(key);
      if (outline) descend(key, (value as Record<string, unknown>)[key], outline, at, findings);
      else if (findings.length < LIMITS.problemsOfOneKindInFile) {
        findings.push({
          code: 'unknown-key',
          severity: 'warning',
          at: [...at, key],
          message: `${describePlace(at)} has the unknown key ${quote(key)}.${suggestion(key, keys.keys())}`,
          fix: 'Correct or delete the key. It is ignored.',
        });
      }
    }
  }
}

function descend(
  step: string | number,
  value: unknown,
  outline: Outline,
  at: (string | number)[],
  findings: Finding[],
): void {
  if (typeof value !== 'object' || value === null) return;
  at.push(step);
  inspect(value, outline, at, findings);
  at.pop();
}
