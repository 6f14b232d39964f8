import { diskCopy, requireGit, workingCopy, type Place } from '../check/place.js';
import type { Settings } from '../check/settings.js';
import { workTreeSources, type Sources } from '../check/sources.js';
import { quote } from '../model/text.js';

export function openWorkTree(place: Place, { base }: Settings): Sources {
  if (base === 'none') return { place, head: () => workingCopy(place) };
  requireGit(place, `Use ${quote('--base none')} for an audit.`);
  return workTreeSources(place, base);
}

export function openDisk(place: Place): Sources {
  return { place, head: () => Promise.resolve(diskCopy(place)) };
}
