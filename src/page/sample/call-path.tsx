import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CallPath, SiteSample } from '../../model/site.js';
import { plural } from '../../model/text.js';
import { Name } from '../widgets/text.js';

const AT_EACH_END = 5;
const OWNERS = { label: 'the label', graph: 'the committed graph' };

export function Path({ path: { from, names }, sample }: { path: CallPath; sample: SiteSample }): JSX.Element {
  const [isWhole, setWhole] = useState(names.length <= 2 * AT_EACH_END + 2);
  const owner =
    typeof from === 'number' ? sample.tools[from] : from === 'audit' ? sample.analyzer : OWNERS[from];
  const steps = names.map((name) => (
    <li>
      <Name code text={name} />
    </li>
  ));
  const middle = (
    <li class="between">
      <button onClick={() => void setWhole(true)}>
        Show {plural(names.length - 2 * AT_EACH_END, 'more call')}
      </button>
    </li>
  );
  return (
    <div>
      <h4>
        The call path of <Name text={owner ?? ''} />
      </h4>
      <ol class="path">
        {isWhole ? steps : [steps.slice(0, AT_EACH_END), middle, steps.slice(-AT_EACH_END)]}
      </ol>
    </div>
  );
}
