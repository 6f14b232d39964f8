import { groupBy, itemAt } from '../model/collections.js';
import type {
  Entrant,
  FailedRun,
  LanguageComparison,
  PairedTest,
  Score,
  Unranked,
} from '../model/generated/comparison.js';
import { compareText, grouped, plural } from '../model/text.js';
import { isRight, scoreOf, type Question } from './score.js';
import { holm, signTest } from './statistics.js';

const SIGNIFICANCE = 0.05;

/** One analyzer's own answers on one sample. Every analyzer is asked the same questions, in the same order. */
export interface Attempt extends Pick<Entrant, 'version' | 'runtimeFacts'> {
  analyzer: string;
  sampleId: string;
  language: string;
  seconds: number;
  vulnerabilities: Question[];
  /** A scanner has none. */
  targets?: Question[];
  failure?: Omit<FailedRun, 'analyzer' | 'sampleId'>;
}

export type Table = Omit<LanguageComparison, 'language'>;
type Attempts = [Attempt, ...Attempt[]];

/** Ranks the analyzers that take every one of the samples, and that gave a verdict in each language. */
export function rank(attempts: readonly Attempt[]): Table {
  const samples = new Set(attempts.map(({ sampleId }) => sampleId)).size;
  const unit = attempts.some(({ vulnerabilities }) => vulnerabilities.length > 0)
    ? 'vulnerabilities'
    : 'targets';
  const byName = groupBy(attempts, ({ analyzer }) => analyzer);
  const unranked = [...byName].flatMap(([name, its]): Unranked[] => {
    const reason = whyUnranked(its, samples);
    return reason === undefined ? [] : [{ name, version: its[0].version, reason }];
  });
  const figuresOf = (entrant: Omit<Entrant, 'rank'>): Score => entrant[unit] ?? entrant.vulnerabilities;
  const sorted = [...byName]
    .filter(([name]) => !unranked.some((each) => each.name === name))
    .map(([, its]) => entrantOf(its))
    .sort((a, b) => bestFirst(figuresOf(a), figuresOf(b)) || compareText(a.name, b.name));
  const analyzers = sorted.map((entrant): Entrant => ({
    ...entrant,
    rank: 1 + sorted.findIndex((other) => bestFirst(figuresOf(other), figuresOf(entrant)) === 0),
  }));
  return { unit, analyzers, pairs: pairedTests(analyzers, byName), unranked };
}

function whyUnranked(attempts: Attempts, samples: number): string | undefined {
  const silent = [...groupBy(attempts, ({ language }) => language).values()].find(
    (its) => !its.some(hasVerdict),
  );
  if (silent) {
    const { failure, language } = silent.find((each) => each.failure) ?? silent[0];
    return `gave no verdict on any ${language} sample${failure ? `: it ${failure.cause}` : ''}`;
  }
  return attempts.length < samples
    ? `takes only ${grouped(attempts.length)} of the ${plural(samples, 'sample')}`
    : undefined;
}

export function hasVerdict({ vulnerabilities, targets = [] }: Attempt): boolean {
  return [...vulnerabilities, ...targets].some(({ answer }) => answer !== null);
}

function bestFirst(a: Score, b: Score): number {
  // With no reachable question F1 is 0 or null for all, and what is cleared decides.
  const figure = ({ score, f1, trueNegatives, truePositives, falseNegatives }: Score): number =>
    score ?? (truePositives + falseNegatives > 0 ? (f1 ?? 0) : trueNegatives);
  return figure(b) - figure(a);
}

function entrantOf(attempts: Attempts): Omit<Entrant, 'rank'> {
  const [{ analyzer: name, version, runtimeFacts, targets }] = attempts;
  return {
    name,
    version,
    runtimeFacts,
    samples: attempts.length,
    errors: attempts.filter(({ failure }) => failure).length,
    seconds: Math.round(attempts.reduce((sum, { seconds }) => sum + seconds, 0) * 1000) / 1000,
    vulnerabilities: scoreOf(attempts.map(({ vulnerabilities }) => vulnerabilities)),
    targets: targets ? scoreOf(attempts.map((each) => each.targets ?? [])) : null,
  };
}

function pairedTests(ranked: readonly Entrant[], byName: ReadonlyMap<string, Attempts>): PairedTest[] {
  const rights = new Map(ranked.map(({ name }) => [name, rightAnswersBySample(byName.get(name) ?? [])]));
  const tested = ranked.flatMap((a, index) =>
    ranked
      .slice(index + 1)
      .map((b) => ({ a, b, ...compareBySample(rights.get(a.name), rights.get(b.name)) })),
  );
  const adjusted = holm(tested.map(({ p }) => p));
  return tested.map(({ a, b, ...test }, index) => {
    const adjustedP = itemAt(adjusted, index);
    // Where most labels are of one kind, a constant answer is right on more samples. That is no lead.
    const isAhead = adjustedP < SIGNIFICANCE && test.aBetter > test.bBetter && a.rank < b.rank;
    return { a: a.name, b: b.name, ...test, adjustedP, ahead: isAhead ? a.name : null };
  });
}

function rightAnswersBySample(attempts: readonly Attempt[]): Map<string, number> {
  return new Map(
    attempts.flatMap(({ sampleId, vulnerabilities, targets = [] }) => {
      const questions = vulnerabilities.length > 0 ? vulnerabilities : targets;
      return questions.length > 0 ? [[sampleId, questions.filter(isRight).length]] : [];
    }),
  );
}

/** Samples are the unit, because the questions of one sample are not independent. */
function compareBySample(
  a: ReadonlyMap<string, number> = new Map(),
  b: ReadonlyMap<string, number> = new Map(),
): Pick<PairedTest, 'samples' | 'aBetter' | 'bBetter' | 'p'> {
  const leads = [...a].flatMap(([sampleId, right]) => {
    const other = b.get(sampleId);
    return other === undefined ? [] : [right - other];
  });
  const aBetter = leads.filter((lead) => lead > 0).length;
  const bBetter = leads.filter((lead) => lead < 0).length;
  return { samples: leads.length, aBetter, bBetter, p: signTest(aBetter, bBetter) };
}
