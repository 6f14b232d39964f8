import type { LatticeState, VexStatus } from '../model/generated/report.js';
import type { RateName } from '../model/rates.js';
import type { SiteVulnerability, Status } from '../model/site.js';
import type { AnswerKind } from './search.js';

export const STATUS_WORDS: Record<Status | AnswerKind, string> = {
  wrong: 'Wrong answer',
  error: 'Has errors',
  known: 'Known failure',
  waiting: 'Awaits opinions',
  unscored: 'Not scored',
  unsigned: 'Lacks signatures',
  correct: 'Correct',
  missed: 'Missed',
  'false-alarm': 'False alert',
};

export const RATE_MEANINGS: Record<RateName, string> = {
  f1: 'Recall and precision in one score. 1 is perfect.',
  recall: 'reachable functions were found',
  precision: 'alarms were real',
  gateAccuracy: 'policy decisions were right',
  falseAllow: 'unsafe claims were let through',
  falseBlock: 'safe claims were blocked',
  staticRecall: 'reachable functions were found without runtime facts',
  stateAccuracy: 'answers gave the labelled kind of evidence',
  bucketAccuracy: 'answers gave the labelled distance from an entry point',
  witnessRecall: 'functions that ran have a call path',
};

export const EVIDENCE: Record<LatticeState, string> = {
  U: 'There is no evidence either way.',
  SR: 'A call path leads to it.',
  SU: 'No call path leads to it.',
  RO: 'It was seen running.',
  RU: 'It was watched, and never ran.',
  CR: 'A call path leads to it, and it ran.',
  CU: 'No call path leads to it, and it never ran.',
  X: 'The call graph and the run conflict.',
};

export const CLAIMS: Record<VexStatus, string> = {
  not_affected: 'not affected',
  affected: 'affected',
  under_investigation: 'under investigation',
  fixed: 'fixed',
};

export function reachability(reachable: boolean | null | undefined): string {
  return reachable === true ? 'Reachable' : reachable === false ? 'Unreachable' : 'Unknown';
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The day as it was written, whatever the reader's time zone. */
export function dayOf(timestamp: string): string {
  return timestamp.slice(0, 10);
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

/** The id by which most readers know a vulnerability. */
export function commonId({ vulnId, aliases = [] }: SiteVulnerability): string {
  return [vulnId, ...aliases].find((id) => id.startsWith('CVE-')) ?? vulnId;
}
