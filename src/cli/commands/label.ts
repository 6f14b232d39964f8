import { parseAnswers, UnsignedAnswers, type AnswersFile } from '../../authoring/label/answers.js';
import { assignmentsOf, ownAnswers, type Assignment } from '../../authoring/label/assignment.js';
import { storeOpinion } from '../../authoring/label/opinion.js';
import { withdrawApprovals } from '../../authoring/label/withdrawal.js';
import { nameOf } from '../../dataset/sample.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, type Parsed, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';
import { openNamed, type Workspace } from '../../workspace/open.js';
import { commandLine } from '../command-line.js';
import type { AddCommand } from '../definition.js';
import { actOnOpinions, commandOn, type OutcomeFlags } from '../label-outcome.js';
import { askAnswers, describeQuestion } from '../label-prompts.js';
import { isSigned, summarize, type Ending } from '../label-summary.js';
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
      'Ask nothing, and read {"targets": [{"symbolId", "reachable": true, false or null for unsure, "reasoning"}]}. Add "sampleId" where samples share a target; "vulnId" in place of "symbolId" answers for all its targets; "model" beside "targets" names the model that answered.',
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
  const workspaces = await openNamed(names, flags);
  const found = await Promise.all(workspaces.map((workspace) => assignmentsOf(workspace, flags.key)));
  const obstacles = found.flatMap(({ problems }) => problems);
  if (obstacles.length > 0) return refuse(terminal, obstacles);
  const assignments = found.flatMap(({ value = [] }) => value);
  if (assignments.length === 0)
    throw new CannotRun('There is no sample to label.', `Draft one with ${quote('reach-groundtruth new')}.`);
  const given = flags.answers === undefined ? undefined : readAnswers(flags.answers, assignments, workspaces);
  if (given && !given.value) return refuse(terminal, given.problems);

  const endings: Ending[] = [];
  for (const [at, assignment] of assignments.entries()) {
    const { signer, sample, question } = assignment;
    const unsigned = new UnsignedAnswers(signer.person.name, nameOf(sample), question);
    terminal.say(
      ...describeQuestion(assignment, (name) =>
        commandOn(terminal, assignment, { dataset: flags.dataset }, name),
      ),
    );
    const answers = given?.value?.answers[at] ?? (await askAnswers(terminal, assignment, unsigned));
    if (!answers) {
      terminal.say('Your answers so far are kept, unsigned. Run the same command to go on.');
      return INTERRUPTED;
    }
    const { file, opinions } = storeOpinion(assignment, answers, given?.value?.model);
    unsigned.discard();
    const who = quote(signer.person.name);
    terminal.say(
      file === undefined ? `The opinion of ${who} is unchanged.` : `Wrote ${file}, the opinion of ${who}.`,
      '',
    );
    const ending = await actOnOpinions(terminal, { ...assignment, opinions }, flags);
    endings.push(ending);
    if (isSigned(ending)) continue;
    for (const { file: approval, isKept } of withdrawApprovals(assignment, answers))
      terminal.say(
        isKept
          ? `Your earlier approval, ${approval}, is merged. It counts until the sample changes.`
          : `Deleted your earlier approval, ${approval}.`,
      );
  }
  for (const line of summarize(endings, commandLine('sign --changed', flags))) terminal.say(line);
  return endings.every(isSigned) ? 0 : 1;
}

function readAnswers(
  file: string,
  assignments: readonly Assignment[],
  workspaces: readonly Workspace[],
): Parsed<AnswersFile> {
  const asked = assignments.map((assignment) => ({
    content: assignment.content,
    earlier: ownAnswers(assignment),
  }));
  const ids = workspaces.flatMap(({ head }) =>
    head.dataset.folders.flatMap(({ sampleId }) => sampleId ?? []),
  );
  return parseAnswers(file, readLimited(file, LIMITS.writtenFileBytes), asked, new Set(ids));
}

function refuse(terminal: Terminal, problems: readonly Problem[]): number {
  terminal.printProblems(problems);
  terminal.say('Nothing was stored. Fix the errors first.');
  return 1;
}
