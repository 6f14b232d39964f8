import type { History, HistoryPoint, OverallChange, Strength } from '../model/studies.js';
import { clip, plural, quote, readableName } from '../model/text.js';
import { alignColumns } from './columns.js';
import { showDelta, showRate } from './figures.js';

const HEADER = [
  'Commit',
  'Date',
  'Targets',
  'F1',
  'From analyzer',
  'From dataset',
  'Gate accuracy',
  'Subject',
];

export function historyLines(history: History): string[] {
  const { points, overall } = history;
  const row = ({
    commit,
    date,
    subject,
    metrics,
    deltaFromAnalyzer,
    deltaFromLabels,
  }: HistoryPoint): string[] => [
    commit.slice(0, 7),
    date.slice(0, 10),
    metrics ? String(metrics.counts.targets) : 'gap',
    metrics ? showRate(metrics.f1) : '',
    ...[deltaFromAnalyzer, deltaFromLabels].map((rates) => (rates ? showDelta(rates.f1) : '')),
    metrics ? showRate(metrics.gateAccuracy) : '',
    clip(subject, 72),
  ];
  const gaps = points.flatMap((point) =>
    point.gap === undefined
      ? (describeCovered(point) ?? [])
      : `Gap at ${point.commit.slice(0, 7)}: ${point.gap}`,
  );
  return [
    ...(points.length > 0 ? [...alignColumns([HEADER, ...points.map(row)]), ''] : []),
    ...gaps,
    points.length > 0
      ? `${plural(points.length, 'commit')} changed the dataset or an analyzer. The analyzer's part of a step in F1 is what new answers do to the old labels.`
      : 'No commit has the dataset yet. Commit it first.',
    ...(overall ? [describeOverall(overall)] : []),
    ...[describeShallow(history) ?? []].flat(),
  ];
}

export function describeShallow({ shallow, points }: History): string | undefined {
  if (!shallow) return undefined;
  return `This clone is shallow, so only ${plural(points.length, 'such commit')} could be seen. Fetch the rest with ${quote('git fetch --unshallow')}, or check out with ${quote('fetch-depth: 0')}.`;
}

export function describeCovered({ commit, covers }: HistoryPoint): string | undefined {
  const others = covers?.map((each) => each.slice(0, 7)).join(', ');
  return others && `The step at ${commit.slice(0, 7)} also covers ${others}, which had no score.`;
}

export function describeOverall({ from, to, samples, before, after, delta }: OverallChange): string {
  const span = `${from.slice(0, 7)} and ${to.slice(0, 7)}`;
  if (samples === 0) return `No sample is the same in ${span}, so the analyzer's part cannot be measured.`;
  return `On the ${plural(samples, 'sample that is', 'samples that are')} the same in ${span}, the analyzer moved F1 by ${showDelta(delta.f1)}, from ${showRate(before.f1)} to ${showRate(after.f1)}.`;
}

export function strengthLines(strength: Strength): string[] {
  const { faults } = strength;
  const missed = faults.filter(({ caughtBy }) => caughtBy === 0);
  return [
    ...alignColumns([
      ['Fault', 'Caught by', 'The faulty analyzer'],
      ...faults.map(({ name, caughtBy, description }) => [
        name,
        caughtBy === 0 ? 'NOTHING' : plural(caughtBy, 'sample'),
        description,
      ]),
    ]),
    '',
    ...missed.flatMap(({ name, advice = '', candidate }) => [
      `To catch ${name}: ${advice}`,
      ...(candidate ? [`  ${quote(readableName(candidate))} in ${quote(candidate.sampleId)} would do.`] : []),
    ]),
    ...[describeMissingKinds(strength) ?? []].flat(),
    describeCaught(strength),
  ];
}

export function describeMissingKinds({ missingKinds }: Strength): string | undefined {
  if (missingKinds.length === 0) return undefined;
  return `No sample has the subcategory ${missingKinds.join(', ')}. Where one fits, set ${quote('subcategory')} in its manifest before it is labelled.`;
}

export function describeCaught({ samples, faults }: Strength): string {
  const caught = faults.filter(({ caughtBy }) => caughtBy > 0).length;
  return `The dataset catches ${String(caught)} of ${plural(faults.length, 'fault')}, on ${plural(samples, 'sample')} with a committed graph.`;
}
