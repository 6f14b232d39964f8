import { baseOf, resolveCommit, type Base } from '../git/history.js';
import { git } from '../git/run.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { requireGit, type Place } from './place.js';

/** The branch that a change will be merged into. */
export interface NamedBase extends Base {
  name: string;
}

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master', 'HEAD'];

/** The given base, or the first usual one that exists. A new repository has none. */
export async function findBase(place: Place, given: string | undefined): Promise<NamedBase | undefined> {
  if (given === 'none') return undefined;
  if (given !== undefined) return namedBase(place, given);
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

async function namedBase(place: Place, name: string): Promise<NamedBase> {
  requireGit(place, `Use ${quote('--base none')} for an audit.`);
  const tip = await resolveCommit(place, name);
  if (tip) return { ...(await baseOf(place, tip)), name };
  throw new CannotRun(
    `The base ${quote(name)} is no commit here.`,
    `Name the branch that you will merge into, as in ${quote('--base main')}, or use ${quote('--base none')} for an audit.`,
  );
}
