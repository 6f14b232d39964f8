import type { ComponentChildren, JSX } from 'preact';
import { RATE_TITLES, type RateName } from '../../model/rates.js';
import type { Study, Trend } from '../../model/site.js';
import type { HistoryPoint } from '../../model/studies.js';
import { plural } from '../../model/text.js';
import { MAIN_RATES, showDelta, showRate } from '../../report/figures.js';
import { useView } from '../view.js';
import { Choice } from '../widgets/choice.js';
import { Fold, Table } from '../widgets/lists.js';
import { Empty, Part, WithResult } from '../widgets/part.js';
import { Message, Name } from '../widgets/text.js';
import { dayOf, shortCommit } from '../words.js';
import { TrendChart } from './trend-chart.js';

export function TrendPart({ study }: { study: Study<Trend> }): JSX.Element {
  return (
    <Part name="trend" question="Is the analyzer getting better?">
      <WithResult of={study}>
        {(trend) => (
          <>
            {trend.points.length > 1 ? (
              <Steps trend={trend} />
            ) : (
              <Empty title="A trend needs two commits.">
                Each commit that changes the dataset or an analyzer adds a point.
              </Empty>
            )}
            {trend.shallow && (
              <p class="note">
                The clone was shallow, so older commits are missing. Build the page after{' '}
                <code>git fetch --unshallow</code>, or check out with <code>fetch-depth: 0</code>.
              </p>
            )}
          </>
        )}
      </WithResult>
    </Part>
  );
}

function Steps({ trend: { points, totals } }: { trend: Trend }): JSX.Element {
  const { metric } = useView();
  const name = MAIN_RATES.find((each) => each === metric) ?? 'f1';
  const head = ['Commit', RATE_TITLES[name], 'From the analyzer', 'From labels'];
  return (
    <>
      <div class="beside">
        <p class="lead">
          Over {plural(points.length, 'commit')}, the analyzer's answers moved {RATE_TITLES[name]} by{' '}
          <strong>{showDelta(totals[name].fromAnalyzer)}</strong>. New and edited labels moved it by{' '}
          <strong>{showDelta(totals[name].fromLabels)}</strong>. The two are kept apart, so that a hard new
          sample does not look like a regression.
        </p>
        <Choice
          label="Metric"
          name="metric"
          value={name}
          options={MAIN_RATES.map((each) => [each, RATE_TITLES[each]])}
        />
      </div>
      <TrendChart points={points} name={name} />
      <Fold title="Every commit, newest first">
        <Table
          title="Commits"
          head={head}
          rows={points.toReversed().map((point) => commitRow(point, name))}
        />
      </Fold>
    </>
  );
}

function commitRow(point: HistoryPoint, name: RateName): ComponentChildren[] {
  return [
    <>
      <Name text={point.subject} />
      <span class="below">
        <code>{shortCommit(point.commit)}</code> {dayOf(point.date)}
        {point.gap !== undefined && [' · Not scored: ', <Message text={point.gap} />]}
      </span>
    </>,
    showRate(point.metrics?.[name]),
    showDelta(point.deltaFromAnalyzer?.[name]),
    showDelta(point.deltaFromLabels?.[name]),
  ];
}
