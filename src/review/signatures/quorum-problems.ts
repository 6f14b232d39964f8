import type { UnsealedChange } from '../../dataset/change.js';
import { nameOf, type UnsealedSample } from '../../dataset/sample.js';
import { RUNTIME_FACTS } from '../../model/layout.js';
import { error, type Problem } from '../../model/problem.js';
import { plural, quote, shellWord } from '../../model/text.js';
import { listNames } from '../../signing/consensus.js';
import { describeSigners, type Quorum } from '../../signing/quorum.js';
import { hasSecurityReviewer, type Keyring } from '../../signing/roster.js';
import { placeOf } from './roster-effects.js';

/** Gives the line that runs a command on the sample. */
type Command = (name: string) => string;

/** Who is missing from a quorum, and how to get them. */
export function quorumProblems(
  { base, head, latest: sample }: UnsealedChange,
  quorum: Quorum,
  keyring: Keyring,
  dissenters: readonly string[],
): Problem[] {
  const what = `${head ? '' : 'Removing '}${quote(nameOf(sample))}`;
  const command: Command = (name) =>
    `reach-groundtruth ${name}${head ? '' : ' --remove'} ${shellWord(sample.folder.path)}`;
  const signing = (who: string, name: string): Pick<Problem, 'fix' | 'remedy'> => ({
    fix: `${who} runs ${quote(command(name))} and commits the signature.`,
    remedy: 'sign',
  });
  const problems: Problem[] = [];
  if (quorum.missingAnnotators > 0) {
    const message = `${what} needs ${plural(quorum.missingAnnotators, 'more annotator')}. ${describeSigners(quorum)}`;
    const dissent = {
      fix: `The opinion of ${listNames(dissenters, 'and')} is against a label. They, or another annotator, run ${quote(command('label --relabel'))}.`,
      remedy: 'relabel' as const,
    };
    const advice = dissenters.length > 0 ? dissent : signing('An annotator who agrees', 'sign');
    problems.push(error({ code: 'signatures-missing', ...placeOf(sample), message, ...advice }));
  }
  if (quorum.missingSecurity) {
    const message = `${what} needs a third person, for security, since the sample is or was contested. ${describeSigners(quorum)}`;
    const otherWays = head ? waysToUncontest(base, command) : [];
    const advice = hasSecurityReviewer(keyring)
      ? signing('Somebody with the security role', 'sign --role security')
      : {
          fix: [
            enrolReviewer('reach-groundtruth roster add NAME KEY.pub --role security'),
            ...otherWays,
          ].join(' '),
          remedy: 'enrol' as const,
        };
    problems.push(error({ code: 'security-review-missing', ...placeOf(sample), message, ...advice }));
  }
  return problems;
}

export function enrolReviewer(command: string): string {
  return `The roster has no third person with the security role. Enrol one with ${quote(command)}, in a change that is merged first.`;
}

/** For a sample that is contested only because its runtime facts contradict an answer. None helps once base has it so. */
export function waysToUncontest(base: UnsealedSample | undefined, command: Command): string[] {
  if (base?.contested || base?.contestedIfChanged) return [];
  return [
    `Or record a run that reaches the target, with ${quote(command('update --run COMMAND'))} or ${quote('--coverage')}.`,
    `Or, if the coverage tool got the fact wrong, as JaCoCo does for Kotlin's inline functions, delete its line from ${quote(RUNTIME_FACTS)}.`,
    `After either, two annotators each run ${quote(command('label --relabel'))}.`,
  ];
}
