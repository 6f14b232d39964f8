import type { DefinedError } from 'ajv';
import { LIMITS } from '../model/limits.js';
import type { Finding, JsonPath } from '../model/problem.js';
import { clip, quote, suggestion } from '../model/text.js';
import { validators, type Append, type Validate } from './validators.cjs';

/** The part of JSON Schema that we read ourselves. */
export interface SchemaNode {
  $ref?: string;
  title?: string;
  description?: string;
  properties?: Record<string, object>;
  items?: object;
  definitions?: Record<string, object>;
}

/** More than are shown, since Ajv adds an error for each `if` around a real one. */
const MOST_ERRORS_KEPT = 10 * LIMITS.problemsOfOneKindInFile;

/** Ajv decides by the length of the list, so an error that is not kept still takes a place. */
const append: Append = (earlier, more) => {
  const errors = earlier ?? [];
  for (const error of more) errors.push(errors.length < MOST_ERRORS_KEPT ? error : null);
  return errors;
};

function validatorOf({ title = '' }: SchemaNode): Validate {
  const build = validators[title];
  if (!build) throw new Error(`No *.schema.json file has the title ${quote(title)}.`);
  return build(append);
}

/** A `*.schema.json` file, and the validator that scripts/generate-validators.js built for it. */
export class Schema<T> {
  private validate?: Validate;

  constructor(readonly definition: object) {}

  accepts(value: unknown): value is T {
    this.validate ??= validatorOf(this.definition);
    return this.validate(value);
  }

  /** Why the last value was not accepted. */
  findings(): Finding[] {
    return (this.validate?.errors ?? [])
      .filter((error): error is DefinedError => error !== null && error.keyword !== 'if')
      .slice(0, LIMITS.problemsOfOneKindInFile)
      .map(explain);
  }
}

export function describePlace(path: JsonPath): string {
  if (path.length === 0) return 'The top level';
  const steps = path.map((step) => (/^\d+$/.test(String(step)) ? `[${String(step)}]` : `.${String(step)}`));
  return quote(steps.join('').replace(/^\./, ''));
}

function explain(failure: DefinedError): Finding {
  const at = failure.instancePath.split('/').slice(1);
  const place = describePlace(at);
  const found = `${place} is ${describeValue(failure.data)}`;
  const { description, properties = {} } = failure.parentSchema as SchemaNode;
  const finding = (message: string, fix: string, where = at): Finding => ({
    code: 'schema',
    at: where,
    message,
    fix,
  });
  switch (failure.keyword) {
    case 'required':
      return finding(`${place} lacks ${quote(failure.params.missingProperty)}.`, 'Add that key.');
    case 'additionalProperties': {
      const key = failure.params.additionalProperty;
      const message = `${place} has the unknown key ${quote(key)}.${suggestion(key, Object.keys(properties))}`;
      return finding(message, 'Correct or delete the key.', [...at, key]);
    }
    case 'enum':
      return finding(...explainChoice(found, failure.data, failure.params.allowedValues as string[]));
    case 'const':
      if (description) return finding(`${found}.`, `Write ${description}.`);
      return finding(...explainChoice(found, failure.data, [failure.params.allowedValue as string]));
    case 'type':
      return finding(...explainType(found, failure.data, [failure.params.type].flat()));
    case 'pattern':
      return finding(`${found}, which is not valid there.`, `Write ${description ?? 'a valid value'}.`);
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
      return finding(
        `${found}, which is out of range.`,
        `Write a number ${failure.params.comparison} ${String(failure.params.limit)}.`,
      );
    case 'minItems':
      return finding(`${place} is an empty list.`, 'Add at least one item.');
    case 'maxItems':
    case 'maxLength':
      return finding(`${place} is too long.`, `Shorten it to ${String(failure.params.limit)} at most.`);
    default:
      return finding(`${found}, which is not valid there.`, 'Compare it with the schema of the file.');
  }
}

function explainChoice(found: string, value: unknown, allowed: string[]): [string, string] {
  const sameLetters = allowed.find((choice) => isSameIgnoringCase(choice, value));
  if (sameLetters) return [`${found}, in the wrong letter case.`, `Write ${quote(sameLetters)}.`];
  const choices = allowed.map(quote).join(', ');
  return [`${found}, which is not allowed.`, `Write ${allowed.length > 1 ? 'one of ' : ''}${choices}.`];
}

function isSameIgnoringCase(choice: string, value: unknown): boolean {
  return typeof value === 'string' && choice.toLowerCase() === value.toLowerCase();
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: 'text in double quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function explainType(found: string, value: unknown, types: string[]): [string, string] {
  const wanted = types.map((type) => TYPE_NAMES[type] ?? type).join(', or ');
  if (typeof value === 'string') {
    const isNumber = /^-?\d+(\.\d+)?$/.test(value) && (types.includes('number') || types.includes('integer'));
    const isWord = /^(true|false)$/i.test(value)
      ? types.includes('boolean')
      : types.includes('null') && value === 'null';
    if (isNumber || isWord) {
      const kind = isNumber ? 'number' : 'value';
      return [`${found}, a ${kind} in quotes.`, `Remove the quotes: write ${clip(value.toLowerCase(), 40)}.`];
    }
  }
  return [`${found}, but must be ${wanted}.`, `Write ${wanted}.`];
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return value === '' ? 'empty' : quote(value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
