import { nameOf, questionsOf, type Sample } from '../dataset/sample.js';
import { groupBy } from '../model/collections.js';
import type { Agreement, Disagreement, PairAgreement } from '../model/generated/agreement.js';
import { compareText } from '../model/text.js';
import { cohenKappa, countAgreed, krippendorffAlpha } from '../scoring/agreement-statistics.js';
import { differ } from '../signing/consensus.js';
import { firstOpinions, questionDigest, readOpinions } from '../signing/opinions.js';
import type { Keyring } from '../signing/roster.js';

/** A target that two people or more have judged. */
type Item = Disagreement;

export function measureAgreement(samples: readonly Sample[], keyring: Keyring): Agreement {
  const judged = samples.flatMap((sample) => itemsOf(sample, keyring));
  const items = judged.filter(({ isCurrent }) => isCurrent).map(({ item }) => item);
  return {
    schema: 'reach-groundtruth-agreement-v1',
    items: items.length,
    outdated: judged.length - items.length,
    alpha: krippendorffAlpha(items.map(({ opinions }) => opinions.map(({ reachable }) => reachable))),
    pairs: pairsOf(items),
    disagreements: items.filter(({ opinions }) => differ(opinions)),
  };
}

function itemsOf(sample: Sample, keyring: Keyring): { item: Item; isCurrent: boolean }[] {
  const content = questionsOf(sample);
  if (!content || sample.state === 'withheld') return [];
  const question = questionDigest(sample.contentDigests, content);
  const targets = new Map(content.truth.targets.map((target) => [target.symbolId, target]));
  return [...firstOpinions(readOpinions(sample, keyring))].flatMap(([symbolId, given]) => {
    const rounds = [...groupBy(given, (opinion) => opinion.question).values()].filter(
      ({ length }) => length > 1,
    );
    // People who differ often fix the sample and judge it again. That second round is not independent.
    const [earliest] = rounds;
    if (!earliest) return [];
    const target = targets.get(symbolId);
    const opinions = earliest
      .map(({ annotator, reachable, reasoning }) => ({ annotator, reachable, reasoning }))
      .sort((a, b) => compareText(a.annotator, b.annotator));
    const label = sample.draft?.open.has(symbolId) ? undefined : target?.expected.reachable;
    return {
      item: { sampleId: nameOf(sample), symbolId, display: target?.display, label, opinions },
      isCurrent: target !== undefined && rounds.some(([opinion]) => opinion.question === question),
    };
  });
}

function pairsOf(items: readonly Item[]): PairAgreement[] {
  const meetings = items.flatMap(({ opinions }) =>
    opinions.flatMap((first, at) =>
      opinions.slice(at + 1).map((second) => ({
        a: first.annotator,
        b: second.annotator,
        answers: [first.reachable, second.reachable] as const,
      })),
    ),
  );
  return [...groupBy(meetings, ({ a, b }) => JSON.stringify([a, b])).values()]
    .map((shared) => {
      const [{ a, b }] = shared;
      const answers = shared.map((meeting) => meeting.answers);
      return { a, b, items: answers.length, agreed: countAgreed(answers), kappa: cohenKappa(answers) };
    })
    .sort((one, other) => compareText(one.a, other.a) || compareText(one.b, other.b));
}
