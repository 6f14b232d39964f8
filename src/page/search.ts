import type { SiteSample, SiteTarget, SiteVulnerability, ToolAnswer } from '../model/site.js';
import type { PageState } from './view.js';

/** What a compared tool's answer is, beside its label. No answer is wrong on either label. */
export const OUTCOMES = ['missed', 'false-alarm', 'correct'] as const;
export type AnswerKind = (typeof OUTCOMES)[number];

export function outcomeOf(expected: boolean | null, answer: ToolAnswer | undefined): AnswerKind | undefined {
  if (expected === null || answer === undefined || typeof answer === 'string') return undefined;
  return answer === expected ? 'correct' : expected ? 'missed' : 'false-alarm';
}

/** A tool's worst outcomes in a sample, worst first: on its vulnerabilities, or on its targets where it has none. */
export function outcomesOf({ tools, vulnerabilities, targets }: SiteSample, tool: string): AnswerKind[] {
  const at = tools.indexOf(tool);
  const found = vulnerabilities.some(({ expected }) => expected !== null)
    ? vulnerabilities.map(({ expected, answers }) => outcomeOf(expected, answers[at]))
    : targets.map(({ label, answers }) => outcomeOf(label.reachable, answers[at]));
  const all = OUTCOMES.filter((outcome) => found.includes(outcome));
  return all.length > 1 ? all.filter((outcome) => outcome !== 'correct') : all;
}

/** The samples that pass every filter and hold every word of the search. Those with that very advisory come first. */
export function matching(samples: readonly SiteSample[], view: PageState): SiteSample[] {
  const { tool, status, language, kind } = view;
  const words = wordsOf(view);
  const found = samples.filter(
    (sample) =>
      (!tool || sample.tools.includes(tool)) &&
      (!status || hasStatus(tool ? outcomesOf(sample, tool) : sample.statuses, status)) &&
      (!language || sample.language === language) &&
      (!kind || sample.kind === kind || sample.category === kind) &&
      words.every((word) => textOf(sample).includes(word)),
  );
  return words.length === 0
    ? found
    : firstThose(found, (sample) => sample.vulnerabilities.some(isNamedIn(words)));
}

const WRONG = ['wrong', 'known', 'missed', 'false-alarm'];

function hasStatus(statuses: readonly string[], wanted: string): boolean {
  return statuses.some((status) => (wanted === 'wrong' ? WRONG.includes(status) : status === wanted));
}

/** A sample's targets, beginning with what the link or the search names. */
export function targetsInOrder({ targets, vulnerabilities }: SiteSample, view: PageState): SiteTarget[] {
  const words = wordsOf({ q: view.advisory ?? view.q });
  const named = new Set(vulnerabilities.filter(isNamedIn(words)).map(({ vulnId }) => vulnId));
  return firstThose(
    firstThose(targets, ({ vulnIds }) => vulnIds.some((id) => named.has(id))),
    ({ symbolId, name }) => symbolId === view.target || words.includes(folded(name)),
  );
}

function firstThose<T>(items: readonly T[], isFirst: (item: T) => boolean): T[] {
  return [...items.filter(isFirst), ...items.filter((item) => !isFirst(item))];
}

export function idsOf({ vulnId, aliases = [] }: SiteVulnerability): string[] {
  return [vulnId, ...aliases];
}

function isNamedIn(words: readonly string[]): (vulnerability: SiteVulnerability) => boolean {
  return (vulnerability) => idsOf(vulnerability).some((id) => words.includes(folded(id)));
}

function wordsOf({ q = '' }: PageState): string[] {
  return folded(q).split(/\s+/).filter(Boolean);
}

function folded(text: string): string {
  return text.normalize().toLowerCase();
}

const texts = new WeakMap<SiteSample, string>();

function textOf(sample: SiteSample): string {
  const known = texts.get(sample);
  if (known !== undefined) return known;
  const { id, folder, description, language, kind, category, analyzer, signers } = sample;
  const fields = [
    [id, folder, description, language, kind, category, analyzer],
    signers.length > 0 ? signers : 'unsigned',
    sample.vulnerabilities.flatMap(idsOf),
    sample.problems.map(({ code }) => code),
    sample.targets.flatMap(({ name, symbolId, purl, reasoning }) => [name, symbolId, purl, reasoning]),
  ];
  const text = folded(fields.flat().join('\n'));
  texts.set(sample, text);
  return text;
}
