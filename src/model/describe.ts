import type { Witness } from './analysis.js';
import type { Claim, Subject } from './generated/known-failures.js';
import type { PathChange } from './generated/report.js';
import { bareName, quote, readableName } from './text.js';

/** `display` is the target's, and stands for an id that is only a source position. */
export function describeSubject(
  { kind, symbolId = '', vulnId = '', requestedStatus = 'affected' }: Subject,
  display?: string,
): string {
  if (kind === 'uncertainty') return 'the uncertainty';
  const target = quote(readableName({ symbolId, display }));
  return kind === 'target' ? target : `${quote(vulnId)} as ${quote(requestedStatus)} at ${target}`;
}

export function describeClaim(claim: Claim): string {
  const { latticeState, reachable, confidence, decision, blockedBy, aggregateTier, riskScore } = claim;
  if (decision) return blockedBy === undefined ? decision : `${decision} by ${quote(blockedBy)}`;
  if (aggregateTier) return `${aggregateTier} (risk ${String(riskScore)})`;
  const verdict = reachable === true ? 'reachable' : reachable === false ? 'unreachable' : 'unknown';
  return `${latticeState ?? 'U'} (${verdict}${typeof confidence === 'number' ? `, ${String(confidence)}` : ''})`;
}

export function describeWitness({ name, symbolId }: Witness): string {
  return name ?? bareName(symbolId);
}

/** A reason, quoted, as the end of a sentence. */
export function describeReason(reason: string): string {
  return /[.!?]$/.test(reason) ? quote(reason) : `${quote(reason)}.`;
}

/** Why a path was lost, as far as the analyzer's output tells. */
export function describeLoss({ path, missingAt }: PathChange): string {
  if (missingAt === undefined) return 'the analyzer no longer finds a path';
  const callee = quote(path[missingAt] ?? '');
  if (missingAt === 0) return `the search no longer starts at ${callee}`;
  return `no call from ${quote(path[missingAt - 1] ?? '')} to ${callee} any more`;
}
