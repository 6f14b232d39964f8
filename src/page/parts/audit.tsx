import type { JSX } from 'preact';
import { RATE_NAMES, RATE_TITLES, type RateName } from '../../model/rates.js';
import {
  STATUSES,
  type Figure,
  type Group,
  type SiteSample,
  type Status,
  type Summary,
} from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { showRate } from '../../report/figures.js';
import { matching } from '../search.js';
import { Fold, Table } from '../widgets/lists.js';
import { ModelMark } from '../widgets/model-mark.js';
import { Empty, FilterLink, Part, SampleLink } from '../widgets/part.js';
import { Problems } from '../widgets/problems.js';
import { Icon, Tag } from '../widgets/status.js';
import { Message, Name, Names, Notes } from '../widgets/text.js';
import { capitalized, RATE_MEANINGS, STATUS_WORDS } from '../words.js';

const VERDICTS: Record<Summary['verdict'], Status> = {
  passed: 'correct',
  failed: 'wrong',
  'could not run': 'error',
};
const COUNTED = [...new Set<Status>(['wrong', 'known', ...STATUSES])];
const ON_CARDS: RateName[] = ['f1', 'recall', 'precision', 'gateAccuracy', 'falseAllow'];

/** One line above everything, with the worst problem. */
export function Verdict({ summary: { verdict, reasons, worst } }: { summary: Summary }): JSX.Element {
  return (
    <p class="verdict">
      <Tag status={VERDICTS[verdict]} text={`The audit ${verdict}`} />{' '}
      <strong>{capitalized(reasons.join(', '))}.</strong>{' '}
      {worst && verdict === 'failed' && (
        <span class="quiet">
          <Message text={worst.sentence} />{' '}
          {worst.sampleId !== undefined && <SampleLink sample={worst.sampleId}>Open the sample</SampleLink>}
        </span>
      )}
    </p>
  );
}

export function AuditPart({ summary, samples }: { summary: Summary; samples: SiteSample[] }): JSX.Element {
  const { analyzers, rates, unanswered, caveats, problems } = summary;
  const counts = COUNTED.map((status) => [status, matching(samples, { status }).length] as const);
  return (
    <Part name="audit" question="What does the audit find?">
      {analyzers.length > 0 && (
        <p class="lead">
          It checks the files and the signatures, and holds{' '}
          <strong>
            <Names texts={analyzers} />
          </strong>{' '}
          to the label of each function.
          {analyzers.includes('built-in') &&
            ' Here, unlike in the comparison, the built-in analyzer has the runtime facts.'}{' '}
          <ModelMark samples={samples} />
        </p>
      )}
      {rates && <dl class="figures">{shown(rates.all, ON_CARDS).map(card)}</dl>}
      {unanswered > 0 && (
        <Empty title={`The analyzer gave no answer on ${plural(unanswered, 'labelled function')}.`}>
          Every rate that this could have raised is left out. The comparison counts no answer as a wrong one.
        </Empty>
      )}
      <Notes texts={caveats} />
      <ul class="counts" aria-label="Samples by result">
        {counts.map(
          ([status, count]) =>
            count > 0 && (
              <li>
                <FilterLink to={{ status }}>
                  <Icon status={status} />
                  {status === 'known' ? 'Of those, with a known failure' : STATUS_WORDS[status]}{' '}
                  <strong>{grouped(count)}</strong>
                </FilterLink>
              </li>
            ),
        )}
      </ul>
      {problems.length > 0 && <Problems name="problems" problems={problems} />}
      {rates && (
        <Fold name="figures" title="All figures, with intervals, by language and category">
          {allFigures(rates.all)}
          {groupTable('Language', rates.all, rates.byLanguage)}
          {groupTable('Category', rates.all, rates.byCategory)}
        </Fold>
      )}
    </Part>
  );
}

function shown({ figures }: Group, names: RateName[]): [RateName, Figure][] {
  return names.flatMap((name): [RateName, Figure][] => (figures[name] ? [[name, figures[name]]] : []));
}

function showShare({ share }: Figure): string {
  return share ? `${grouped(share.part)} of ${grouped(share.whole)}` : '';
}

function meaningOf(name: RateName, figure: Figure): JSX.Element {
  return (
    <span class="below">
      <strong>{showShare(figure)}</strong> {figure.rate === null ? 'Nothing to count.' : RATE_MEANINGS[name]}
    </span>
  );
}

function card([name, figure]: [RateName, Figure]): JSX.Element {
  return (
    <div>
      <dt>{RATE_TITLES[name]}</dt>
      <dd>
        <span class="rate">{showRate(figure.rate)}</span>
        {meaningOf(name, figure)}
      </dd>
    </div>
  );
}

function allFigures(all: Group): JSX.Element {
  const rows = shown(all, RATE_NAMES).map(([name, figure]) => [
    [RATE_TITLES[name], meaningOf(name, figure)],
    showRate(figure.rate),
    figure.share?.interval.map(showRate).join(' to '),
  ]);
  return <Table title="All figures" head={['Metric', 'Value', "95% interval (Wilson's)"]} rows={rows} />;
}

function groupTable(title: string, all: Group, groups: Group[]): JSX.Element {
  const rows = groups.map((group) => [
    <Name text={group.name} />,
    grouped(group.targets),
    ...shown(group, ON_CARDS).map(([, figure]) => [
      showRate(figure.rate),
      <span class="below">{showShare(figure)}</span>,
    ]),
  ]);
  const head = [title, 'Functions', ...shown(all, ON_CARDS).map(([name]) => RATE_TITLES[name])];
  return <Table title={`Figures by ${title.toLowerCase()}`} head={head} rows={rows} />;
}
