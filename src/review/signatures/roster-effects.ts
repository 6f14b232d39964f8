import type { Change, Datasets } from '../../dataset/change.js';
import { pathIn } from '../../dataset/discover.js';
import { nameOf, type UnsealedSample } from '../../dataset/sample.js';
import { GROUND_TRUTH, ROSTER } from '../../model/layout.js';
import { error, warning, type Problem } from '../../model/problem.js';
import { plural, quote } from '../../model/text.js';
import { countQuorum } from '../../signing/quorum.js';
import type { Keyring } from '../../signing/roster.js';
import { sampleStatement, type VerifiedSignature } from '../../signing/statement.js';
import type { RosterReview } from './roster-rules.js';

interface Signed {
  kind: Change['kind'];
  sample: UnsealedSample;
  signatures: readonly VerifiedSignature[];
}

export function placeOf(sample: UnsealedSample): Pick<Problem, 'file' | 'line' | 'sampleId'> {
  return { file: `${sample.folder.path}/${GROUND_TRUTH}`, line: 1, sampleId: nameOf(sample) };
}

/**
 * What a new roster does to the next audit. Revoking a key and adopting an unsigned dataset must stay possible,
 * so they only warn. Any other loss of a quorum fails the change.
 */
export function rosterEffects(
  { head }: Datasets,
  roster: RosterReview,
  samples: readonly Signed[],
): Problem[] {
  const { keyring, selfEnrolled } = roster;
  const nextKeyring = roster.change?.keyring;
  const holds = ({ sample, signatures }: Signed, under: Keyring): boolean =>
    countQuorum(sampleStatement('approve', sample), signatures, under, {
      contested: sample.contested,
      retiredKeysCount: true,
    }).met;
  const willFail = (count: number, why: string): Problem[] => {
    const message = `The audit of the base branch will fail once this is merged: ${plural(count, 'sample')} ${why}.`;
    const fix = `Have them signed: once this is merged, ${quote('reach-groundtruth sign --changed --base none')} signs what they lack.`;
    return count === 0
      ? []
      : [warning({ code: 'audit-will-fail', file: pathIn(head.dataset, ROSTER), line: 1, message, fix })];
  };
  if (selfEnrolled && keyring.size > 0) {
    // A sample that the change adds fails it already.
    const unsigned = samples.filter((each) => each.kind === 'unchanged' && !holds(each, keyring));
    return willFail(unsigned.length, 'will lack signatures');
  }
  if (!nextKeyring) return [];

  const withoutRevoked = new Map([...keyring].filter(([identity]) => nextKeyring.has(identity)));
  const problems = samples
    .filter((each) => holds(each, keyring) && !holds(each, nextKeyring))
    .map((each) => {
      const message = `${quote(nameOf(each.sample))} loses its quorum under the new roster.`;
      const problem = { code: 'signatures-missing' as const, ...placeOf(each.sample), message };
      return holds(each, withoutRevoked)
        ? error({
            ...problem,
            fix: 'List a role that somebody gives up under their retiredRoles, or have it signed again.',
          })
        : warning({
            ...problem,
            fix: 'Have it signed again, or list the key under retiredKeys if it is still trusted.',
          });
    });
  const revoked = problems.filter(({ severity }) => severity === 'warning').length;
  return problems.concat(willFail(revoked, 'will lack signatures, since a key is revoked'));
}
