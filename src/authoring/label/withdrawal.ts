import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { supportsLabel } from '../../signing/consensus.js';
import { approvalOf, ownAnswers, type Assignment } from './assignment.js';
import type { OwnAnswers } from './own-answers.js';

interface Withdrawal {
  file: string;
  /** The base branch has it, and a change may not take a quorum away. */
  isKept: boolean;
}

/** Deletes the annotator's approvals where their new answers go against a label, or against their earlier answers. */
export function withdrawApprovals(assignment: Assignment, answers: OwnAnswers): Withdrawal[] {
  if (!disowns(assignment, answers)) return [];
  const { context, signer, sample } = assignment;
  const { signatures, rules } = approvalOf(assignment, sample);
  const isUnchanged = !sample.draft && rules.retiredKeysCount;
  const withdrawals = signatures
    .filter(({ key }) => context.roster.keys.get(key.identity)?.person === signer.person)
    .map(({ file }) => ({ file, isKept: isUnchanged && !context.untracked.has(file) }));
  for (const { file, isKept } of withdrawals)
    if (!isKept) rmSync(resolve(context.workspace.place.root, file), { force: true });
  return withdrawals;
}

function disowns(assignment: Assignment, answers: OwnAnswers): boolean {
  const { sample, content } = assignment;
  const earlier = ownAnswers(assignment);
  return content.truth.targets.some((target) => {
    const before = earlier.get(target.symbolId);
    const now = answers.get(target.symbolId) ?? before;
    if (!now) return false;
    return sample.draft?.open.has(target.symbolId)
      ? before !== undefined && before.reachable !== now.reachable
      : !supportsLabel(now, target, content.facts);
  });
}
