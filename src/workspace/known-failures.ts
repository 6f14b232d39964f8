import definition from '../../schema/known-failures.schema.json';
import { pathIn, readLooseFile, type Dataset } from '../dataset/discover.js';
import { nameOf } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import type { Source } from '../json/positions.js';
import { readWrittenJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import { decodeText } from '../json/text.js';
import { groupBy, itemAt } from '../model/collections.js';
import type { KnownFailure, KnownFailures } from '../model/generated/known-failures.js';
import { KNOWN_FAILURES } from '../model/layout.js';
import type { Parsed, Problem } from '../model/problem.js';
import { wrongAnswersOf, type Expectation } from '../scoring/compare.js';
import { claimKey, claimsOf, subjectKey, subjectOf } from '../scoring/subject.js';
import type { Content } from '../snapshot/snapshot.js';
import { sidesOfConflict } from './conflict-markers.js';

export interface KnownFile {
  source: Source;
  document: KnownFailures;
  bySample: ReadonlyMap<string | undefined, KnownFailure[]>;
  problems: Problem[];
}

export type Failing = Omit<KnownFailure, 'reason' | 'acceptedAt'>;

const schema = new Schema<KnownFailures>(definition);

/** A file with problems excuses nothing. */
export async function readKnownFailures(dataset: Dataset): Promise<KnownFile> {
  const stored = await readLooseFile(dataset, KNOWN_FAILURES);
  const {
    value,
    text = '',
    problems = [],
  } = stored ? readWrittenJson(stored.file, stored.content, schema) : {};
  const document = value && problems.length === 0 ? value : { knownFailures: [] };
  const bySample = groupBy(document.knownFailures, ({ sampleId }) => sampleId);
  return { source: { file: pathIn(dataset, KNOWN_FAILURES), text }, document, bySample, problems };
}

/** Those that speak of an analyzer's answers on a sample. */
export function entriesFor(
  { bySample }: KnownFile,
  { sampleId }: { sampleId?: string },
  { name }: { name: string },
): KnownFailure[] {
  return bySample.get(sampleId)?.filter(({ analyzer = name }) => analyzer === name) ?? [];
}

/** The entries of both sides of a merge conflict, each once. Nothing where the file has no conflict markers. */
export function mergeConflict(file: string, content: Content): Parsed<KnownFailures> | undefined {
  const sides = sidesOfConflict(decodeText(file, content).value ?? '');
  if (!sides) return undefined;
  const documents = sides.map((text) => readWrittenJson(file, Buffer.from(text), schema));
  const problems = documents.flatMap((each) => each.problems);
  if (problems.length > 0) return { problems };
  const entries = documents.flatMap(({ value }) => value?.knownFailures ?? []);
  const alike = groupBy(entries, (entry) => JSON.stringify([failureKey(entry), entry.analyzer]));
  // The other side is as a rule the base branch, whose entry then stays as it is.
  const knownFailures = [...alike.values()].map((group) => itemAt(group, group.length - 1));
  return { value: { ...documents[0]?.value, knownFailures }, problems };
}

export function failingOf(sampleId: string, expectation: Expectation): Failing {
  return { sampleId, expectation: subjectOf(expectation), ...claimsOf(expectation) };
}

/** Equal for the same expectation with the same wrong answer. */
export function failureKey({ sampleId, expectation, expected, actual }: Failing): string {
  return JSON.stringify([sampleId, subjectKey(expectation), claimKey(expected), claimKey(actual)]);
}

/** An entry that was accepted again, with a new reason or time, is another entry. */
export function entryKey(entry: KnownFailure): string {
  return JSON.stringify([failureKey(entry), entry.analyzer, entry.reason, entry.acceptedAt, entry.flaky]);
}

export function entriesNotIn(
  entries: readonly KnownFailure[],
  others: readonly KnownFailure[],
): KnownFailure[] {
  const known = new Set(others.map(entryKey));
  return entries.filter((entry) => !known.has(entryKey(entry)));
}

/** The `failureKey` of each wrong answer. */
export function failuresOf(result: Result | undefined): Set<string> {
  const wrong = result?.outcome ? wrongAnswersOf(result.outcome) : [];
  return new Set(result && wrong.map((each) => failureKey(failingOf(nameOf(result.sample), each))));
}
