import { confirm, isCancel, text, updateSettings } from '@clack/prompts';
import type { UnsignedAnswers } from '../authoring/label/answers.js';
import { ownAnswers, type Assignment } from '../authoring/label/assignment.js';
import { spellOut, type OwnAnswers } from '../authoring/label/own-answers.js';
import { answerTo, interviewOf, oneByOne, targetNamed, type Prompt } from '../authoring/label/interview.js';
import { nameOf } from '../dataset/sample.js';
import type { GivenAnswer } from '../model/generated/answers.js';
import type { EntryPoint, Target } from '../model/generated/ground-truth.js';
import { ARTIFACTS } from '../model/layout.js';
import { plural, quote, readableName } from '../model/text.js';
import { visible } from '../report/log-text.js';
import { describeAnswer } from '../signing/consensus.js';
import type { Terminal } from './terminal.js';

const WORDS = new Map([
  ['yes', true],
  ['no', false],
  ['unsure', null],
]);

export function displayOf(named: Target | EntryPoint): string {
  return quote(readableName(named));
}

/** All that a person sees before they answer. It holds no label, no category and no word of the graph's calls. */
export function describeQuestion(
  { sample, content: { manifest, truth } }: Assignment,
  command: (name: string) => string,
): string[] {
  const { description, vulnerabilities, source, program } = manifest;
  const starts = truth.entryPoints.map(
    (entry) => displayOf(entry) + (entry.phase === 'test' ? ' (a test: does not count)' : ''),
  );
  const hasArtifacts = [...sample.contentDigests.keys()].some((name) => name.startsWith(ARTIFACTS));
  const sources = [
    hasArtifacts && `${sample.folder.path}/${ARTIFACTS}`,
    source?.repository && [source.repository, source.commit].filter(Boolean).join(' at '),
  ].filter(Boolean);
  return [
    `Sample ${quote(nameOf(sample))}`,
    `  ${description}`,
    ...vulnerabilities.map(
      ({ vulnId, aliases = [], purl }) =>
        `  Advisory: ${[vulnId, ...aliases].join(', ')}${purl ? ` in ${purl}` : ''}`,
    ),
    ...(program?.entry === undefined ? [] : [`  The program starts at ${quote(program.entry)}.`]),
    ...(program?.entry !== undefined && starts.length === 0
      ? []
      : [`  Entry points: ${starts.join(', ') || "the graph's roots"}`]),
    `  Sources: ${sources.join(' and ') || 'the sample names none'}`,
    ...(program
      ? [
          `  To read them with their dependencies, and if you trust the sample's commands, run: ${command('replay --keep DIR')}`,
        ]
      : []),
    '',
  ];
}

