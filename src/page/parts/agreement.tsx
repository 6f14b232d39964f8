import type { JSX } from 'preact';
import type { Agreement, Disagreement } from '../../model/generated/agreement.js';
import type { Study } from '../../model/site.js';
import { grouped, plural, readableName } from '../../model/text.js';
import { Paged, Table } from '../widgets/lists.js';
import { Empty, Part, SampleLink, WithResult } from '../widgets/part.js';
import { Name, Prose } from '../widgets/text.js';
import { reachability } from '../words.js';

export function AgreementPart({ study }: { study: Study<Agreement> }): JSX.Element {
  return (
    <Part name="agreement" question="Do the annotators agree?">
      <WithResult of={study}>
        {(agreement) => (
          <>
            {agreement.items > 0 ? (
              <Measured agreement={agreement} />
            ) : (
              <Empty title="No function has opinions from two people.">
                Each gives theirs, without seeing the label, with <code>reach-groundtruth label SAMPLE</code>.
              </Empty>
            )}
            {agreement.outdated > 0 && (
              <p class="note">
                Left out: {plural(agreement.outdated, 'function')} whose sample has changed since it was
                judged.
              </p>
            )}
          </>
        )}
      </WithResult>
    </Part>
  );
}

/** Unlike a rate it can be negative. */
function showCoefficient(value: number | null): string {
  return value?.toFixed(3) ?? 'n/a';
}

function Measured({
  agreement: { items, alpha, pairs, disagreements },
}: {
  agreement: Agreement;
}): JSX.Element {
  const rows = pairs.map(({ a, b, agreed, items: shared, kappa }) => [
    [<Name text={a} />, ' and ', <Name text={b} />],
    `${grouped(agreed)} of ${grouped(shared)}`,
    showCoefficient(kappa),
  ]);
  return (
    <>
      <p class="lead">
        <strong>
          Their first opinions differ on {grouped(disagreements.length)} of {plural(items, 'function')}.
        </strong>{' '}
        {alpha === null
          ? 'All answers are the same, so agreement cannot be told from chance.'
          : `Krippendorff's alpha is ${showCoefficient(alpha)}, where 1 is full agreement and 0 is what chance gives.`}
      </p>
      <Paged items={rows} first={10}>
        {(shown) => (
          <Table title="Agreement by pair" head={['Annotators', 'Agreed on', "Cohen's kappa"]} rows={shown} />
        )}
      </Paged>
      <Paged items={disagreements} first={3}>
        {(shown) => shown.map(disagreementCard)}
      </Paged>
    </>
  );
}

function disagreementCard({ sampleId, symbolId, display, label, opinions }: Disagreement): JSX.Element {
  return (
    <article class="card">
      <h3>
        <SampleLink sample={sampleId} target={symbolId}>
          <Name code text={readableName({ symbolId, display })} />
        </SampleLink>
        <span class="below">
          in <Name text={sampleId} /> ·{' '}
          {label === undefined ? 'no label yet' : `labelled ${reachability(label).toLowerCase()}`}
        </span>
      </h3>
      <dl class="claims">
        {opinions.map(({ annotator, reachable, reasoning }) => (
          <div>
            <dt>
              <Name text={annotator} />
            </dt>
            <dd>
              <strong>{reachable === null ? 'Unsure' : reachability(reachable)}</strong>
              <Prose text={reasoning} />
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
