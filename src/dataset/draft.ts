import { locate } from '../json/positions.js';
import { fieldOf, listFieldOf, textFieldOf, type Document } from '../json/read.js';
import type { Schema } from '../json/schema.js';
import type { Label } from '../model/generated/ground-truth.js';
import { GROUND_TRUTH } from '../model/layout.js';
import { error, type Problem } from '../model/problem.js';
import { plural, quote, shellWord } from '../model/text.js';

/** What stands in a draft for each label. No schema accepts it, so a draft never passes for a labelled sample. */
export const TODO = 'TODO';

const UNKNOWN: Label = { latticeState: 'U', bucket: 'unknown', reachable: null, confidence: 0 };

function isOpen(target: unknown): boolean {
  return fieldOf(fieldOf(target, 'expected'), 'reachable') === TODO;
}

/** The ids of the targets that wait for a label. One makes the sample a draft. */
export function openTargets(truth: unknown): Set<string> {
  const open = listFieldOf(truth, 'targets').filter(isOpen);
  return new Set(open.map((target) => textFieldOf(target, 'symbolId') ?? ''));
}

/** Placeholders for all that `label` will write, so that the rest of a draft can be validated. */
export function truthPlaceholders(truth: unknown): object {
  const targets = listFieldOf(truth, 'targets').map((target) =>
    isOpen(target) ? { ...(target as object), expected: UNKNOWN, reasoning: TODO } : target,
  );
  const open = openTargets(truth);
  const gates = listFieldOf(truth, 'expectedGateDecisions').map((gate) =>
    open.has(textFieldOf(gate, 'targetSymbol') ?? '') ? { ...(gate as object), expectedDecision: 'block' } : gate,
  );
  return gates.length > 0 ? { targets, expectedGateDecisions: gates } : { targets };
}

export function manifestPlaceholders(manifest: unknown): object {
  return {
    ...(fieldOf(manifest, 'category') === TODO && { category: 'negative' }),
    ...(fieldOf(manifest, 'description') === '' && { description: 'Are the targets reachable?' }),
  };
}

/** The document as if its file had these fields. Problems still point into the file as it is. */
export function withFields<T>(document: Document<T>, fields: object, schema: Schema<T>): Document<T> {
  if (Object.keys(fields).length === 0) return document;
  const raw = { ...(document.raw as object), ...fields };
  const value = schema.accepts(raw) ? raw : undefined;
  const findings = value ? [] : schema.findings();
  const others = document.problems.filter(({ code }) => code !== 'schema');
  return { ...document, raw, value, findings, problems: [...others, ...locate(document, findings)] };
}

export function draftProblem(path: string, open: ReadonlySet<string>): Problem {
  return error({
    code: 'draft',
    file: `${path}/${GROUND_TRUTH}`,
    line: 1,
    message: `The sample is a draft: ${plural(open.size, 'target has', 'targets have')} no label yet.`,
    fix: `An annotator runs ${quote(`reach-groundtruth label ${shellWord(path)}`)}.`,
  });
}
