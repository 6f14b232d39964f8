import type { ComponentChildren, JSX } from 'preact';
import type { SiteSample, Study } from '../../model/site.js';
import type { History, HistoryPoint } from '../../model/studies.js';
import { showDelta, showRate } from '../../report/figures.js';
import { describeCovered, describeOverall, describeShallow } from '../../report/studies-terminal.js';
import { useView } from '../view.js';
import { Fold, Table } from '../widgets/lists.js';
import { ModelMark } from '../widgets/model-mark.js';
import { Empty, Part, WithResult } from '../widgets/part.js';
import { Message, Name, Notes } from '../widgets/text.js';
import { dayOf, shortCommit } from '../words.js';
import { isRegression, TrendChart } from './trend-chart.js';

const HEAD = ['Commit', 'F1', 'From analyzer', 'From dataset', 'Gate accuracy'];

export function TrendPart({ study, samples }: { study: Study<History>; samples: SiteSample[] }): JSX.Element {
  return (
    <Part name="trend" question="Is the analyzer getting better?">
      <WithResult of={study}>
        {(history) => (
          <>
            {history.overall && (
              <p class="lead">
                {describeOverall(history.overall)} <ModelMark samples={samples} />
              </p>
            )}
            {history.points.length > 1 ? (
              <Steps points={history.points} />
            ) : (
              <Empty title="A trend needs two commits.">
                Each commit that changes the dataset or an analyzer adds a point.
              </Empty>
            )}
            <Notes texts={[describeShallow(history)]} />
          </>
        )}
      </WithResult>
    </Part>
  );
}

function Steps({ points }: { points: HistoryPoint[] }): JSX.Element {
  const { commit } = useView();
  const chosen = points.find((point) => shortCommit(point.commit) === commit) ?? points.at(-1);
  const newestFirst = points.toReversed();
  const named = [...new Set([...(chosen ? [chosen] : []), ...newestFirst.filter(isRegression)])];
  return (
    <>
      <TrendChart points={points} chosen={chosen} />
      <Table title="The chosen commit, and every regression" head={HEAD} rows={named.map(commitRow)} />
      <Fold name="commits" title="Every commit, newest first">
        <Table title="Commits" head={HEAD} rows={newestFirst.map(commitRow)} />
      </Fold>
    </>
  );
}

function commitRow(point: HistoryPoint): ComponentChildren[] {
  const { subject, commit, date, gap, metrics, deltaFromAnalyzer, deltaFromLabels } = point;
  const note = gap === undefined ? describeCovered(point) : `Not scored: ${gap}`;
  return [
    <>
      <Name text={subject} />
      <span class="below">
        <code>{shortCommit(commit)}</code> {dayOf(date)}
        {note !== undefined && [' · ', <Message text={note} />]}
      </span>
    </>,
    showRate(metrics?.f1),
    <span class={isRegression(point) ? 'ran' : undefined}>{showDelta(deltaFromAnalyzer?.f1)}</span>,
    showDelta(deltaFromLabels?.f1),
    showRate(metrics?.gateAccuracy),
  ];
}
