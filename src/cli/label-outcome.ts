import { relative, resolve } from 'node:path';
import { proposeLabels, writeLabels } from '../authoring/label/labelled-files.js';
import type { Assignment } from '../authoring/label/opinion.js';
import { settle, type Dispute } from '../authoring/label/settlement.js';
import { writeSignatures } from '../authoring/sign/signer.js';
import { approvalOf } from '../authoring/sign/signing-plan.js';
import { itemAt } from '../model/collections.js';
import { isError } from '../model/problem.js';
import { quote } from '../model/text.js';
import {
  annotatorsOfAll,
  describeLabel,
  describeOpinion,
  opinionsNeeded,
  whoseTurn,
} from '../signing/consensus.js';
import { standingOpinions } from '../signing/opinions.js';
import type { Quorum } from '../signing/quorum.js';
import { commandLine, type PlaceFlags } from './command-line.js';
import { describeItem, describeRest } from './describe-signing.js';
import { displayOf } from './label-prompts.js';
import type { Terminal } from './terminal.js';

export interface OutcomeFlags extends PlaceFlags {
  relabel?: boolean;
}

type Command = (name: string) => string;

/** What follows once the opinion is stored, and the rest may be shown. Returns whether the person has signed. */
export async function actOnOpinions(
  terminal: Terminal,
  assignment: Assignment,
  flags: OutcomeFlags,
): Promise<boolean> {
  const { plan, signer, sample } = assignment;
  const path =
    relative(terminal.cwd, resolve(plan.place.root, sample.folder.path)).replaceAll('\\', '/') || '.';
  const command: Command = (name) => commandLine(name, flags, path);
  const settlement = settle(assignment, flags.relabel ?? false);
  if (settlement.kind === 'differs') {
    for (const line of describeDisputes(settlement.disputes, command)) terminal.say(line);
    return false;
  }

  const proposal =
    settlement.kind === 'agrees' ? undefined : await proposeLabels(assignment, settlement.answers);
  const problems =
    proposal?.sample.problems ?? plan.problems.filter(({ sampleId }) => sampleId === sample.sampleId);
  const item = approvalOf(plan, proposal?.sample ?? sample);
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say(
      `The check would refuse ${proposal ? 'the labels that follow from your answers, so they were not written' : 'the sample, so it was not signed'}.`,
      `Fix the errors, then run: ${command('label')}`,
    );
    return false;
  }
  for (const line of [HEADINGS[settlement.kind], ...describeItem(item, plan)]) terminal.say(line);
  const { file, quorum } = itemAt(writeSignatures(plan, [item], signer), 0);
  if (settlement.kind === 'waits') {
    const next = whoseTurn(plan.roster.keys, [signer.person.name]);
    terminal.say(
      `Wrote ${file}, which signs exactly those labels. The sample stays a draft, and shows none.`,
      `Commit and push it. Then ${next} runs: ${command('label')}`,
    );
    return true;
  }
  if (proposal) writeLabels(plan.place.root, proposal);
  terminal.say(
    `Wrote ${proposal ? 'the labels and ' : ''}${file}. ${describeRest(quorum)}`,
    ...nextSteps(assignment, quorum, command),
  );
  return true;
}

const HEADINGS = {
  agrees: 'You agree with every label:',
  settles: 'These labels follow from the answers and the runtime facts:',
  waits: 'If a second annotator gives the same answers, these labels follow:',
};

function describeDisputes(disputes: readonly Dispute[], command: Command): string[] {
  return [
    ...disputes.flatMap(({ target, hasLabel, opinions }) => [
      `There is a disagreement on ${displayOf(target)}:`,
      ...(hasLabel ? [`  ${describeLabel(target)}`] : []),
      ...opinions.map((opinion) => `  ${describeOpinion(opinion)}`),
      '',
    ]),
    'You approved nothing. Commit your opinion, and talk it over.',
    `Whoever changes their mind, or another annotator, runs: ${command('label')}`,
    ...(disputes.some(({ hasLabel }) => hasLabel)
      ? [
          `If the label is wrong, ${quote('--relabel')} replaces it once most opinions are against it, and two with a blind roster.`,
        ]
      : []),
  ];
}

function nextSteps({ plan, opinions, question }: Assignment, quorum: Quorum, command: Command): string[] {
  const { keys, blind } = plan.roster;
  const heard = annotatorsOfAll([...standingOpinions(opinions, question).values()]);
  const steps = ['Commit and push the sample.'];
  if (quorum.missingAnnotators > 0)
    steps.push(`Then ${whoseTurn(keys, quorum.signers)} runs: ${command('label')}`);
  else if (heard.length < opinionsNeeded(blind))
    steps.push(
      `For the second opinion that a new label needs, ${whoseTurn(keys, heard)} runs: ${command('label')}`,
    );
  if (quorum.missingSecurity)
    steps.push(
      `It is contested, so somebody with the security role runs: ${command('sign --role security')}`,
    );
  return steps;
}
