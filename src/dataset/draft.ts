import { locate } from '../json/positions.js';
import { fieldOf, listFieldOf, textFieldOf, type Document } from '../json/read.js';
import type { Schema } from '../json/schema.js';
import type { GroundTruth, Label } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import { GROUND_TRUTH } from '../model/layout.js';
import { error, type Problem } from '../model/problem.js';
import { plural, quote, shellWord } from '../model/text.js';
import { manifestSchema, truthSchema } from './schemas.js';

/** What stands in a draft for each label. No schema accepts it, so a draft never passes for a labelled sample. */
export const TODO = 'TODO';

interface Documents {
  manifest: Document<Manifest>;
  truth: Document<GroundTruth>;
  /** The ids of the targets that wait for a label. One makes the sample a draft. */
  open: ReadonlySet<string>;
}

const UNKNOWN: Label = { latticeState: 'U', bucket: 'unknown', reachable: null, confidence: 0 };

/** A sample's two documents. In a draft, placeholders stand for what `label` writes, so that the rest can be validated. */
export function withPlaceholders(manifest: Document<Manifest>, truth: Document<GroundTruth>): Documents {
  const open = openTargets(truth.raw);
  if (open.size === 0) return { manifest, truth, open };
  return {
    manifest: withFields(manifest, manifestPlaceholders(manifest.raw), manifestSchema),
    truth: withFields(truth, truthPlaceholders(truth.raw, open), truthSchema),
    open,
  };
}

function isOpen(target: unknown): boolean {
  return fieldOf(fieldOf(target, 'expected'), 'reachable') === TODO;
}

function openTargets(truth: unknown): Set<string> {
  const open = listFieldOf(truth, 'targets').filter(isOpen);
  return new Set(open.map((target) => textFieldOf(target, 'symbolId') ?? ''));
}

function truthPlaceholders(truth: unknown, open: ReadonlySet<string>): object {
  const targets = listFieldOf(truth, 'targets').map((target) =>
    isOpen(target) ? { ...(target as object), expected: UNKNOWN, reasoning: TODO } : target,
  );
  const gates = listFieldOf(truth, 'expectedGateDecisions').map((gate) =>
    open.has(textFieldOf(gate, 'targetSymbol') ?? '')
      ? { ...(gate as object), expectedDecision: 'block' }
      : gate,
  );
  return gates.length > 0 ? { targets, expectedGateDecisions: gates } : { targets };
}

function manifestPlaceholders(manifest: unknown): object {
  return {
    ...(fieldOf(manifest, 'category') === TODO && { category: 'negative' }),
    ...(fieldOf(manifest, 'description') === '' && { description: 'Are the targets reachable?' }),
  };
}

/** The document as if its file had these fields. Problems still point into the file as it is. */
function withFields<T>(document: Document<T>, fields: object, schema: Schema<T>): Document<T> {
  if (Object.keys(fields).length === 0) return document;
  const raw = { ...(document.raw as object), ...fields };
  const value = schema.accepts(raw) ? raw : undefined;
  const findings = value ? [] : schema.findings();
  const others = document.problems.filter(({ code }) => code !== 'schema');
  return { ...document, raw, value, findings, problems: [...others, ...locate(document, findings)] };
}

export function labelCommand(path: string): string {
  return `reach-groundtruth label ${shellWord(path)}`;
}

export function draftProblem(path: string, open: ReadonlySet<string>): Problem {
  return error({
    code: 'draft',
    file: `${path}/${GROUND_TRUTH}`,
    line: 1,
    message: `The sample is a draft: ${plural(open.size, 'target has', 'targets have')} no label yet.`,
    fix: `An annotator runs ${quote(labelCommand(path))}.`,
  });
}
