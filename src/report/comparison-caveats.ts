import type { Standing } from '../model/generated/comparison.js';
import { grouped, plural, quote } from '../model/text.js';

/** F1 does not count these, so an analyzer that fails on every unreachable vulnerability can have the best. */
export function unansweredNotes(standings: readonly Standing[]): string[] {
  return standings.flatMap(({ name, vulnerabilities: score }) => {
    const unreachable = score.questions - score.truePositives - score.falseNegatives;
    const unanswered = unreachable - score.falsePositives - score.trueNegatives;
    const among = plural(unreachable, 'unreachable vulnerability', 'unreachable vulnerabilities');
    return unanswered > 0 && score.truePositives > 0
      ? `${quote(name)} has no answer on ${grouped(unanswered)} of ${among}, and its F1 is no lower for it.`
      : [];
  });
}
