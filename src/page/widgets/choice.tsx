import type { JSX } from 'preact';
import { visible } from '../../report/log-text.js';
import { go, type PageState } from '../view.js';

interface ChoiceProps {
  label: string;
  /** Where the view keeps it. */
  name: string;
  /** What else a choice changes. */
  also: PageState;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
}

export function Choice({ label, name, also, value, options }: ChoiceProps): JSX.Element {
  // A link from an older build may ask for what is gone. The reader must see that, to undo it.
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value] as const];
  return (
    <div class="field">
      <label for={`choice-${name}`}>{label}</label>
      <select
        id={`choice-${name}`}
        value={value}
        onChange={(event) => void go({ ...also, [name]: event.currentTarget.value })}
      >
        {all.map(([each, text]) => (
          <option value={each}>{visible(text)}</option>
        ))}
      </select>
    </div>
  );
}
