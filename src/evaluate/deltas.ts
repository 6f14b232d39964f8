import { gateKey } from '../model/analysis.js';
import { groupBy } from '../model/collections.js';
import type { Manifest } from '../model/generated/manifest.js';
import type { Counts, Metrics, MetricsGroup, Report } from '../model/generated/report.js';
import { compareText } from '../model/text.js';
import { compareGate, compareTarget, targetsBySymbol, type Outcome } from '../scoring/compare.js';
import { addUp, metrics, subtract } from '../scoring/metrics.js';
import { outcomeAt, type ResultPair } from './pairs.js';

export function reportMetrics(pairs: readonly ResultPair[], hasBase: boolean): Report['metrics'] {
  const [baseCells, headCells] = [cellsOf(pairs, 'base'), cellsOf(pairs, 'head')];
  const head = totalOf(headCells);
  const groups = {
    byLanguage: groupsOf('language', hasBase ? baseCells : undefined, headCells),
    byCategory: groupsOf('category', hasBase ? baseCells : undefined, headCells),
  };
  if (!hasBase)
    return { base: null, head, delta: null, deltaFromAnalyzer: null, deltaFromLabels: null, ...groups };
  const base = totalOf(baseCells);
  const between = metrics(pairs.flatMap(baseLabelsWithHeadAnswers));
  const [deltaFromAnalyzer, deltaFromLabels] = [subtract(between, base), subtract(head, between)];
  return { base, head, delta: subtract(head, base), deltaFromAnalyzer, deltaFromLabels, ...groups };
}

/** The step between base and head at which only the answers have changed. */
function baseLabelsWithHeadAnswers(pair: ResultPair): Omit<Outcome, 'holds'>[] {
  const [before, now] = [outcomeAt('base', pair), outcomeAt('head', pair)];
  if (!before) return [];
  if (!now || now === before || isSameExternal(pair)) return [before];
  const hasFacts = pair.head?.sample.labelled.facts !== undefined;
  const targetsNow = targetsBySymbol(now);
  const gatesNow = new Map(now.gates.map(({ expected, actual }) => [gateKey(expected), actual]));
  const targets = before.targets.map((target) => {
    const answer = targetsNow.get(target.expected.symbolId)?.actual;
    return answer ? compareTarget(target.expected, answer, hasFacts) : target;
  });
  const gates = before.gates.map(({ expected, actual }) =>
    compareGate(expected, gatesNow.get(gateKey(expected)) ?? actual),
  );
  const witnessesNow = new Map(now.witnesses?.map((each) => [each.symbolId, each]));
  return [
    { targets, gates, witnesses: before.witnesses?.map((each) => witnessesNow.get(each.symbolId) ?? each) },
  ];
}

/** Such an analyzer answers otherwise only because the sample has changed. */
function isSameExternal({ base, head }: ResultPair): boolean {
  return head?.analyzer.external === true && head.analyzer.fingerprint === base?.analyzer.fingerprint;
}

/** The samples of one language and category. Each outcome is counted once, and the cells are then added up. */
interface Cell extends Pick<Manifest, 'language' | 'category'> {
  counts: Counts;
}

function cellsOf(pairs: readonly ResultPair[], side: 'base' | 'head'): Cell[] {
  const scored: { manifest: Manifest; outcome: Outcome }[] = [];
  for (const each of pairs) {
    const [labelled, outcome] = [each[side]?.sample.labelled, outcomeAt(side, each)];
    if (labelled && outcome) scored.push({ manifest: labelled.manifest, outcome });
  }
  return [...groupBy(scored, ({ manifest }) => `${manifest.language} ${manifest.category}`).values()].map(
    (alike) => {
      const { language, category } = alike[0].manifest;
      return { language, category, counts: metrics(alike.map(({ outcome }) => outcome)).counts };
    },
  );
}

function totalOf(cells: readonly Cell[]): Metrics {
  return addUp(cells.map(({ counts }) => counts));
}

function groupsOf(field: 'language' | 'category', base: Cell[] | undefined, head: Cell[]): MetricsGroup[] {
  const names = new Set([...(base ?? []), ...head].map((cell) => cell[field]));
  return [...names].sort(compareText).map((name) => {
    const share = (cells: Cell[]): Metrics => totalOf(cells.filter((cell) => cell[field] === name));
    return { name, base: base ? share(base) : null, head: share(head) };
  });
}
