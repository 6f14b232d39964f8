import type { JSX } from 'preact';
import { isError, type Problem } from '../../model/problem.js';
import { visible } from '../../report/log-text.js';
import { placeOf, splitMessage } from '../../report/problem-list.js';
import { Paged } from './lists.js';
import { Tag } from './status.js';
import { Message, Name } from './text.js';

export function Problems({ name, problems }: { name: string; problems: readonly Problem[] }): JSX.Element {
  return (
    <Paged name={name} items={problems} first={3}>
      {(shown) => <ul class="problems">{shown.map(problemItem)}</ul>}
    </Paged>
  );
}

function problemItem(problem: Problem): JSX.Element {
  const [sentence, detail] = splitMessage(problem);
  const place = placeOf(problem);
  return (
    <li>
      {isError(problem) ? <Tag status="error" text="Error" /> : <Tag status="known" text="Warning" />}
      <div>
        <p>
          <Message text={sentence} />
        </p>
        {detail.length > 0 && <pre>{detail.map(visible).join('\n')}</pre>}
        <p class="quiet">
          <Message text={problem.fix} />
        </p>
        <p class="quiet small">
          <code>{problem.code}</code> {place !== undefined && ['in ', <Name code text={place} />]}
        </p>
      </div>
    </li>
  );
}
