import { diff } from '../check/changes/diff.js';
import { loadChanges } from '../check/changes/load.js';
import { pairFolders, type Pair } from '../check/changes/pairing.js';
import { readSettings } from '../check/settings.js';
import { openSides, type Sides } from '../check/sides.js';
import { reviewSignatures, type SignatureReview } from '../check/signatures/signature-rules.js';
import { baseSource } from '../check/sources.js';
import type { Base } from '../git/history.js';
import type { Selection } from './selection.js';

/** Chooses the samples to review, given those that the change can affect. */
export type Choice = (affected: Pair[], sides: Sides) => Pair[] | Promise<Pair[]>;

/** The check's own steps on the work tree, as far as signatures. No analyzer runs. */
export async function reviewChange(
  { place, dataset }: Selection,
  base: Base | undefined,
  choose: Choice,
): Promise<SignatureReview> {
  const settings = { ...readSettings(() => undefined, place.root), scope: 'affected' as const };
  const head = (): Promise<typeof dataset.snapshot> => Promise.resolve(dataset.snapshot);
  const sides = await openSides(
    { place, head, base: base && (() => baseSource(place, base, place.dataset)) },
    settings,
  );
  const difference = diff(sides, settings);
  const pairs = await choose(difference.pairs, sides);
  return reviewSignatures(sides, await loadChanges(sides, { ...difference, pairs }));
}

/** The affected samples that lie within a selection, removed ones too. */
export function selectedBy({ includes }: Selection): Choice {
  return (affected) => affected.filter(({ base, head }) => includes((head ?? base)?.path ?? ''));
}

/** Each selected sample, affected or not. */
export function everyOf({ folders }: Selection): Choice {
  const paths = new Set(folders.map(({ path }) => path));
  return (_, { base, head }) =>
    pairFolders(base?.dataset.folders ?? [], head.dataset.folders).filter((pair) =>
      paths.has(pair.head?.path ?? ''),
    );
}
