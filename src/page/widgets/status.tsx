import type { JSX } from 'preact';
import type { Status } from '../../model/site.js';
import type { AnswerKind } from '../search.js';
import { STATUS_WORDS } from '../words.js';

// Each has a shape of its own, so that none is told by its colour alone.
const DRAWINGS: Record<Status | AnswerKind, string> = {
  correct: 'M3 8.5l3.2 3.2L13 4.8',
  wrong: 'M4 4l8 8M12 4l-8 8',
  error: 'M8 3v6.2M8 12.8v.1',
  known: 'M4 14V2.8h8l-2 3 2 3H4',
  waiting: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 5v3.2l2 1.3',
  missed: 'M4 4l8 8M12 4l-8 8',
  'false-alarm': 'M8 3v6.2M8 12.8v.1',
  unsigned: 'M3 13l.8-3.2L11 2.6 13.4 5l-7.2 7.2z',
  unscored: 'M4 8h8',
};

export function Icon({ status }: { status: Status | AnswerKind }): JSX.Element {
  return (
    <svg class={`icon ${status}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={DRAWINGS[status]} />
    </svg>
  );
}

export function Tag({
  status,
  text = STATUS_WORDS[status],
}: {
  status: Status | AnswerKind;
  text?: string;
}): JSX.Element {
  return (
    <span class={`tag ${status}`}>
      <Icon status={status} />
      {text}
    </span>
  );
}
