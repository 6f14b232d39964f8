import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SiteTarget } from '../../model/site.js';
import { plural } from '../../model/text.js';
import { Name } from '../widgets/text.js';

const AT_EACH_END = 5;

/** The analyzer's path, and the label's where that is another. */
export function CallPaths({
  target,
  entryPoints,
}: {
  target: SiteTarget;
  entryPoints: string[];
}): JSX.Element {
  const { name, path, labelledPath, answer, hits } = target;
  const end =
    hits === undefined ? 'target' : `target, ${hits === 0 ? 'never ran' : `ran ${plural(hits, 'time')}`}`;
  return (
    <div class="paths">
      {answer && (
        <div>
          <h4>The analyzer's call path</h4>
          {path ? (
            <Path names={path} end={end} />
          ) : (
            <NoPath entryPoints={entryPoints} name={name} end={end} />
          )}
        </div>
      )}
      {labelledPath && (
        <div>
          <h4>The label's call path</h4>
          <Path names={labelledPath} end={end} />
        </div>
      )}
    </div>
  );
}

function step(name: string, role?: string): JSX.Element {
  return (
    <li>
      <Name code text={name} /> {role && <span class="role">{role}</span>}
    </li>
  );
}

function Path({ names, end }: { names: string[]; end: string }): JSX.Element {
  const [isWhole, setWhole] = useState(names.length <= 2 * AT_EACH_END + 2);
  const steps = names.map((name, at) =>
    step(name, at === names.length - 1 ? end : at === 0 ? 'entry point' : undefined),
  );
  const middle = (
    <li class="between">
      <button onClick={() => void setWhole(true)}>
        Show {plural(names.length - 2 * AT_EACH_END, 'more call')}
      </button>
    </li>
  );
  return (
    <ol class="path">{isWhole ? steps : [steps.slice(0, AT_EACH_END), middle, steps.slice(-AT_EACH_END)]}</ol>
  );
}

function NoPath({
  entryPoints,
  name,
  end,
}: {
  entryPoints: string[];
  name: string;
  end: string;
}): JSX.Element {
  const [first, ...others] = entryPoints;
  const role = others.length > 0 ? `and ${plural(others.length, 'other entry point')}` : 'entry point';
  return (
    <ol class="path broken">
      {first === undefined ? <li>The entry points</li> : step(first, role)}
      <li class="between">It gives no path</li>
      {step(name, end)}
    </ol>
  );
}
