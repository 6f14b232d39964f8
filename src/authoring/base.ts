import { requireGit, resolveBase, type Place } from '../check/place.js';
import { baseSource } from '../check/sources.js';
import { openDataset, type Dataset } from '../dataset/discover.js';
import { baseOf, type Base } from '../git/history.js';
import { git } from '../git/run.js';
import { quote } from '../model/text.js';

/** The branch that a change will be merged into. */
export interface NamedBase extends Base {
  name: string;
}

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'HEAD'];

/** The given base, or the first usual one that exists. A new repository has none. */
export async function findBase(place: Place, given: string | undefined): Promise<NamedBase | undefined> {
  if (given === 'none') return undefined;
  if (given !== undefined) {
    requireGit(place, `Leave out ${quote('--base')}.`);
    return { ...(await resolveBase(place, given)), name: given };
  }
  if (!place.inGit) return undefined;
  const questions = USUAL_BASES.map((name) => `${name}^{commit}\n`).join('');
  const answers = (await git(place, ['cat-file', '--batch-check=%(objectname)'], questions)).split('\n');
  const existing = USUAL_BASES.map((name, at) => ({ name, tip: answers[at] ?? '' })).filter(({ tip }) =>
    /^[\da-f]+$/.test(tip),
  );
  const [first] = existing;
  return first && existing.at(-1)?.name === 'HEAD'
    ? { ...(await baseOf(place, first.tip)), name: first.name }
    : undefined;
}

/** The dataset at the merge base, and at the tip of the base branch. */
export async function datasetsOf(place: Place, base: Base): Promise<{ dataset: Dataset; tip: Dataset }> {
  const { mergeBase, tip } = await baseSource(place, base, place.dataset);
  const dataset = await openDataset(mergeBase);
  return { dataset, tip: tip === mergeBase ? dataset : await openDataset(tip, { earlier: dataset }) };
}
