import { LIMITS } from '../model/limits.js';
import { error, type Finding, type Parsed, type Problem } from '../model/problem.js';
import type { Content } from '../system/read-limited.js';
import { duplicateKeys, locate, type Source } from './positions.js';
import type { Schema } from './schema.js';
import { countKeys, measureShape, type Shape } from './shape.js';
import { syntaxProblem } from './syntax.js';
import { decodeText } from './text.js';

export interface Document<T> extends Parsed<T>, Source {
  /** Whatever was parsed, valid or not. */
  raw?: unknown;
  /** Where it fails its schema. */
  findings: Finding[];
}

/** A file that people write: small, shallow, and checked for duplicate keys. */
export function readWrittenJson<T>(file: string, content: Content, schema: Schema<T>): Document<T> {
  const { value: text, problems } = decodeText(file, content);
  if (text === undefined) return refused({ file, text: '' }, problems);
  const source = { file, text };
  const shape = measureShape(text);
  const excess = shapeProblem(file, shape, LIMITS.writtenNesting);
  if (excess) return refused(source, [excess]);
  const document = parse(source, schema);
  if (document.raw === undefined || countKeys(document.raw) === shape.keys) return document;
  return { ...document, problems: [...duplicateKeys(source), ...document.problems] };
}

/** A file that a tool wrote: it may be large, so positions are found only when something is wrong. */
export function readToolJson<T>(file: string, content: Content, schema: Schema<T>): Document<T> {
  const { value: text, problems } = decodeText(file, content);
  return text === undefined ? refused({ file, text: '' }, problems) : parseToolJson({ file, text }, schema);
}

export function parseToolJson<T>(source: Source, schema: Schema<T>): Document<T> {
  const couldExceed = source.text.length > LIMITS.toolNesting;
  const excess = couldExceed && shapeProblem(source.file, measureShape(source.text), LIMITS.toolNesting);
  return excess ? refused(source, [excess]) : parse(source, schema);
}

function parse<T>(source: Source, schema: Schema<T>): Document<T> {
  const { file, text } = source;
  let raw: unknown;
  try {
    raw = JSON.parse(text);
  } catch {
    return refused(source, [syntaxProblem(source)]);
  }
  if (schema.accepts(raw)) return { file, text, raw, value: raw, findings: [], problems: [] };
  const findings = schema.findings();
  return { file, text, raw, findings, problems: locate(source, findings) };
}

function refused<T>(source: Source, problems: Problem[]): Document<T> {
  return { ...source, findings: [], problems };
}

function shapeProblem(file: string, { depth, values }: Shape, mostDepth: number): Problem | undefined {
  const refuse = (message: string, fix: string): Problem =>
    error({ code: 'limit', file, line: 1, message, fix });
  if (depth > mostDepth) {
    return refuse(
      `The JSON nests ${String(depth)} levels deep; the limit is ${String(mostDepth)}.`,
      'Flatten it.',
    );
  }
  if (values <= LIMITS.valuesInFile) return undefined;
  const message = `The JSON holds ${String(values)} values; the limit is ${String(LIMITS.valuesInFile)}.`;
  return refuse(message, 'Leave out what the sample is not about.');
}

/** A field of something that may not be an object at all. */
export function fieldOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[key] : undefined;
}

export function textFieldOf(value: unknown, key: string): string | undefined {
  const field = fieldOf(value, key);
  return typeof field === 'string' && field !== '' ? field : undefined;
}

export function listFieldOf(value: unknown, key: string): unknown[] {
  const field = fieldOf(value, key);
  return Array.isArray(field) ? field : [];
}

/** The strings of what may be a list, or one string. */
export function textsIn(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === 'string');
}
