import type { Change } from '../../dataset/change.js';
import { nameOf } from '../../dataset/sample.js';
import { describeClaim, describeSubject } from '../../model/describe.js';
import type { GroundTruth } from '../../model/generated/ground-truth.js';
import type { Subject } from '../../model/generated/known-failures.js';
import type { LabelChange } from '../../model/generated/report.js';
import { bareName, describePath, quote } from '../../model/text.js';
import { subjectKey } from '../../scoring/subject.js';

interface Described {
  subject: Subject;
  display?: string;
  claim: string;
  /** Shown only where nothing else differs. */
  detail: string;
}

/** The labels that a change adds, edits or removes, whether or not they were analyzed. */
export function labelChanges({ base, head, latest, kind }: Change, signers: string[]): LabelChange[] {
  if (kind === 'unchanged' || (head && !head.labelled)) return [];
  const [before, after] = [describeLabels(base?.labelled?.truth), describeLabels(head?.labelled.truth)];
  return [...new Map([...after, ...before])].flatMap(([key, { subject, display }]) => {
    const [was, is] = [before.get(key), after.get(key)];
    const sameClaim = was?.claim === is?.claim;
    if (sameClaim && was?.detail === is?.detail) return [];
    const show = (label?: Described): string | null =>
      label ? label.claim + (sameClaim ? label.detail : '') : null;
    return [
      {
        sampleId: nameOf(latest),
        expectation: describeSubject(subject, display),
        before: show(was),
        after: show(is),
        signers,
      },
    ];
  });
}

function describeLabels(truth: GroundTruth | undefined): Map<string, Described> {
  const targets = (truth?.targets ?? []).map(({ symbolId, display, expected }): Described => {
    const { latticeState, reachable, confidence, bucket, path } = expected;
    const via = path ? `, via ${quote(describePath(path.map(bareName)))}` : '';
    const claim = describeClaim({ latticeState, reachable, confidence });
    return { subject: { kind: 'target', symbolId }, display, claim, detail: `, ${bucket}${via}` };
  });
  const gates = (truth?.expectedGateDecisions ?? []).map(
    ({ targetSymbol, vulnId, requestedStatus, ...gate }): Described => ({
      subject: { kind: 'gate', symbolId: targetSymbol, vulnId, requestedStatus },
      claim: describeClaim({ decision: gate.expectedDecision, blockedBy: gate.expectedBlockedBy }),
      detail: gate.expectedReason === undefined ? '' : `, since ${quote(gate.expectedReason)}`,
    }),
  );
  const all = [...targets, ...gates];
  if (truth?.expectedUncertainty) {
    const { aggregateTier, riskScore } = truth.expectedUncertainty;
    all.push({
      subject: { kind: 'uncertainty' },
      claim: describeClaim({ aggregateTier, riskScore }),
      detail: '',
    });
  }
  return new Map(all.map((label) => [subjectKey(label.subject), label]));
}
