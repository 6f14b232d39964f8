import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { groupBy } from '../../model/collections.js';
import type { Interval, Entrant } from '../../model/generated/comparison.js';
import { Chart, Grid, type Scale } from '../widgets/chart.js';
import { Names } from '../widgets/text.js';

interface Mark {
  /** Its row in the table, from 0. */
  at: number;
  recall: number;
  falseAlarmRate: number;
  intervals: Record<'recall' | 'falseAlarmRate', NonNullable<Interval>>;
}

const HEIGHT = 350;
const MARGIN = { top: 40, right: 12, bottom: 50, left: 40 };
const RADIUS = 10;
const COLOURS = 6;
const TITLE = 'Recall against false alarms, with intervals. The table of tools has the figures.';

/** The class that colours a tool. Its number tells it from the others too. */
export function seriesOf(at: number): string {
  return `series-${String(at % COLOURS)}`;
}

export function ComparisonPlot({ analyzers }: { analyzers: Entrant[] }): JSX.Element {
  const marks = analyzers.map(markOf);
  const undrawn = analyzers.filter((_, at) => !marks[at]).map(({ name }) => name);
  const drawn = marks.filter((mark) => mark !== undefined);
  return (
    <figure class="card">
      <Chart title={TITLE} height={HEIGHT}>
        {(width) => {
          const x = scaleLinear([0, 1], [MARGIN.left + RADIUS, width - MARGIN.right]);
          const y = scaleLinear([0, 1], [HEIGHT - MARGIN.bottom, MARGIN.top]);
          return [axes(x, y), drawn.map((mark) => whiskers(mark, x, y)), numbers(drawn, x, y)];
        }}
      </Chart>
      <figcaption class="legend">
        <p>
          Top left is best. Lines are 95% intervals. Tools that tie stand side by side.{' '}
          {undrawn.length > 0 && ['Not drawn, for want of a rate: ', <Names texts={undrawn} />, '.']}
        </p>
      </figcaption>
    </figure>
  );
}

function markOf(
  { vulnerabilities: { recall, falseAlarmRate, intervals } }: Entrant,
  at: number,
): Mark | undefined {
  if (recall === null || falseAlarmRate === null || !intervals.recall || !intervals.falseAlarmRate)
    return undefined;
  return {
    at,
    recall,
    falseAlarmRate,
    intervals: { recall: intervals.recall, falseAlarmRate: intervals.falseAlarmRate },
  };
}

function axes(x: Scale, y: Scale): JSX.Element {
  return (
    <g>
      <Grid y={y} ticks={5} left={MARGIN.left} right={x(1)} />
      {x.ticks(5).map((tick) => (
        <g transform={`translate(${String(x(tick))},0)`}>
          <line class="grid" y1={y(0)} y2={y(1)} />
          <text y={y(0) + 24} text-anchor="middle">
            {tick === 0 ? '0' : tick.toFixed(1)}
          </text>
        </g>
      ))}
      <text class="strong" y="12">
        ↑ Recall
      </text>
      <text class="strong" x={x(1)} y={HEIGHT - 4} text-anchor="end">
        False alarms →
      </text>
    </g>
  );
}

function whiskers({ at, recall, falseAlarmRate, intervals }: Mark, x: Scale, y: Scale): JSX.Element {
  const [left, right] = [x(intervals.falseAlarmRate.low), x(intervals.falseAlarmRate.high)];
  const [bottom, top] = [y(intervals.recall.low), y(intervals.recall.high)];
  const across = ['M', left, y(recall), 'm0 -4v8m0 -4H', right, 'm0 -4v8'];
  const up = ['M', x(falseAlarmRate), bottom, 'm-4 0h8m-4 0V', top, 'm-4 0h8'];
  return <path class={`whiskers ${seriesOf(at)}`} d={[...across, ...up].join(' ')} />;
}

/** Tools with the same rates stand side by side, towards the middle, so that none hides another. */
function numbers(marks: Mark[], x: Scale, y: Scale): JSX.Element[] {
  const places = groupBy(marks, ({ recall, falseAlarmRate }) =>
    [recall.toFixed(2), falseAlarmRate.toFixed(2)].join(),
  );
  return [...places.values()].toReversed().flatMap((together) =>
    together.map(({ at, recall, falseAlarmRate }, position) => {
      const shift = position * (falseAlarmRate > 0.5 ? -1 : 1) * 1.7 * RADIUS;
      return (
        <g
          class={`mark ${seriesOf(at)}`}
          transform={`translate(${String([x(falseAlarmRate) + shift, y(recall)])})`}
        >
          <circle r={RADIUS} />
          <text dy="0.35em" text-anchor="middle">
            {at + 1}
          </text>
        </g>
      );
    }),
  );
}
