import type { UnsealedChange } from '../../dataset/change.js';
import { nameOf } from '../../dataset/sample.js';
import { warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { listNames } from '../../signing/consensus.js';
import { OPINIONS, readOpinions } from '../../signing/opinions.js';
import type { Keyring } from '../../signing/roster.js';
import { placeOf } from '../signatures/roster-effects.js';

/** Nobody signs for deleting an opinion, yet to delete one that differs raises the agreement. */
export function lostOpinions({ base, head }: UnsealedChange, keyring: Keyring): Problem[] {
  if (!base || !head || base.folder === head.folder) return [];
  const kept = new Set(readOpinions(head, keyring).map((opinion) => JSON.stringify(opinion)));
  const lost = readOpinions(base, keyring).filter((opinion) => !kept.has(JSON.stringify(opinion)));
  if (lost.length === 0) return [];
  const names = lost.map(({ annotator }) => annotator);
  return [
    warning({
      code: 'opinions-missing',
      ...placeOf(head),
      message: `The change deletes or alters what ${listNames(names, 'and')} said of ${quote(nameOf(head))}.`,
      fix: `Restore ${quote(OPINIONS)} in the sample, since agreement is measured on it. A change of mind adds a file.`,
    }),
  ];
}
