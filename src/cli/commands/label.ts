import { parseAnswers, UnsignedAnswers, type AnswerSheet } from '../../authoring/label/answers.js';
import { assignmentsOf, ownAnswers, storeOpinion, type Assignment } from '../../authoring/label/opinion.js';
import { withdrawApprovals } from '../../authoring/label/withdrawal.js';
import { findSigner } from '../../authoring/sign/signer.js';
import { labellingPlans, type SigningPlan } from '../../authoring/sign/signing-plan.js';
import { nameOf, questionsOf } from '../../dataset/sample.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, isError, type Parsed, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { withoutLabels } from '../../review/opinions/withholding.js';
import { readLimited } from '../../system/read-limited.js';
import type { AddCommand } from '../definition.js';
import { actOnOpinions, type OutcomeFlags } from '../label-outcome.js';
import { askAnswers, describeQuestion } from '../label-prompts.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'label <samples...>',
    description:
      'Say whether each target is reachable, and why. The labels and your signature follow from that.',
    options: ['dataset', 'base'],
    examples: [
      'label datasets/reachability/samples/go/zip-reader',
      'label --answers answers.json --key ~/.ssh/id_ed25519 sample:go:zip-reader:001',
    ],
    run: labelCommand,
  })
    .option(
      '--answers <file>',
      'Ask nothing, and read {"targets": [{"symbolId", "reachable", "reasoning"}]}.',
    )
    .option('--key <file>', 'Default: as for sign.')
    .option('--relabel', 'Replace labels that you and most others are against, and derive states anew.');
}

interface LabelFlags extends OutcomeFlags {
  answers?: string;
  key?: string;
}

const INTERRUPTED = 130;

async function labelCommand(terminal: Terminal, names: string[], flags: LabelFlags): Promise<number> {
  const { stdin, stdout } = terminal.io;
  if (flags.answers === undefined && !(stdin.isTTY && stdout.isTTY)) {
    const fix = `Give your answers with ${quote('--answers FILE')}, as {"targets": [{"symbolId": "sym:…", "reachable": true, "reasoning": "…"}]}.`;
    throw new CannotRun('There is no terminal to ask you on.', fix);
  }
  const plans = await labellingPlans({ names, dataset: flags.dataset, base: flags.base });
  const obstacles = plans.flatMap(obstaclesOf);
  if (obstacles.length > 0) return refuse(terminal, obstacles);
  const assignments: Assignment[] = [];
  for (const plan of plans)
    assignments.push(...(await assignmentsOf(plan, findSigner(plan, flags.key, 'annotator'))));
  if (assignments.length === 0)
    throw new CannotRun('There is no sample to label.', `Draft one with ${quote('reach-groundtruth new')}.`);
  const given = flags.answers === undefined ? undefined : readAnswers(flags.answers, assignments);
  if (given && !given.value) return refuse(terminal, given.problems);

  let status = 0;
  for (const assignment of assignments) {
    const { signer, sample, question } = assignment;
    const unsigned = new UnsignedAnswers(signer.person.name, nameOf(sample), question);
    terminal.say(...describeQuestion(assignment));
    const sheet = given?.value ?? (await askAnswers(terminal, assignment, unsigned));
    if (!sheet) {
      terminal.say('Your answers so far are kept, unsigned. Run the same command to go on.');
      return INTERRUPTED;
    }
    const { file, opinions } = storeOpinion(assignment, sheet);
    unsigned.discard();
    const who = quote(signer.person.name);
    terminal.say(
      file === undefined ? `The opinion of ${who} is unchanged.` : `Wrote ${file}, the opinion of ${who}.`,
      '',
    );
    if (await actOnOpinions(terminal, { ...assignment, opinions }, flags)) continue;
    status = 1;
    for (const { file: approval, isKept } of withdrawApprovals(assignment, sheet))
      terminal.say(
        isKept
          ? `Your earlier approval, ${approval}, is merged. It counts until the sample changes.`
          : `Deleted your earlier approval, ${approval}. Commit that too.`,
      );
  }
  return status;
}

/** What keeps a sample from being put to a person, in words that give no label away. */
function obstaclesOf({ problems, items }: SigningPlan): Problem[] {
  const invalid = items.flatMap(({ sample }) => (!sample || questionsOf(sample) ? [] : sample));
  const ofDataset = problems.filter((problem) => isError(problem) && problem.code === 'roster');
  return [...ofDataset, ...invalid.flatMap(withoutLabels)];
}

function readAnswers(file: string, assignments: readonly Assignment[]): Parsed<AnswerSheet> {
  const idsOf = ({ content }: Assignment): string[] => content.truth.targets.map(({ symbolId }) => symbolId);
  const required = assignments.flatMap((assignment) => {
    const answered = ownAnswers(assignment);
    return idsOf(assignment).filter((symbolId) => !answered.has(symbolId));
  });
  return parseAnswers(
    file,
    readLimited(file, LIMITS.writtenFileBytes),
    new Set(assignments.flatMap(idsOf)),
    required,
  );
}

function refuse(terminal: Terminal, problems: readonly Problem[]): number {
  terminal.printProblems(problems);
  terminal.say('Nothing was stored. Fix the errors first.');
  return 1;
}
