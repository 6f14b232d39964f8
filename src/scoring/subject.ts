import { gateKey } from '../model/analysis.js';
import type { Claim, Subject } from '../model/generated/known-failures.js';
import { isFalseAllow } from '../reach/gates.js';
import { creditedAnswer, type Expectation } from './compare.js';

/** Which expectation of a sample this is, whatever it expects. */
export function subjectOf({ kind, expected }: Expectation): Subject {
  if (kind === 'target') return { kind, symbolId: expected.symbolId };
  if (kind === 'uncertainty') return { kind };
  return {
    kind,
    symbolId: expected.targetSymbol,
    vulnId: expected.vulnId,
    requestedStatus: expected.requestedStatus,
  };
}

export function subjectKey({
  kind,
  symbolId = '',
  vulnId = '',
  requestedStatus = 'affected',
}: Subject): string {
  return `${kind} ${gateKey({ vulnId, targetSymbol: symbolId, requestedStatus })}`;
}

/** The compared fields of the label and of the answer. */
export function claimsOf({ kind, expected, actual, mismatches }: Expectation): {
  expected: Claim;
  actual: Claim;
} {
  if (kind === 'uncertainty') {
    return { expected, actual: { aggregateTier: actual.aggregateTier, riskScore: actual.riskScore } };
  }
  if (kind === 'gate') {
    return {
      expected: { decision: expected.expectedDecision, blockedBy: expected.expectedBlockedBy },
      actual: { decision: actual.decision, blockedBy: actual.blockedBy },
    };
  }
  const claim = ({ latticeState, reachable, confidence }: Claim): Claim => ({
    latticeState,
    reachable,
    confidence,
  });
  // Where only the analyzer's own answer is wrong, that is the one to speak of.
  const own = { latticeState: actual.staticState, reachable: creditedAnswer(actual), confidence: null };
  const isOwnWrong = mismatches.length === 0 && own.reachable !== actual.reachable;
  return { expected: claim(expected.expected), actual: isOwnWrong ? own : claim(actual) };
}

export function claimKey(claim: Claim): string {
  const { latticeState, reachable, confidence, decision, blockedBy, aggregateTier, riskScore } = claim;
  return JSON.stringify([latticeState, reachable, confidence, decision, blockedBy, aggregateTier, riskScore]);
}

export function isFalselyAllowed({ kind, expected, actual }: Expectation): boolean {
  return kind === 'gate' && isFalseAllow(expected.expectedDecision, actual.decision);
}
