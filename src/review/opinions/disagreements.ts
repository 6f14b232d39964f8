import { labelCommand } from '../../dataset/draft.js';
import { nameOf, type Labelled, type UnsealedSample } from '../../dataset/sample.js';
import { locate } from '../../json/positions.js';
import { groupBy } from '../../model/collections.js';
import type { Target } from '../../model/generated/ground-truth.js';
import type { Finding, Problem } from '../../model/problem.js';
import { quote, readableName } from '../../model/text.js';
import {
  describeAnswer,
  describeLabel,
  describeOpinion,
  differ,
  listNames,
  supportsLabel,
} from '../../signing/consensus.js';
import type { Opinion } from '../../signing/opinions.js';

export interface Approval {
  signers: readonly string[];
  hasQuorum: boolean;
}

interface Outcome {
  sentence: string;
  isSettled: boolean;
}

/** A warning for each target on which people have differed. `opinions` are all on the sample as it is, oldest first. */
export function disagreements(
  sample: UnsealedSample,
  content: Labelled,
  opinions: readonly Opinion[],
  approval: Approval,
): Problem[] {
  const byTarget = groupBy(opinions, ({ symbolId }) => symbolId);
  const command = quote(labelCommand(sample.folder.path));
  const findings = content.truth.targets.flatMap((target, index): Finding[] => {
    const given = byTarget.get(target.symbolId) ?? [];
    const hasLabel = !sample.draft?.open.has(target.symbolId);
    const latest = [...new Map(given.map((opinion) => [opinion.annotator, opinion])).values()];
    const against = hasLabel
      ? latest.filter((opinion) => !supportsLabel(opinion, target, content.facts))
      : [];
    if (against.length === 0 && !(latest.length > 1 && differ(given))) return [];
    const isOpen = hasLabel ? against.length > 0 : differ(latest);
    const { sentence, isSettled } = isOpen ? standOff(target, against, approval) : reconciled(given);
    const reasons = [...(against.length > 0 ? [describeLabel(target)] : []), ...given.map(describeOpinion)];
    return [
      {
        code: 'annotators-disagree',
        severity: 'warning',
        at: ['targets', index],
        sampleId: nameOf(sample),
        message: [
          `Opinions differ on ${quote(readableName(target))} in ${quote(nameOf(sample))}. ${sentence}`,
          ...reasons,
        ].join('\n'),
        fix: isSettled
          ? 'Read the reasons before you merge.'
          : `Talk it over. Whoever changes their mind, or a third annotator, runs ${command}; with ${quote('--relabel')} if a label is wrong.`,
      },
    ];
  });
  return locate(content.truthSource, findings);
}

function standOff(
  { expected }: Target,
  against: readonly Opinion[],
  { signers, hasQuorum }: Approval,
): Outcome {
  if (against.length === 0 || !hasQuorum) return { sentence: 'It is not settled.', isSettled: false };
  const dissenters = listNames(
    against.map(({ annotator }) => annotator),
    'and',
  );
  const sentence = `It is settled as ${describeAnswer(expected.reachable)}, which ${listNames(signers, 'and')} signed, against the opinion of ${dissenters}.`;
  return { sentence, isSettled: true };
}

function reconciled(given: readonly Opinion[]): Outcome {
  const changed = [...groupBy(given, ({ annotator }) => annotator)].filter(([, own]) => differ(own));
  const how =
    changed.length > 0
      ? `${listNames(
          changed.map(([name]) => name),
          'and',
        )} changed their mind`
      : 'the runtime facts decide';
  return { sentence: `It is settled: ${how}.`, isSettled: true };
}
