import { readHead } from '../git/history.js';
import { quote } from '../model/text.js';
import { open, type Workspace } from '../workspace/open.js';
import { requireGit, type Place } from '../workspace/place.js';
import type { Settings } from '../workspace/settings.js';
import { eventBase, givenBase } from './base.js';
import { chooseBase, hasBase, type Event } from './event.js';

/** Gives git the token through its environment, so that the checkout need not keep it where analyzers can read it. */
export function withToken(place: Place, serverUrl: string, token: string): Place {
  if (token === '') return place;
  const key = `http.${new URL(serverUrl).origin}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  // The empty value drops a header that actions/checkout kept, since two would be refused.
  const settings = [process.env.GIT_CONFIG_PARAMETERS, `'${key}='`, `'${key}=${header}'`];
  // This is how git passes on its own -c. GIT_CONFIG_COUNT would need Git 2.31.
  return { ...place, env: { GIT_CONFIG_PARAMETERS: settings.filter(Boolean).join(' ') } };
}

/** The checked-out commit against the event's base, or the work tree by itself. */
export async function openForEvent(event: Event, place: Place, settings: Settings): Promise<Workspace> {
  const { base: given, samples: select } = settings;
  if (given === 'none' || (given === undefined && !hasBase(event))) return open(place, { select, settings });
  requireGit(
    place,
    `Run actions/checkout before this step, with git installed, or set ${quote('base: none')}.`,
  );
  const head = await readHead(place);
  const base =
    given === undefined
      ? await eventBase(place, chooseBase(event, head), head.id)
      : await givenBase(place, given, head.id);
  return open(place, {
    view: { commit: head.id },
    base: { ...base, name: given ?? base.tip },
    select,
    settings,
  });
}
