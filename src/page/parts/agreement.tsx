import type { JSX } from 'preact';
import type { Agreement, Disagreement, StatedOpinion } from '../../model/generated/agreement.js';
import type { SiteSample, Studies } from '../../model/site.js';
import { grouped, readableName } from '../../model/text.js';
import { Paged, Table } from '../widgets/lists.js';
import { ModelMark } from '../widgets/model-mark.js';
import { Part, SampleLink, WithResult } from '../widgets/part.js';
import { Tag } from '../widgets/status.js';
import { Message, Name, Prose } from '../widgets/text.js';
import { reachability } from '../words.js';

export function AgreementPart({
  study,
  samples,
}: {
  study: Studies['agreement'];
  samples: SiteSample[];
}): JSX.Element {
  return (
    <Part name="agreement" question="Do the opinions behind the labels agree?">
      <WithResult of={study}>
        {({ sentences, pairs, disagreements }) => (
          <>
            <p class="lead">
              {sentences.map((text) => [<Message text={text} />, ' '])}
              <ModelMark samples={samples} />
            </p>
            {pairs.length > 0 && <Pairs pairs={pairs} />}
            <Paged name="disagreements" items={disagreements} first={3}>
              {(shown) => shown.map(disagreementCard)}
            </Paged>
          </>
        )}
      </WithResult>
    </Part>
  );
}

function Pairs({ pairs }: Pick<Agreement, 'pairs'>): JSX.Element {
  const rows = pairs.map(({ a, b, agreed, items, kappa }) => [
    [<Name text={a} />, ' and ', <Name text={b} />],
    `${grouped(agreed)} of ${grouped(items)}`,
    kappa?.toFixed(3) ?? 'n/a',
  ]);
  return (
    <Paged name="pairs" items={rows} first={10}>
      {(shown) => (
        <Table title="Agreement by pair" head={['Pair', 'Agreed on', "Cohen's kappa"]} rows={shown} />
      )}
    </Paged>
  );
}

function disagreementCard({
  sampleId,
  symbolId,
  display,
  outcome,
  settled,
  opinions,
  later,
}: Disagreement): JSX.Element {
  return (
    <article class="card">
      <div class="beside">
        <h3>
          <SampleLink sample={sampleId} target={symbolId}>
            <Name code text={readableName({ symbolId, display })} />
          </SampleLink>
          <span class="below">
            in <Name text={sampleId} />
          </span>
        </h3>
        {settled ? <Tag status="correct" text="Settled" /> : <Tag status="known" text="Open" />}
      </div>
      <p class="outcome">
        <Message text={outcome} />
      </p>
      <dl class="claims">
        {opinions.map((each) => opinion(each, ''))}
        {later.map((each) => opinion(each, ', later'))}
      </dl>
    </article>
  );
}

function opinion({ annotator, reachable, reasoning }: StatedOpinion, when: string): JSX.Element {
  return (
    <div>
      <dt>
        <Name text={annotator} />
        {when}
      </dt>
      <dd>
        <strong>{reachable === null ? 'Unsure' : reachability(reachable)}</strong>
        <Prose text={reasoning} />
      </dd>
    </div>
  );
}
