import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { JSX } from 'preact';
import { RATE_TITLES, type RateName } from '../../model/rates.js';
import type { HistoryPoint } from '../../model/studies.js';
import { showDelta, showRate } from '../../report/figures.js';
import { visible } from '../../report/log-text.js';
import { Chart, Grid, type Scale } from '../widgets/chart.js';
import { dayOf, shortCommit } from '../words.js';

interface TrendProps {
  points: HistoryPoint[];
  name: RateName;
}

type Drawing = TrendProps & { x: Scale; right: number };

const LEFT = 48;
const RATES = { top: 36, bottom: 190 };
const STEPS = { top: 244, bottom: 334 };
const HEIGHT = 378;
const DATE_WIDTH = 110;

/** The rate at each commit, and below it each step split into its two causes. */
export function TrendChart({ points, name }: TrendProps): JSX.Element {
  const title = `${RATE_TITLES[name]} at each commit. The table below has the figures.`;
  return (
    <figure class="card">
      <Chart title={title} height={HEIGHT}>
        {(width) => {
          const x = scaleLinear([-0.5, points.length - 0.5], [LEFT, width]);
          const drawing = { points, name, x, right: width };
          return [rateLine(drawing), stepBars(drawing), commitAxis(drawing)];
        }}
      </Chart>
      <figcaption class="legend">
        {legendItem('analyzer', "From the analyzer's answers")}
        {legendItem('labels', 'From new and edited labels')}
        {points.some(({ metrics }) => (metrics?.[name] ?? null) === null) && (
          <span>A dashed line is a commit with no score</span>
        )}
      </figcaption>
    </figure>
  );
}

function legendItem(cause: string, text: string): JSX.Element {
  return (
    <span>
      <svg width="14" height="14" aria-hidden="true">
        <rect class={`bar ${cause}`} x="1" y="1" width="12" height="12" />
      </svg>
      {text}
    </span>
  );
}

function rateLine({ points, name, x, right }: Drawing): JSX.Element {
  const rates = points.map(({ metrics }) => metrics?.[name] ?? null);
  const known = rates.filter((rate) => rate !== null);
  const [low, high] = known.length > 0 ? [Math.min(...known), Math.max(...known)] : [0, 1];
  const y = scaleLinear([Math.max(0, low - 0.02), Math.min(1, high + 0.02)], [RATES.bottom, RATES.top]).nice(
    4,
  );
  const path = line<number | null>(
    (_, at) => x(at),
    (rate) => y(rate ?? 0),
  ).defined((rate) => rate !== null);
  const last = rates.at(-1) ?? null;
  return (
    <g>
      <text class="strong" y="12">
        {RATE_TITLES[name]}, {name === 'falseAllow' ? 'lower' : 'higher'} is better
      </text>
      <Grid y={y} ticks={4} left={LEFT} right={right} />
      <path class="line" d={path(rates) ?? ''} />
      {rates.map((rate, at) =>
        rate === null ? (
          <line class="gap" x1={x(at)} x2={x(at)} y1={RATES.top} y2={RATES.bottom} />
        ) : (
          <circle class="dot" cx={x(at)} cy={y(rate)} r={points.length > 40 ? 2 : 3.5} />
        ),
      )}
      {last !== null && (
        <text
          class="strong"
          x={Math.min(x(rates.length - 1), right - 20)}
          y={y(last) - 10}
          text-anchor="middle"
        >
          {showRate(last)}
        </text>
      )}
    </g>
  );
}

function stepBars({ points, name, x, right }: Drawing): JSX.Element {
  const steps = points.map((point) => [
    point.deltaFromAnalyzer?.[name] ?? 0,
    point.deltaFromLabels?.[name] ?? 0,
  ]);
  const largest = Math.max(0.01, ...steps.flat().map(Math.abs));
  const y = scaleLinear([-largest, largest], [STEPS.bottom, STEPS.top]).nice();
  const width = Math.min(16, (x(1) - x(0)) * 0.4);
  const bar = (cause: string, left: number, step = 0): JSX.Element | false =>
    step !== 0 && (
      <rect
        class={`bar ${cause}`}
        x={left}
        y={y(Math.max(0, step))}
        width={width}
        height={Math.abs(y(step) - y(0))}
      />
    );
  return (
    <g>
      <text class="strong" y={STEPS.top - 18}>
        What moved it
      </text>
      <Grid y={y} ticks={3} left={LEFT} right={right} format="+f" />
      {steps.map(([analyzer, labels], at) => [
        bar('analyzer', x(at) - width, analyzer),
        bar('labels', x(at), labels),
      ])}
    </g>
  );
}

/** As many commits are named as fit, counted back from the newest. Pointing at any tells its figures. */
function commitAxis({ points, name, x, right }: Drawing): JSX.Element[] {
  const step = x(1) - x(0);
  const every = Math.ceil(DATE_WIDTH / step);
  return points.map((point, at) => {
    const centre = Math.min(x(at), right - 34);
    return (
      <g>
        {(points.length - 1 - at) % every === 0 && (
          <text y={STEPS.bottom + 24} text-anchor="middle">
            <tspan x={centre}>{dayOf(point.date)}</tspan>
            <tspan x={centre} dy="15">
              {shortCommit(point.commit)}
            </tspan>
          </text>
        )}
        <rect class="hover" x={x(at - 0.5)} width={step} height={STEPS.bottom}>
          <title>{describePoint(point, name)}</title>
        </rect>
      </g>
    );
  });
}

function describePoint(point: HistoryPoint, name: RateName): string {
  const { commit, subject, gap, metrics, deltaFromAnalyzer, deltaFromLabels } = point;
  const causes = `analyzer ${showDelta(deltaFromAnalyzer?.[name])}, labels ${showDelta(deltaFromLabels?.[name])}`;
  const figures = gap ?? `${RATE_TITLES[name]} ${showRate(metrics?.[name])}: ${causes}`;
  return [`${shortCommit(commit)} ${subject}`, figures].map(visible).join('\n');
}
