import type { UnsealedChange } from '../../dataset/change.js';
import { nameOf } from '../../dataset/sample.js';
import { warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { listNames } from '../../signing/consensus.js';
import { readOpinions, type Opinion } from '../../signing/opinions.js';
import type { Keyring } from '../../signing/roster.js';
import { OPINIONS } from '../../signing/statement.js';
import { placeOf } from '../signatures/roster-effects.js';

/** Nobody signs for deleting an opinion, yet to delete one that differs raises the agreement. */
export function lostOpinions({ base, head }: UnsealedChange, keyring: Keyring): Problem[] {
  if (!base || !head || base.folder === head.folder) return [];
  const keyOf = ({ annotator, sequence, symbolId, reachable, reasoning }: Opinion): string =>
    JSON.stringify([annotator, sequence, symbolId, reachable, reasoning]);
  const kept = new Set(readOpinions(head, keyring).map(keyOf));
  const lost = readOpinions(base, keyring).filter((opinion) => !kept.has(keyOf(opinion)));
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
