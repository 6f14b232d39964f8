import type { JSX } from 'preact';
import type { Disagreement } from '../../model/generated/comparison.js';
import type { SiteSample } from '../../model/site.js';
import { plural } from '../../model/text.js';
import { describeWrongAnswers } from '../../report/comparison-sentences.js';
import { Paged } from '../widgets/lists.js';
import { SampleLink } from '../widgets/part.js';
import { Command, Message, Name } from '../widgets/text.js';
import { capitalized, commonId } from '../words.js';

interface Props {
  name: string;
  disagreements: Disagreement[];
  samples: SiteSample[];
}

/** In the comparison's order: misses that a run proves, other misses, false alerts. */
export function Disagreements({ name, disagreements, samples }: Props): JSX.Element {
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
        {(shown) => <ul>{shown.map((each) => item(each, samples))}</ul>}
      </Paged>
    </div>
  );
}

function item(disagreement: Disagreement, samples: SiteSample[]): JSX.Element {
  const { sampleId, vulnId, expected, ran, replay } = disagreement;
  const sample = samples.find(({ id }) => id === sampleId);
  const vulnerability = sample?.vulnerabilities.find((each) => each.vulnId === vulnId);
  return (
    <li class={expected ? 'missed' : 'false-alarm'}>
      <SampleLink sample={sampleId} advisory={vulnId}>
        <strong>
          <Name text={vulnerability ? commonId(vulnerability) : vulnId} />
        </strong>{' '}
        in <Name text={sample?.folder ?? sampleId} />
      </SampleLink>
      <p>
        {ran && [ran.map((each, at) => [at > 0 && ', ', <Name code text={each} />]), ' ran. ']}
        <Message text={capitalized(describeWrongAnswers(disagreement))} />.
      </p>
      {replay !== undefined && <Command text={replay} />}
    </li>
  );
}
