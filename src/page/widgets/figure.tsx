import type { JSX } from 'preact';
import type { Figure } from '../../model/site.js';
import { grouped } from '../../model/text.js';
import { showRate } from '../../report/figures.js';

export function showShare({ share }: Figure): string {
  return share ? `${grouped(share.part)} of ${grouped(share.whole)}` : '';
}

export function showRange({ share }: Figure): string {
  return share?.interval.map(showRate).join(' to ') ?? '';
}

/** A rate in a table, above the counts behind it. */
export function Counted({ figure }: { figure: Figure }): JSX.Element {
  return (
    <>
      {showRate(figure.rate)} <span class="below">{showShare(figure)}</span>
    </>
  );
}

/** The rate as a dot between 0 and 1, on the band of its interval. The text beside it says the same. */
export function Meter({ figure: { rate, share } }: { figure: Figure }): JSX.Element {
  const percent = (value: number): string => `${String(value * 100)}%`;
  return (
    <svg class="meter" aria-hidden="true">
      <line class="track" x2="100%" />
      {share && <line class="band" x1={percent(share.interval[0])} x2={percent(share.interval[1])} />}
      {rate !== null && <circle cx={percent(rate)} r="5" />}
    </svg>
  );
}
