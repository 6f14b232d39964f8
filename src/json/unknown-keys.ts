import { LIMITS } from '../model/limits.js';
import type { Finding } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import { describePlace, type Schema, type SchemaNode } from './schema.js';

/** Warns of each key that the schema does not name: a misspelt optional key would else be ignored in silence. */
export function unknownKeys(schema: Schema<unknown>, document: unknown): Finding[] {
  const root = schema.definition as SchemaNode;
  const findings: Finding[] = [];
  const at: (string | number)[] = [];

  function descend(step: string | number, value: unknown, node: SchemaNode): void {
    if (typeof value !== 'object' || value === null) return;
    at.push(step);
    inspect(value, node);
    at.pop();
  }

  function inspect(value: object, node: SchemaNode): void {
    const { items, properties }: SchemaNode = node.$ref
      ? (root.definitions?.[node.$ref.slice('#/definitions/'.length)] ?? {})
      : node;
    if (Array.isArray(value)) {
      if (items) for (let index = 0; index < value.length; index++) descend(index, value[index], items);
    } else if (properties) {
      for (const key in value) {
        if (Object.hasOwn(properties, key)) {
          descend(key, (value as Record<string, unknown>)[key], properties[key] as SchemaNode);
        } else if (findings.length < LIMITS.problemsOfOneKindInFile) {
          findings.push({
            code: 'unknown-key',
            severity: 'warning',
            at: [...at, key],
            message: `${describePlace(at)} has the unknown key ${quote(key)}.${suggestion(key, Object.keys(properties))}`,
            fix: 'Correct or delete the key. It is ignored.',
          });
        }
      }
    }
  }

  if (typeof document === 'object' && document !== null) inspect(document, root);
  return findings;
}
