import { relative, resolve } from 'node:path';
import { approvalOf, type Assignment } from '../authoring/label/assignment.js';
import { proposeLabels, writeLabels } from '../authoring/label/labelled-files.js';
import { settle, type Dispute } from '../authoring/label/settlement.js';
import { SUBCATEGORIES } from '../authoring/label/subcategory.js';
import { writeSignatures } from '../authoring/sign/signer.js';
import type { Sample } from '../dataset/sample.js';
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

/** What follows once the opinion is stored, and the rest may be shown. Returns whether the person has signed. */
export async function actOnOpinions(
  terminal: Terminal,
  assignment: Assignment,
  flags: OutcomeFlags,
): Promise<boolean> {
  const { context, signer, sample } = assignment;
  const command: Command = (name) => commandOn(terminal, assignment, flags, name);
  const settlement = settle(assignment, flags.relabel ?? false);
  if (settlement.kind === 'differs') {
    for (const line of describeDisputes(settlement.disputes, command)) terminal.say(line);
    return false;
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
    return false;
  }
  for (const line of [HEADINGS[settlement.kind], ...describeItem(item, context)]) terminal.say(line);
  const { file, quorum } = itemAt(writeSignatures(context, [item], signer), 0);
  const security = quorum.missingSecurity ? securitySteps(assignment, command, flags) : [];
  if (settlement.kind === 'waits') {
    const next = whoseTurn(context.roster.keys, [signer.person.name]);
    terminal.say(
      `Wrote ${file}, which signs exactly those labels. The sample stays a draft, and shows none.`,
      ...security,
      `Commit and push it. Then ${next} runs: ${command('label')}`,
    );
    return true;
  }
  if (proposal) writeLabels(context.workspace.place.root, proposal);
  terminal.say(
    `Wrote ${proposal ? 'the labels and ' : ''}${file}. ${describeRest(quorum)}`,
    ...nextSteps(assignment, quorum, command),
    ...security,
    ...(proposal ? askForSubcategory(proposal.sample, command) : []),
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
    'You approved nothing. Commit your opinion, and talk it over.',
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
  const steps = ['Commit and push the sample.'];
  if (quorum.missingAnnotators > 0)
    steps.push(`Then ${whoseTurn(keys, quorum.signers)} runs: ${command('label')}`);
  else if (heard.length < opinionsNeeded(blind))
    steps.push(
      `For the second opinion that a new label needs, ${whoseTurn(keys, heard)} runs: ${command('label')}`,
    );
  return steps;
}

function securitySteps({ context, base }: Assignment, command: Command, flags: PlaceFlags): string[] {
  if (hasSecurityReviewer(context.roster.keys))
    return [`It is contested, so somebody with the security role runs: ${command('sign --role security')}`];
  return [
    `It is contested. ${enrolReviewer(commandLine('roster add NAME KEY.pub --role security', flags))}`,
    ...waysToUncontest(base, command),
  ];
}

function askForSubcategory({ labelled }: Sample, command: Command): string[] {
  if (!labelled || labelled.manifest.subcategory) return [];
  const kinds = SUBCATEGORIES[labelled.manifest.category].map(quote).join(', ');
  return [
    `Optional: in manifest.json, set ${quote('subcategory')} to one of ${kinds}. The opinions stay valid, and each signer runs: ${command('sign')}`,
  ];
}
