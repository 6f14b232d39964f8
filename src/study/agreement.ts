import { fileOf } from '../dataset/function-names.js';
import { nameOf, questionsOf, type Sample, type UnsealedSample } from '../dataset/sample.js';
import { concatenated, groupBy, itemAt } from '../model/collections.js';
import type { Agreement, Disagreement, PairAgreement, StatedOpinion } from '../model/generated/agreement.js';
import { compareText, plural, quote } from '../model/text.js';
import { differencesOf } from '../review/opinions/disagreements.js';
import { topicsOf, type Topic } from '../review/opinions/topics.js';
import { cohenKappa, countAgreed, krippendorffAlpha } from '../scoring/agreement-statistics.js';
import { annotatorsOf, differ } from '../signing/consensus.js';
import { readOpinions, type Opinion } from '../signing/opinions.js';
import type { Keyring } from '../signing/roster.js';

/** The first opinions of two people or more on one topic, sorted by name. */
type Item = Opinion[];

export function measureAgreement(samples: readonly Sample[], keyring: Keyring): Agreement {
  const withheld = samples.filter(({ state }) => state === 'withheld');
  const judged = samples.flatMap((sample) => (sample.state === 'withheld' ? [] : judge(sample, keyring)));
  const items = concatenated(judged, (each) => each.items);
  return {
    schema: 'reach-groundtruth-agreement-v1',
    items: items.length,
    outdated: items.filter((item) => !itemAt(item, 0).isCurrent).length,
    withheld: {
      samples: withheld.length,
      disputed: withheld.filter(({ problems }) => problems.some(({ code }) => code === 'annotators-disagree'))
        .length,
    },
    alpha: krippendorffAlpha(items.map((item) => item.map(({ reachable }) => reachable))),
    pairs: pairsOf(items),
    disagreements: concatenated(judged, ({ disagreements }) => disagreements),
  };
}

export function describeFigure(figure: number | null): string {
  return figure?.toFixed(3) ?? 'n/a (all answers are the same)';
}

/** The overall figure, with what it rests on and what it leaves out. */
export function describeAgreement({ items, outdated, withheld, alpha, disagreements }: Agreement): string[] {
  const waiting = withheld.samples - withheld.disputed;
  const more = withheld.disputed > 0 ? `, and more in ${plural(withheld.disputed, 'withheld sample')}` : '';
  return [
    items === 0
      ? `No target${withheld.samples > 0 ? ' that may be shown' : ''} has opinions from two people. Each gives theirs with ${quote('reach-groundtruth label SAMPLE')}.`
      : `${plural(items, 'target')} with two opinions or more, ${plural(disagreements.length, 'disagreement')}${more}. Krippendorff's alpha: ${describeFigure(alpha)}`,
    outdated > 0 &&
      `That includes ${plural(outdated, 'target')} whose sample has changed since it was judged.`,
    waiting > 0 &&
      `Left out: ${plural(waiting, 'sample that waits', 'samples that wait')} for blind opinions.`,
    withheld.disputed > 0 &&
      `Left out: ${plural(withheld.disputed, 'sample')} on which annotators differ, until a third gives a blind opinion. So the figures are likely too high.`,
  ].filter((line) => line !== false);
}

function judge(sample: UnsealedSample, keyring: Keyring): { items: Item[]; disagreements: Disagreement[] } {
  const opinions = readOpinions(sample, keyring);
  const targets = new Map(questionsOf(sample)?.truth.targets.map((target) => [target.symbolId, target]));
  const differences = new Map(
    differencesOf(sample, opinions, keyring).flatMap((each) =>
      [...each.symbolIds].map((symbolId) => [symbolId, each] as const),
    ),
  );
  const topics = topicsOf(opinions).map((topic) => ({ ...topic, first: firstRound(topic) }));
  // An upgrade gives a function that is named by its position a new id, but it is not judged for the first time.
  const moved = new Map(
    topics
      .flatMap(({ first: [opinion] }) =>
        opinion && !targets.has(opinion.symbolId) && fileOf(opinion.symbolId)
          ? [[fileOf(opinion.symbolId), opinion] as const]
          : [],
      )
      .reverse(),
  );
  const isRepeated = ({ symbolId, question }: Opinion): boolean =>
    (moved.get(fileOf(symbolId))?.question ?? question) !== question;
  const disagreements = topics.flatMap(({ opinions: all, first }): Disagreement[] => {
    const [opening, last] = [itemAt(all, 0), itemAt(all, all.length - 1)];
    const difference = differences.get(last.symbolId);
    if (!difference && !differ(first, 'reachable')) return [];
    const { symbolId } = difference?.target ?? opening;
    const target = targets.get(symbolId);
    const label = sample.draft?.open.has(symbolId) ? undefined : target?.expected.reachable;
    const shown = first.length > 0 ? first : [opening];
    const isAgreedSince =
      annotatorsOf(all.filter(({ isCurrent, retired }) => isCurrent && !retired)).length > 1;
    return [
      {
        sampleId: nameOf(sample),
        symbolId,
        display: target?.display,
        label,
        outcome: difference?.sentence ?? (isAgreedSince ? AGREED_SINCE : LAPSED),
        settled: difference?.isSettled ?? isAgreedSince,
        opinions: shown.map(stated),
        later: all
          .filter(
            (each) =>
              !shown.includes(each) && each.sequence >= Math.min(...shown.map(({ sequence }) => sequence)),
          )
          .map(stated),
      },
    ];
  });
  return {
    items: topics.map(({ first }) => first).filter(([opinion]) => opinion && !isRepeated(opinion)),
    disagreements,
  };
}

const AGREED_SINCE = 'It is settled: those who have judged it since agree.';
const LAPSED = 'The sample or the roster has changed, and no two people have judged it since.';

/** People who differ often fix the sample and judge it again. Only the first round is independent. */
function firstRound({ opinions }: Topic): Item {
  // The mark keeps a change of mind from passing for a first opinion once that is lost.
  const rounds = groupBy(
    opinions.filter(({ revised }) => !revised),
    ({ question }) => question,
  );
  const firsts = [...rounds.values()].map((round) =>
    [...groupBy(round, ({ annotator }) => annotator).values()].map(([first]) => first),
  );
  return firsts.find(({ length }) => length > 1)?.sort((a, b) => compareText(a.annotator, b.annotator)) ?? [];
}

function stated({ annotator, reachable, reasoning }: Opinion): StatedOpinion {
  return { annotator, reachable, reasoning };
}

function pairsOf(items: readonly Item[]): PairAgreement[] {
  const meetings = items.flatMap((opinions) =>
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
