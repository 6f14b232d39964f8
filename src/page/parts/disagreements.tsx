import type { JSX } from 'preact';
import type { Disagreement } from '../../model/generated/comparison.js';
import { plural } from '../../model/text.js';
import { describeWrongAnswers } from '../../report/comparison-sentences.js';
import { Paged } from '../widgets/lists.js';
import { SampleLink } from '../widgets/part.js';
import { Command, Message, Name } from '../widgets/text.js';
import { capitalized } from '../words.js';

/** In the comparison's order: misses that a run proves, other misses, false alerts. */
export function Disagreements({
  name,
  disagreements,
}: {
  name: string;
  disagreements: Disagreement[];
}): JSX.Element {
  const proved = disagreements.filter(({ ran }) => ran).length;
  const others = disagreements.length - proved;
  return (
    <div class="misses">
      <h4>
        {proved > 0
          ? `${plural(proved, 'miss', 'misses')} that a run proves${others > 0 ? `, and ${plural(others, 'other disagreement')}` : ''}`
          : `${plural(others, 'disagreement')} with the labels`}
      </h4>
      <Paged name={name} items={disagreements} first={2}>
        {(shown) => <ul>{shown.map(item)}</ul>}
      </Paged>
    </div>
  );
}

function item(disagreement: Disagreement): JSX.Element {
  const { sampleId, vulnId, expected, ran, replay } = disagreement;
  return (
    <li class={expected ? 'missed' : 'false-alarm'}>
      <SampleLink sample={sampleId} advisory={vulnId}>
        <strong>
          <Name text={vulnId} />
        </strong>{' '}
        in <Name text={sampleId} />
      </SampleLink>
      <p>
        {ran && [ran.map((each, at) => [at > 0 && ', ', <Name code text={each} />]), ' ran. ']}
        <Message text={capitalized(describeWrongAnswers(disagreement))} />.
      </p>
      {replay !== undefined && <Command text={replay} />}
    </li>
  );
}
