import type { JSX } from 'preact';
import { RATE_NAMES, RATE_TITLES, type RateName } from '../../model/rates.js';
import type { Figure, Group, SiteData, Status, Summary } from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { showRate } from '../../report/figures.js';
import { Counted, Meter, showRange, showShare } from '../widgets/figure.js';
import { Fold, Table } from '../widgets/lists.js';
import { Part } from '../widgets/part.js';
import { Problems } from '../widgets/problems.js';
import { Icon } from '../widgets/status.js';
import { Name, Names } from '../widgets/text.js';
import { capitalized, RATE_MEANINGS } from '../words.js';
import { Highlights } from './highlights.js';

const VERDICTS: Record<Summary['verdict'], Status> = {
  passed: 'correct',
  failed: 'wrong',
  'could not run': 'error',
};
const ON_CARDS: RateName[] = ['f1', 'recall', 'precision', 'gateAccuracy', 'falseAllow'];

export function SummaryPart({ data }: { data: SiteData }): JSX.Element {
  const { verdict, reason, caveats, problems, targets } = data.summary;
  return (
    <Part name="summary">
      <div class={`verdict ${VERDICTS[verdict]}`}>
        <Icon status={VERDICTS[verdict]} />
        <div>
          <h2>The audit {verdict}</h2>
          <p>
            {capitalized(reason)}. {caveats.join(' ')}
          </p>
        </div>
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      {targets > 0 && <Figures summary={data.summary} />}
      {data.samples.length > 0 && <Highlights data={data} />}
      {targets > 0 && <AllFigures summary={data.summary} />}
    </Part>
  );
}

function Figures({ summary: { analyzers, targets, figures } }: { summary: Summary }): JSX.Element {
  return (
    <>
      <p class="lead">
        Can a program reach the vulnerable function in it? This dataset holds the answer, called a label, for{' '}
        {plural(targets, 'function')}. These figures score the{' '}
        {analyzers.length === 1 ? 'analyzer' : 'analyzers'}{' '}
        <strong>
          <Names texts={analyzers} />
        </strong>{' '}
        against the labels.
      </p>
      <dl class="figures">{ON_CARDS.map((name) => card(name, figures[name]))}</dl>
    </>
  );
}

function card(name: RateName, figure: Figure): JSX.Element {
  return (
    <div>
      <dt>{RATE_TITLES[name]}</dt>
      <dd>
        <span class="rate">{showRate(figure.rate)}</span>
        <Meter figure={figure} />
        {meaningOf(name, figure)}
      </dd>
    </div>
  );
}

function meaningOf(name: RateName, figure: Figure): JSX.Element {
  return (
    <span class="quiet">
      <strong>{showShare(figure)}</strong> {figure.rate === null ? 'Nothing to count.' : RATE_MEANINGS[name]}
    </span>
  );
}

function AllFigures({ summary: { figures, byLanguage, byCategory } }: { summary: Summary }): JSX.Element {
  const rows = RATE_NAMES.map((name) => [
    <>
      {RATE_TITLES[name]} <span class="below">{meaningOf(name, figures[name])}</span>
    </>,
    showRate(figures[name].rate),
    showRange(figures[name]),
  ]);
  return (
    <Fold title="All figures, with intervals, by language and category">
      <Table title="All figures" head={['Metric', 'Value', '95% interval']} rows={rows} />
      <p class="note">
        A few samples cannot pin a rate down. The interval (Wilson's) holds the rates that fit these counts,
        and is the band under each figure above.
      </p>
      {groupTable('Language', byLanguage)}
      {groupTable('Category', byCategory)}
    </Fold>
  );
}

function groupTable(title: string, groups: Group[]): JSX.Element {
  const rows = groups.map(({ name, targets, figures }) => [
    <Name text={name} />,
    grouped(targets),
    ...ON_CARDS.map((rate) => <Counted figure={figures[rate]} />),
  ]);
  const head = [title, 'Functions', ...ON_CARDS.map((name) => RATE_TITLES[name])];
  return <Table title={`Figures by ${title.toLowerCase()}`} head={head} rows={rows} />;
}
