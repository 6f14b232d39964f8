import type { SigningItem, SigningPlan } from '../authoring/sign/signing-plan.js';
import { nameOf, type UnsealedSample } from '../dataset/sample.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import { GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { bareName, plural, quote } from '../model/text.js';
import type { Quorum } from '../signing/quorum.js';

const MOST_UNTRACKED = 20;

export function describeItem(
  { statement, sample }: SigningItem,
  { proposedText, untracked }: SigningPlan,
): string[] {
  if (!sample)
    return [
      `The roster, version ${statement.version ?? ''}:`,
      ...proposedText
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => `  | ${line}`),
      '',
    ];
  const { targets = [], expectedGateDecisions = [], expectedUncertainty } = sample.labelled?.truth ?? {};
  const facts = [
    sample.version,
    sample.labelled?.manifest.category,
    plural(statement.digests.size, 'file'),
  ].filter(Boolean);
  return [
    `${statement.decision === 'remove' ? 'The removal of ' : ''}${quote(nameOf(sample))} (${facts.join(', ')})`,
    ...targets.flatMap(({ symbolId, display, expected, reasoning }) => [
      `  ${quote(bareName(symbolId))}${display === undefined || display === bareName(symbolId) ? '' : ` (${display})`}: ${describeClaim(expected)}, bucket ${expected.bucket}`,
      `    Reasoning: ${reasoning}`,
    ]),
    ...expectedGateDecisions.map(
      ({ targetSymbol: symbolId, expectedDecision: decision, expectedBlockedBy: blockedBy, ...gate }) =>
        `  Gate ${describeSubject({ kind: 'gate', symbolId, ...gate })}: ${describeClaim({ decision, blockedBy })}`,
    ),
    ...(expectedUncertainty ? [`  Uncertainty: ${describeClaim(expectedUncertainty)}`] : []),
    ...(statement.decision === 'approve' ? describeUntracked(sample, untracked) : []),
    '',
  ];
}

/** The files that the sample does not name, and that may never be committed. */
function describeUntracked(
  { folder, contentDigests, labelled }: UnsealedSample,
  untracked: ReadonlySet<string>,
): string[] {
  const expected = new Set([
    MANIFEST,
    GROUND_TRUTH,
    GRAPH,
    RUNTIME_FACTS,
    ...(labelled?.manifest.artifacts ?? []).map(({ path }) => path),
  ]);
  const names = [...contentDigests.keys()].filter(
    (name) => !expected.has(name) && untracked.has(`${folder.path}/${name}`),
  );
  if (names.length === 0) return [];
  const more = names.length > MOST_UNTRACKED ? ` and ${String(names.length - MOST_UNTRACKED)} more` : '';
  return [
    `  Untracked, and signed too: ${names.slice(0, MOST_UNTRACKED).map(quote).join(', ')}${more}.`,
    '    Commit them. If one does not belong there, delete it and sign again.',
  ];
}

export function describeRest({ met, missingAnnotators, missingSecurity }: Quorum): string {
  if (met) return 'It has its quorum.';
  const missing = [
    missingAnnotators > 0 && plural(missingAnnotators, 'more annotator'),
    missingSecurity && 'a security review',
  ];
  return `It needs ${missing.filter(Boolean).join(' and ')}.`;
}
