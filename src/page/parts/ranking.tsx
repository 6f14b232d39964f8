import type { ComponentChildren, JSX } from 'preact';
import type { Disagreement, Entrant, LanguageComparison } from '../../model/generated/comparison.js';
import { ALWAYS_REACHABLE } from '../../model/studies.js';
import { grouped } from '../../model/text.js';
import { figuresOf, showScore, showScoreInterval } from '../../report/comparison-sentences.js';
import { showRate } from '../../report/figures.js';
import { visible } from '../../report/log-text.js';
import { Table } from '../widgets/lists.js';
import { FilterLink } from '../widgets/part.js';
import { Name } from '../widgets/text.js';

/** A language's table, or that of all. */
export type Ranked = Omit<LanguageComparison, 'language'> & { language?: string };

const HEAD = ['Tool', 'False alerts cleared', 'Reachable missed', 'Score (95% interval)'];

export function Ranking({
  table,
  disagreements,
}: {
  table: Ranked;
  disagreements: Disagreement[];
}): JSX.Element {
  const row = (entrant: Entrant): ComponentChildren[] => {
    const { name, rank, version } = entrant;
    const figures = figuresOf(entrant, table);
    const { trueNegatives, falsePositives, truePositives, falseNegatives, unanswered, score, f1 } = figures;
    const ran = disagreements.filter(
      (each) => each.ran && name in each.answers && !each.answers[name],
    ).length;
    const linked = (status: string, count: number, text: JSX.Element): JSX.Element =>
      count > 0 && name !== ALWAYS_REACHABLE ? (
        <FilterLink to={{ tool: name, status, language: table.language }}>{text}</FilterLink>
      ) : (
        text
      );
    return [
      <div class="tool">
        <span class="rank">{rank}</span>
        <div>
          <strong class={name === ALWAYS_REACHABLE ? 'quiet' : undefined}>
            <Name text={name} />
          </strong>
          <span class="below version" title={version === undefined ? undefined : visible(version)}>
            {name === ALWAYS_REACHABLE ? 'dismisses nothing' : version !== undefined && visible(version)}
          </span>
          {unanswered > 0 && <span class="below">No answer on {grouped(unanswered)}</span>}
        </div>
      </div>,
      <>
        {linked('false-alarm', falsePositives, share(trueNegatives, falsePositives))}
        {bar('correct', trueNegatives, falsePositives)}
      </>,
      <>
        {linked('missed', falseNegatives, share(falseNegatives, truePositives))}
        {ran > 0 && <span class="ran"> {grouped(ran)} ran</span>}
        {bar('missed', falseNegatives, truePositives)}
      </>,
      <>
        <strong>{showScore(score)}</strong>
        <span class="below">
          {score === null ? `F1 ${showRate(f1)}` : name !== ALWAYS_REACHABLE && showScoreInterval(figures)}
        </span>
      </>,
    ];
  };
  return (
    <div class="ranking">
      <Table
        title={`Tools in ${table.language ?? 'all languages'}`}
        head={HEAD}
        rows={table.analyzers.map(row)}
        figuresFrom={3}
      />
    </div>
  );
}

function share(part: number, rest: number): JSX.Element {
  return (
    <span class="whole">
      <strong>{grouped(part)}</strong> of {grouped(part + rest)}
    </span>
  );
}

function bar(tone: string, part: number, rest: number): JSX.Element {
  return (
    <svg class={`bar ${tone}`} aria-hidden="true">
      <rect height="100%" width={`${String((100 * part) / (part + rest || 1))}%`} />
    </svg>
  );
}
