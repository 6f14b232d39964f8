import { confirm, isCancel, text, updateSettings } from '@clack/prompts';
import { sheetOf, type AnswerSheet, type UnsignedAnswers } from '../authoring/label/answers.js';
import { ownAnswers, type Assignment } from '../authoring/label/opinion.js';
import { nameOf } from '../dataset/sample.js';
import type { EntryPoint, Target } from '../model/generated/ground-truth.js';
import type { TargetOpinion } from '../model/generated/opinion.js';
import { ARTIFACTS } from '../model/layout.js';
import { quote, readableName } from '../model/text.js';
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
export function describeQuestion({ sample, content: { manifest, truth } }: Assignment): string[] {
  const { description, vulnerabilities, source } = manifest;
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
    `  Entry points: ${starts.join(', ') || "the graph's roots"}`,
    `  Sources: ${sources.join(' and ') || 'the sample names none'}`,
    '',
  ];
}

/** Asks until the person accepts their answers. Undefined if they interrupt; each answer is saved as it is given. */
export async function askAnswers(
  terminal: Terminal,
  assignment: Assignment,
  unsigned: UnsignedAnswers,
): Promise<AnswerSheet | undefined> {
  // Ctrl-D closes the input, and the prompt would never end.
  updateSettings({ aliases: { '\x04': 'cancel' } });
  const { targets } = assignment.content.truth;
  const streams = { input: terminal.io.stdin, output: terminal.io.stdout };
  const sheet = new Map(sheetOf([...ownAnswers(assignment).values(), ...unsigned.read()]));
  const keep = (answer: TargetOpinion): void => {
    unsigned.save(sheet.set(answer.symbolId, answer));
  };

  const ask = async (target: Target, position: string, isReview: boolean): Promise<boolean> => {
    const { symbolId } = target;
    let answer = sheet.get(symbolId);
    if (isReview || !answer) {
      const word = await text({
        ...streams,
        message: visible(
          `${position} Is ${displayOf(target)} reachable from an entry point? (yes, no, unsure)`,
        ),
        defaultValue: wordOf(answer),
        placeholder: wordOf(answer),
        validate: (typed) =>
          meaningOf(typed || wordOf(answer)) === undefined ? 'Type yes, no or unsure.' : undefined,
      });
      if (isCancel(word)) return false;
      const reachable = meaningOf(word) ?? null;
      keep(
        (answer = {
          symbolId,
          reachable,
          reasoning: reachable === answer?.reachable ? answer.reasoning : '',
        }),
      );
    }
    if (isReview || answer.reasoning === '') {
      const reasoning = await text({
        ...streams,
        message: visible(`${position} Why ${quote(wordOf(answer))} for ${displayOf(target)}?`),
        initialValue: visible(answer.reasoning),
        validate: (typed) => (typed?.trim() ? undefined : 'Give your reason, in words.'),
      });
      if (isCancel(reasoning)) return false;
      keep({ ...answer, reasoning: reasoning.trim() });
    }
    return true;
  };

  for (let isReview = false; ; isReview = true) {
    for (const [index, target] of targets.entries()) {
      if (!(await ask(target, `${String(index + 1)}/${String(targets.length)}`, isReview))) return undefined;
    }
    terminal.say('', 'Your answers:');
    for (const target of targets) {
      const { reachable = null, reasoning = '' } = sheet.get(target.symbolId) ?? {};
      terminal.say(`  ${displayOf(target)}: ${describeAnswer(reachable)}. ${reasoning}`);
    }
    const accepted = await confirm({
      ...streams,
      message: 'Sign these answers?',
      inactive: 'No, change them',
    });
    if (accepted !== false) return isCancel(accepted) ? undefined : sheet;
  }
}

/** A word may be cut short, as in y or n. */
function meaningOf(typed = ''): boolean | null | undefined {
  const start = typed.trim().toLowerCase();
  return [...WORDS].find(([word]) => start !== '' && word.startsWith(start))?.[1];
}

function wordOf(answer: TargetOpinion | undefined): string {
  return [...WORDS].find(([, reachable]) => reachable === answer?.reachable)?.[0] ?? '';
}
