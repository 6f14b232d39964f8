import type { JSX } from 'preact';
import type { HistoryPoint } from '../../model/studies.js';
import { go } from '../view.js';
import { dayOf, shortCommit } from '../words.js';

export function isRegression({ deltaFromAnalyzer }: HistoryPoint): boolean {
  return (deltaFromAnalyzer?.f1 ?? 0) < -1e-12;
}

/** F1 at each commit. It is laid out in percentages, so that its text keeps its size on a phone. */
export function TrendChart({
  points,
  chosen,
}: {
  points: HistoryPoint[];
  chosen?: HistoryPoint;
}): JSX.Element {
  const rates = points.map(({ metrics }) => metrics?.f1 ?? null);
  const floor = Math.min(0.9, Math.floor(Math.min(...rates.map((rate) => rate ?? 1)) * 10) / 10);
  const x = (at: number): string => percent((at + 0.5) / points.length);
  const y = (rate: number): string => percent((1 - rate) / (1 - floor));
  const dates = [points[0], points.at(-1)].flatMap((point) => (point ? dayOf(point.date) : []));
  return (
    <figure class="card trend">
      <svg class="chart" role="img" aria-label="F1 at each commit. The tables below have the figures.">
        {[floor, (1 + floor) / 2, 1].map((rate) => [
          <line class="grid" x2="100%" y1={y(rate)} y2={y(rate)} />,
          <text x="-8" y={y(rate)} dy="0.32em" text-anchor="end">
            {rate.toFixed(2)}
          </text>,
        ])}
        {points.map((point, at) => {
          const [before = null, rate = null] = [rates[at - 1], rates[at]];
          return (
            <g class={isRegression(point) ? 'regression' : undefined}>
              {rate === null && <line class="gap" x1={x(at)} x2={x(at)} y2="100%" />}
              {rate !== null && before !== null && (
                <line class="step" x1={x(at - 1)} y1={y(before)} x2={x(at)} y2={y(rate)} />
              )}
              {rate !== null && <circle cx={x(at)} cy={y(rate)} r={isRegression(point) ? 5 : 3} />}
              <rect
                class={point === chosen ? 'chosen' : undefined}
                x={x(at - 0.5)}
                width={percent(1 / points.length)}
                height="100%"
                onClick={() => void go({ commit: shortCommit(point.commit) }, { replace: true })}
              />
            </g>
          );
        })}
      </svg>
      <figcaption class="note">
        F1 at each commit, {dates.join(' to ')}. A large red dot is a step that the analyzer made worse, and a
        dashed line a commit with no score. Pick a commit to see its figures.
      </figcaption>
    </figure>
  );
}

function percent(share: number): string {
  return `${String(share * 100)}%`;
}
