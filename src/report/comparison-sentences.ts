import type {
  Disagreement,
  Entrant,
  FailedRun,
  LeftOut,
  Origin,
  PairedTest,
  Score,
} from '../model/generated/comparison.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { grouped, plural, quote } from '../model/text.js';
import type { Table } from '../scoring/ranking.js';
import { showRate } from './figures.js';

// The terminal and the site both say these.

export const LEGEND = [
  'Dismissing what a tool calls unreachable clears false alerts, and may miss real vulnerabilities.',
  'A missing answer counts as wrong. Score: the share cleared, less the share missed.',
];

export function showScore(score: number | null): string {
  return score !== null && score < 0 ? `-${showRate(-score)}` : showRate(score);
}

export function showScoreInterval({ intervals: { score } }: Score): string {
  return score ? `${showScore(score.low)} to ${showScore(score.high)}` : '';
}

/** The figures that a table is ranked by. */
export function figuresOf(entrant: Entrant, { unit }: Pick<Table, 'unit'>): Score {
  return entrant[unit] ?? entrant.vulnerabilities;
}

export function describeOrigin({ version, commit, uncommitted }: Origin): string {
  const place = commit === undefined ? '' : ` at commit ${commit.slice(0, 12)}`;
  return `Measured by reach-groundtruth ${version}${place}${uncommitted ? ', with uncommitted changes' : ''}.`;
}

/** What a reader must know before trusting a table. */
export function tableNotes(table: Table): string[] {
  const [first] = table.analyzers;
  const figures = first && figuresOf(first, table);
  const absent =
    figures && figures.truePositives + figures.falseNegatives === 0 ? 'reachable' : 'unreachable';
  return [
    ...(table.unit === 'targets'
      ? ['These samples have no vulnerability, so the table counts targets.']
      : []),
    ...(figures?.score === null
      ? [
          `Nothing here is labelled ${absent}, so there is no score. The order is by ${absent === 'reachable' ? 'what is cleared' : 'F1'}.`,
        ]
      : []),
    ...table.analyzers.flatMap(({ name, runtimeFacts }) =>
      runtimeFacts ? `${quote(name)} was handed the runtime facts, which answer every label that ran.` : [],
    ),
    ...table.unranked.map(({ name, reason }) => `${quote(name)} is not ranked: it ${reason}.`),
  ];
}

/** Each significant lead, and one sentence for all the other pairs. */
export function describeLeads({ pairs }: Pick<Table, 'pairs'>): string[] {
  const leads = pairs.filter(({ ahead }) => ahead !== null).map(describeLead);
  const open = pairs.length - leads.length;
  if (open === 0) return leads;
  return [
    ...leads,
    leads.length === 0
      ? 'No lead is significant on this dataset.'
      : `This dataset cannot tell apart ${plural(open, 'other pair')}.`,
  ];
}

function describeLead({ a, b, samples, aBetter, bBetter, adjustedP }: PairedTest): string {
  const p = adjustedP < 0.001 ? 'p < 0.001' : `p = ${showRate(adjustedP)}`;
  return `${quote(a)} is ahead of ${quote(b)}: better on ${grouped(aBetter)} of ${plural(samples, 'sample')}, worse on ${grouped(bBetter)} (${p}).`;
}

export function describeWrongAnswers({ expected, answers }: Disagreement): string {
  const saying = (verdict: boolean | null, words: string): string[] => {
    const names = Object.keys(answers).filter(
      (name) => name !== ALWAYS_REACHABLE && answers[name] === verdict,
    );
    return names.length === 0 ? [] : [`${words} ${names.map(quote).join(', ')}`];
  };
  const wrong = [
    ...saying(!expected, expected ? 'missed by' : 'a false alert from'),
    ...saying(null, 'no answer from'),
  ];
  return wrong.join('; ');
}

export function describeDisagreement(disagreement: Disagreement): string {
  const { sampleId, vulnId, expected, ran } = disagreement;
  const proof = ran ? `, and ${ran.map(quote).join(', ')} ran` : '';
  return `${quote(vulnId)} in ${quote(sampleId)} is ${expected ? 'reachable' : 'unreachable'}${proof}: ${describeWrongAnswers(disagreement)}.`;
}

export function describeLeftOut({ sampleId, cause }: LeftOut): string {
  return `${quote(sampleId)} is left out for every tool. ${cause}`;
}

export function describeFailure({ analyzer, sampleId, cause }: FailedRun): string {
  return `On ${quote(sampleId)}, ${quote(analyzer)} ${cause}.`;
}
