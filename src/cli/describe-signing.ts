import type { SigningContext, SigningItem } from '../authoring/sign/signing-plan.js';
import { nameOf, type Sample } from '../dataset/sample.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import { ADVISORIES, GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { bareName, plural, quote } from '../model/text.js';
import type { Quorum } from '../signing/quorum.js';

const MOST_NAMES = 20;

export function describeItem(
  { statement, subject: sample }: SigningItem,
  { untracked }: SigningContext,
): string[] {
  if (typeof sample === 'string')
    return [
      `The roster, version ${statement.version ?? ''}:`,
      ...sample
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => `  | ${line}`),
      '',
    ];
  const { targets = [], expectedGateDecisions = [], expectedUncertainty } = sample.labelled?.truth ?? {};
  const unsure = new Set(targets.filter((target) => target.unsure).map(({ symbolId }) => symbolId));
  const facts = [
    statement.version,
    sample.labelled?.manifest.category,
    sample.labelled?.manifest.subcategory,
    plural(statement.digests.size, 'file'),
  ].filter(Boolean);
  return [
    `${statement.decision === 'remove' ? 'The removal of ' : ''}${quote(nameOf(sample))} (${facts.join(', ')})`,
    ...targets
      .filter((target) => !target.unsure)
      .flatMap(({ symbolId, display, expected, reasoning }) => [
        `  ${quote(bareName(symbolId))}${display === undefined || display === bareName(symbolId) ? '' : ` (${display})`}: ${describeClaim(expected)}, bucket ${expected.bucket}`,
        `    Reasoning: ${reasoning}`,
      ]),
    ...(unsure.size > 0
      ? [`  Nothing is expected of ${describeSome([...unsure].map(bareName))}: nobody was sure, or asked.`]
      : []),
    ...expectedGateDecisions
      .filter(({ targetSymbol }) => !unsure.has(targetSymbol))
      .map(
        ({ targetSymbol: symbolId, expectedDecision: decision, expectedBlockedBy: blockedBy, ...gate }) =>
          `  Gate ${describeSubject({ kind: 'gate', symbolId, ...gate })}: ${describeClaim({ decision, blockedBy })}`,
      ),
    ...(expectedUncertainty ? [`  Uncertainty: ${describeClaim(expectedUncertainty)}`] : []),
    ...(statement.decision === 'approve'
      ? describeUntracked(sample, [...statement.digests.keys()], untracked)
      : []),
    '',
  ];
}

/** The files that the sample does not name, and that may never be committed. */
function describeUntracked(
  { folder, labelled }: Sample,
  signed: readonly string[],
  untracked: ReadonlySet<string>,
): string[] {
  const expected = new Set([
    MANIFEST,
    GROUND_TRUTH,
    GRAPH,
    RUNTIME_FACTS,
    ...(labelled?.manifest.artifacts ?? []).map(({ path }) => path),
  ]);
  const names = signed.filter(
    (name) => !expected.has(name) && !name.startsWith(ADVISORIES) && untracked.has(`${folder.path}/${name}`),
  );
  if (names.length === 0) return [];
  return [
    `  Untracked, and signed too: ${describeSome(names)}.`,
    '    Commit them. If one does not belong there, delete it and sign again.',
  ];
}

function describeSome(names: readonly string[]): string {
  const more = names.length > MOST_NAMES ? ` and ${String(names.length - MOST_NAMES)} more` : '';
  return names.slice(0, MOST_NAMES).map(quote).join(', ') + more;
}

export function describeRest({ met, missingAnnotators, missingSecurity }: Quorum): string {
  if (met) return 'It has its quorum.';
  const missing = [
    missingAnnotators > 0 && plural(missingAnnotators, 'more annotator'),
    missingSecurity && 'a security review',
  ];
  return `It needs ${missing.filter(Boolean).join(' and ')}.`;
}
