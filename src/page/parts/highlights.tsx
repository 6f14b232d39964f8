import type { JSX } from 'preact';
import { STATUSES, worseFirst, type SiteData, type SiteSample } from '../../model/site.js';
import { grouped } from '../../model/text.js';
import { PartLink, SampleLink } from '../widgets/part.js';
import { Icon, Tag } from '../widgets/status.js';
import { Name } from '../widgets/text.js';
import { STATUS_WORDS } from '../words.js';

const MOST_TARGETS = 3;

/** The ways from the summary into the evidence. */
export function Highlights({ data }: { data: SiteData }): JSX.Element {
  return (
    <div class="highlights">
      <div class="card">
        <h3>Where the analyzer goes wrong</h3>
        <WorstTargets samples={data.samples} />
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
          <div>
            <SampleLink sample={sample.folder} target={target.symbolId}>
              <Name code text={target.name} />
            </SampleLink>
            <span class="below">
              in <Name text={sample.folder} />
            </span>
          </div>
          <Tag status={status} />
        </li>
      ))}
    </ul>
  );
}
