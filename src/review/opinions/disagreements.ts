import { labelCommand } from '../../dataset/draft.js';
import { nameOf, questionsOf, type UnsealedSample } from '../../dataset/sample.js';
import { locate } from '../../json/positions.js';
import { groupBy } from '../../model/collections.js';
import type { Target } from '../../model/generated/ground-truth.js';
import type { Finding, Problem } from '../../model/problem.js';
import { quote, readableName } from '../../model/text.js';
import {
  annotatorsOf,
  describeAnswer,
  describeLabel,
  describeOpinion,
  differ,
  listNames,
  opposingOpinions,
} from '../../signing/consensus.js';
import type { Opinion } from '../../signing/opinions.js';
import { countQuorum, type Quorum } from '../../signing/quorum.js';
import type { Keyring } from '../../signing/roster.js';
import { sampleStatement, signaturesOf } from '../../signing/statement.js';
import { decisive, topicsOf } from './topics.js';

interface Ending {
  sentence: string;
  isSettled: boolean;
}

/** A topic of the sample as it is now, on which people differ or have differed: from each other, or from the label. */
export interface Dissent extends Ending {
  symbolIds: ReadonlySet<string>;
  target: Target;
  /** The target's position in the ground truth. */
  at: number;
  opinions: readonly Opinion[];
  isLabelOpposed: boolean;
}

/** The quorum of a sample, without the signatures of some people. */
type QuorumWithout = (dissenters: readonly string[]) => Quorum;

const NOT_SETTLED: Ending = { sentence: 'It is not settled.', isSettled: false };

export function differencesOf(sample: UnsealedSample, all: readonly Opinion[], keyring: Keyring): Dissent[] {
  const current = all.filter(({ isCurrent, retired }) => isCurrent && !retired);
  if (current.length === 0) return [];
  const targets = new Map(
    questionsOf(sample)?.truth.targets.map((target, at) => [target.symbolId, { target, at }]),
  );
  const opposing = groupBy(opposingOpinions(sample, current), ({ symbolId }) => symbolId);
  let signatures: ReturnType<typeof signaturesOf> | undefined;
  const quorumWithout: QuorumWithout = (dissenters) =>
    countQuorum(sampleStatement('approve', sample), (signatures ??= signaturesOf(sample)), keyring, {
      contested: sample.contested,
      retiredKeysCount: true,
      dissenters,
    });
  return topicsOf(current).flatMap(({ symbolIds, opinions }) => {
    const [first, ...others] = [...symbolIds].flatMap((symbolId) => targets.get(symbolId) ?? []);
    const against = annotatorsOf([...symbolIds].flatMap((symbolId) => opposing.get(symbolId) ?? []));
    const haveDiffered = annotatorsOf(opinions).length > 1 && differ(opinions, 'reachable');
    if (!first || (against.length === 0 && !haveDiffered)) return [];
    const { target, at } = decisive([first, ...others], (each) => each.target.expected.reachable);
    const latest = [...new Map(opinions.map((opinion) => [opinion.annotator, opinion])).values()];
    const isOpen = sample.draft?.open.has(target.symbolId) && differ(latest, 'answer');
    const ending = isOpen
      ? NOT_SETTLED
      : against.length > 0
        ? standOff(target, opinions, against, quorumWithout)
        : {
            sentence: `It is settled: ${waysOut(target, opinions).join(', and ') || 'the runtime facts decide'}.`,
            isSettled: true,
          };
    return { symbolIds, target, at, opinions, isLabelOpposed: against.length > 0, ...ending };
  });
}

function standOff(
  target: Target,
  opinions: readonly Opinion[],
  against: readonly string[],
  quorumWithout: QuorumWithout,
): Ending {
  const { met, signers } = quorumWithout(against);
  const isOutvoted = against.length > 1 && against.length * 2 > annotatorsOf(opinions).length;
  if (met && !isOutvoted) {
    const settled = `It is settled as ${describeAnswer(target.expected.reachable)}, which ${listNames(signers, 'and')} signed, against the opinion of ${listNames(against, 'and')}`;
    return {
      sentence: `${[settled, waysOut(target, opinions).join(', and ')].filter(Boolean).join(': ')}.`,
      isSettled: true,
    };
  }
  const turned = quorumWithout([]).signers.filter((name) => against.includes(name));
  if (turned.length === 0) return NOT_SETTLED;
  return {
    sentence: `It is not settled: the label is signed by ${listNames(turned, 'and')}, whose opinion is now against it.`,
    isSettled: false,
  };
}

function waysOut({ relabelledFrom, expected }: Target, opinions: readonly Opinion[]): string[] {
  const byPerson = [...groupBy(opinions, ({ annotator }) => annotator)];
  const changed = byPerson.filter(([, own]) => differ(own, 'reachable')).map(([name]) => name);
  const firstTwo = byPerson.slice(0, 2).map(([, [first]]) => first);
  const thirds = differ(firstTwo, 'reachable') ? byPerson.slice(2).map(([name]) => name) : [];
  return [
    changed.length > 0 && `${listNames(changed, 'and')} changed their mind`,
    thirds.length > 0 && `${listNames(thirds, 'and')} gave a third opinion`,
    relabelledFrom !== undefined &&
      relabelledFrom !== expected.reachable &&
      `it was relabelled from ${describeAnswer(relabelledFrom)}`,
  ].filter((way) => way !== false);
}

export function disagreementWarnings(sample: UnsealedSample, differences: readonly Dissent[]): Problem[] {
  const source = questionsOf(sample)?.truthSource;
  const findings = differences.map(
    ({ target, at, opinions, isLabelOpposed, sentence, isSettled }): Finding => ({
      code: 'annotators-disagree',
      severity: 'warning',
      at: ['targets', at],
      sampleId: nameOf(sample),
      message: [
        `Opinions differ on ${quote(readableName(target))} in ${quote(nameOf(sample))}. ${sentence}`,
        ...(isLabelOpposed ? [describeLabel(target)] : []),
        ...opinions.map(describeOpinion),
      ].join('\n'),
      fix: isSettled
        ? 'Read the reasons before you merge.'
        : `Talk it over. Whoever changes their mind, or a third annotator, runs ${quote(labelCommand(sample.folder.path))}; with ${quote('--relabel')} if a label is wrong.`,
    }),
  );
  return source ? locate(source, findings) : [];
}
