import type { JSX } from 'preact';
import {
  STATUSES,
  worseFirst,
  type SiteComparison,
  type SiteData,
  type SiteSample,
  type SiteTarget,
} from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { showRate } from '../../report/figures.js';
import { Meter } from '../widgets/figure.js';
import { PartLink, SampleLink } from '../widgets/part.js';
import { Icon, Tag } from '../widgets/status.js';
import { Name } from '../widgets/text.js';
import { reachability, STATUS_WORDS } from '../words.js';
import { Leads } from './pairs.js';

const MOST_TOOLS = 4;
const MOST_TARGETS = 3;

/** The ways from the summary into the evidence. */
export function Highlights({ data }: { data: SiteData }): JSX.Element {
  return (
    <div class="highlights">
      {'result' in data.comparison && data.comparison.result.analyzers.length > 1 && (
        <Ranking comparison={data.comparison.result} />
      )}
      <div class="card">
        <h3>Where the analyzer goes wrong</h3>
        {data.summary.targets > 0 ? (
          <WorstTargets samples={data.samples} />
        ) : (
          <p class="quiet">Nothing was scored.</p>
        )}
        <ul class="counts" aria-label="Samples by result">
          {STATUSES.filter((status) => data.summary.statuses[status]).map((status) => (
            <li>
              <PartLink to={{ part: 'samples', status }}>
                <Icon status={status} />
                {STATUS_WORDS[status]} <strong>{grouped(data.summary.statuses[status] ?? 0)}</strong>
              </PartLink>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Ranking({
  comparison: { analyzers, pairs, baseline },
}: {
  comparison: SiteComparison;
}): JSX.Element {
  return (
    <div class="card">
      <h3>Which tool is ahead</h3>
      <Leads pairs={pairs} baseline={baseline} />
      <div class="ranking">
        {analyzers.slice(0, MOST_TOOLS).map(({ name, samples, vulnerabilities: { f1 } }) => [
          <span>
            <Name text={name} /> <span class="quiet small whole">{plural(samples, 'sample')}</span>
          </span>,
          <Meter figure={{ rate: f1 }} />,
          <span>F1 {showRate(f1)}</span>,
        ])}
      </div>
      <p class="small">
        <span class="quiet">Counted by vulnerability, without runtime facts.</span>{' '}
        <PartLink to={{ part: 'comparison' }}>See the comparison</PartLink>
      </p>
    </div>
  );
}

function WorstTargets({ samples }: { samples: SiteSample[] }): JSX.Element {
  const missed = samples
    .flatMap((sample) =>
      sample.targets
        .filter(({ status }) => status === 'wrong' || status === 'known')
        .map((target) => ({ sample, target, status: target.status })),
    )
    .sort(worseFirst);
  if (missed.length === 0) return <p class="quiet">No answer about a function differs from its label.</p>;
  return (
    <ul class="worst">
      {missed.slice(0, MOST_TARGETS).map(({ sample, target, status }) => (
        <li>
          <SampleLink sample={sample.folder} target={target.symbolId}>
            <Name code text={target.name} />
          </SampleLink>
          <Tag status={status} />
          <span class="below">
            {describeMiss(target)}, in <Name text={sample.folder} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function describeMiss({ label, answer }: SiteTarget): string {
  if (answer?.standing === 'holds') return 'A gate test does not hold';
  if (answer?.reachable === label.reachable) return 'The right verdict on other evidence';
  return `${reachability(label.reachable)}, but answered “${reachability(answer?.reachable).toLowerCase()}”`;
}
