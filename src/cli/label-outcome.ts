import { relative, resolve } from 'node:path';
import { approvalOf, type Assignment } from '../authoring/label/assignment.js';
import { proposeLabels, writeLabels } from '../authoring/label/labelled-files.js';
import { settle, type Dispute } from '../authoring/label/settlement.js';
import { writeSignatures } from '../authoring/sign/signer.js';
import { itemAt } from '../model/collections.js';
import { isError } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { enrolReviewer, waysToUncontest } from '../review/signatures/quorum-problems.js';
import {
  annotatorsOfAll,
  describeLabel,
  describeOpinion,
  opinionsNeeded,
  whoseTurn,
} from '../signing/consensus.js';
import { opinionsInForce } from '../signing/opinions.js';
import type { Quorum } from '../signing/quorum.js';
import { hasSecurityReviewer } from '../signing/roster.js';
import { commandLine, type PlaceFlags } from './command-line.js';
import { describeItem, describeRest } from './describe-signing.js';
import { displayOf } from './label-prompts.js';
import type { Ending } from './label-summary.js';
import type { Terminal } from './terminal.js';

export interface OutcomeFlags extends PlaceFlags {
  relabel?: boolean;
}

type Command = (name: string) => string;

const MOST_DISPUTES = 10;

/** The line that runs a command on the sample. */
export function commandOn(
  { cwd }: Terminal,
  { context, sample }: Assignment,
  flags: PlaceFlags,
  name: string,
): string {
  const path = relative(cwd, resolve(context.workspace.place.root, sample.folder.path));
  return commandLine(name, flags, path.replaceAll('\\', '/') || '.');
}

/** What follows once the opinion is stored, and the rest may be shown. */
export async function actOnOpinions(
  terminal: Terminal,
  assignment: Assignment,
  flags: OutcomeFlags,
): Promise<Ending> {
  const { context, signer, sample } = assignment;
  const command: Command = (name) => commandOn(terminal, assignment, flags, name);
  const settlement = settle(assignment, flags.relabel ?? false);
  if (settlement.kind === 'differs') {
    for (const line of describeDisputes(settlement.disputes, command)) terminal.say(line);
    return { kind: 'differs', sample };
  }

  const proposal =
    settlement.kind === 'agrees' ? undefined : await proposeLabels(assignment, settlement.answers);
  const problems = proposal?.sample.problems ?? assignment.problems;
  const item = approvalOf(assignment, proposal?.sample ?? sample);
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say(
      `The check would refuse ${proposal ? 'the labels that follow from your answers, so they were not written' : 'the sample, so it was not signed'}.`,
      `Fix the errors, then run: ${command('label')}`,
    );
    return { kind: 'refused', sample };
  }
  for (const line of [HEADINGS[settlement.kind], ...describeItem(item, context)]) terminal.say(line);
  const { file, quorum } = itemAt(writeSignatures(context, [item], signer), 0);
  const security = quorum.missingSecurity ? securitySteps(assignment, command, flags) : [];
  if (settlement.kind === 'waits') {
    const next = whoseTurn(context.roster.keys, [signer.person.name]);
    terminal.say(
      `Wrote ${file}, which signs exactly those labels. The sample stays a draft, and shows none.`,
      ...security,
      `Then ${next} runs: ${command('label')}`,
    );
    return { kind: 'waits', sample };
  }
  const steps = nextSteps(assignment, quorum, command);
  if (proposal) writeLabels(context.workspace.place.root, proposal);
  terminal.say(
    `Wrote ${proposal ? 'the labels and ' : ''}${file}. ${describeRest(quorum)}`,
    ...steps,
    ...security,
  );
  return {
    kind: quorum.met && steps.length === 0 ? 'complete' : 'waits',
    sample: proposal?.sample ?? sample,
  };
}

const HEADINGS = {
  agrees: 'You agree with every label:',
  settles: 'These labels follow from the answers and the runtime facts:',
  waits: 'If a second annotator gives the same answers, these labels follow:',
};

function describeDisputes(disputes: readonly Dispute[], command: Command): string[] {
  return [
    ...disputes
      .slice(0, MOST_DISPUTES)
      .flatMap(({ target, hasLabel, opinions }) => [
        `There is a disagreement on ${displayOf(target)}:`,
        ...(hasLabel ? [`  ${describeLabel(target)}`] : []),
        ...opinions.map((opinion) => `  ${describeOpinion(opinion)}`),
        '',
      ]),
    ...(disputes.length > MOST_DISPUTES
      ? [`… and on ${plural(disputes.length - MOST_DISPUTES, 'more target')}.`, '']
      : []),
    ...(disputes.some(({ opinions }) =>
      opinions.some(({ vulnId, reachable }) => vulnId !== undefined && reachable === true),
    )
      ? [
          'A function is labelled reachable only if you both name it. If you agree on the one that somebody else named, name that one.',
        ]
      : []),
    'You approved nothing. Talk it over.',
    `Whoever changes their mind, or another annotator, runs: ${command('label')}`,
    ...(disputes.some(({ hasLabel }) => hasLabel)
      ? [
          `If the label is wrong, ${quote('--relabel')} replaces it once most opinions are against it, and two with a blind roster.`,
        ]
      : []),
  ];
}

function nextSteps({ context, opinions }: Assignment, quorum: Quorum, command: Command): string[] {
  const { keys, blind } = context.roster;
  const heard = annotatorsOfAll([...opinionsInForce(opinions).values()]);
  if (quorum.missingAnnotators > 0)
    return [`Then ${whoseTurn(keys, quorum.signers)} runs: ${command('label')}`];
  if (heard.length >= opinionsNeeded(blind)) return [];
  return [
    `For the second opinion that a new label needs, ${whoseTurn(keys, heard)} runs: ${command('label')}`,
  ];
}

function securitySteps({ context, base }: Assignment, command: Command, flags: PlaceFlags): string[] {
  if (hasSecurityReviewer(context.roster.keys))
    return [`It is contested, so somebody with the security role runs: ${command('sign --role security')}`];
  return [
    `It is contested. ${enrolReviewer(commandLine('roster add NAME KEY.pub --role security', flags))}`,
    ...waysToUncontest(base, command),
  ];
}