/** Asks until the person accepts their answers. Undefined if they interrupt; each answer is saved as it is given. */
export async function askAnswers(
  terminal: Terminal,
  assignment: Assignment,
  unsigned: UnsignedAnswers,
): Promise<OwnAnswers | undefined> {
  // Ctrl-D closes the input, and the prompt would never end.
  updateSettings({ aliases: { '\x04': 'cancel' } });
  const streams = { input: terminal.io.stdin, output: terminal.io.stdout };
  const earlier = ownAnswers(assignment);
  let given = unsigned.read();
  let questions = interviewOf(assignment.content, [...earlier.values(), ...given]);
  const answerOf = (question: Prompt): GivenAnswer | undefined =>
    answerTo(question, given) ?? answerTo(question, [...earlier.values()]);
  const keep = (question: Prompt, answer?: GivenAnswer): void => {
    const replaced = answerTo(question, given);
    given = [...given.filter((each) => each !== replaced), ...(answer ? [answer] : [])];
    unsigned.save(given);
  };

  const ask = async (
    question: Prompt,
    position: string,
    isReview: boolean,
  ): Promise<'done' | 'each' | 'cancelled'> => {
    let answer = answerOf(question);
    if (isReview || !answer) {
      const { vulnId, targets } = question;
      const usual = wordOf(question, answer);
      if (vulnId !== undefined) for (const target of targets) terminal.say(`  ${readableName(target)}`);
      const word = await text({
        ...streams,
        message: visible(
          vulnId === undefined
            ? `${position} Is ${subjectOf(question)} reachable from an entry point? (yes, no, unsure)`
            : `${position} Which of ${subjectOf(question)} is reachable from an entry point? (one name, none, unsure, or each to answer for each)`,
        ),
        defaultValue: usual,
        placeholder: usual,
        validate: (typed) => {
          if (meaningOf(question, typed || usual) !== undefined) return undefined;
          return vulnId === undefined
            ? 'Type yes, no or unsure.'
            : 'Type a name that only one of them has, none, unsure or each.';
        },
      });
      const meaning = isCancel(word) ? undefined : meaningOf(question, word);
      if (meaning === undefined || meaning === 'each') return meaning ?? 'cancelled';
      const isSame = wordOf(question, meaning) === usual;
      keep(question, (answer = { ...meaning, reasoning: isSame && answer ? answer.reasoning : '' }));
    }
    if (isReview || answer.reasoning === '') {
      const word = wordOf(question, answer);
      const reasoning = await text({
        ...streams,
        message: visible(`${position} Why ${quote(word)} for ${subjectOf(question)}?`),
        initialValue: visible(answer.reasoning),
        validate: (typed) => (typed?.trim() ? undefined : 'Give your reason, in words.'),
      });
      if (isCancel(reasoning)) return 'cancelled';
      keep(question, { ...answer, reasoning: reasoning.trim() });
    }
    return 'done';
  };

  for (let isReview = false; ; isReview = true) {
    for (let at = 0, question; (question = questions[at]);) {
      const result = await ask(question, `${String(at + 1)}/${String(questions.length)}`, isReview);
      if (result === 'cancelled') return undefined;
      if (result === 'done') at++;
      else {
        keep(question);
        questions = oneByOne(questions, question);
      }
    }
    terminal.say('', 'Your answers:');
    for (const question of questions) {
      const answer = answerOf(question);
      const said =
        question.vulnId === undefined ? describeAnswer(answer?.reachable ?? null) : wordOf(question, answer);
      terminal.say(`  ${subjectOf(question)}: ${said}. ${answer?.reasoning ?? ''}`);
    }
    const accepted = await confirm({
      ...streams,
      message: 'Sign these answers?',
      inactive: 'No, change them',
    });
    if (accepted !== false)
      return isCancel(accepted) ? undefined : spellOut(assignment.content, given, earlier);
  }
}

function subjectOf({ vulnId, targets }: Prompt): string {
  return vulnId === undefined
    ? targets.map(displayOf).join()
    : `the ${plural(targets.length, 'function')} of ${quote(vulnId)}`;
}

type Meaning = Omit<GivenAnswer, 'reasoning'>;

function meaningOf({ vulnId, targets }: Prompt, typed = ''): Meaning | 'each' | undefined {
  const word = typed.trim().toLowerCase();
  if (vulnId === undefined) {
    // A word may be cut short, as in y or n.
    const found = [...WORDS].find(([each]) => word !== '' && each.startsWith(word));
    return found && { symbolId: targets[0]?.symbolId, reachable: found[1] };
  }
  if (word === 'each') return word;
  if (word === 'none' || word === 'unsure') return { vulnId, reachable: word === 'none' ? false : null };
  const target = targetNamed(targets, typed.trim());
  return target && { vulnId, symbolId: target.symbolId, reachable: true };
}

function wordOf({ vulnId, targets }: Prompt, answer: Meaning | undefined): string {
  if (vulnId === undefined || !answer)
    return [...WORDS].find(([, reachable]) => reachable === answer?.reachable)?.[0] ?? '';
  const named = answer.reachable ? targets.find(({ symbolId }) => symbolId === answer.symbolId) : undefined;
  return named ? readableName(named) : answer.reachable === false ? 'none' : 'unsure';
}
