import type { Agreement } from '../../model/generated/agreement.js';
import { CannotRun } from '../../model/problem.js';
import { plural, quote, readableName } from '../../model/text.js';
import { describeAnswer, describeOpinion } from '../../signing/consensus.js';
import { readRoster } from '../../signing/roster.js';
import { describeAgreement, describeFigure, measureAgreement } from '../../study/agreement.js';
import { prettyJson } from '../../system/write-whole.js';
import { open } from '../../workspace/open.js';
import { writeOutput } from '../../workspace/outputs.js';
import { findPlace } from '../../workspace/place.js';
import { readSealed } from '../../workspace/read.js';
import type { AddCommand } from '../definition.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'agreement',
    description: "Measure how often annotators' first opinions agree, and list where they differ.",
    options: ['dataset'],
    examples: ['agreement', 'agreement --output agreement.json'],
    run: agreementCommand,
  }).option('--output <file>', 'Write the figures and every disagreement as JSON.');
}

const MOST_DISAGREEMENTS = 100;

async function agreementCommand(
  terminal: Terminal,
  { dataset, output }: { dataset?: string; output?: string },
): Promise<number> {
  const workspace = await open(findPlace(terminal.cwd, dataset));
  const roster = await readRoster(workspace.head.dataset);
  if (!roster) {
    const fix = `Create it with ${quote('reach-groundtruth init')}, or name the dataset with ${quote('--dataset')}.`;
    throw new CannotRun('The dataset has no roster, so no opinion can count.', fix);
  }
  if (roster.problems.length > 0) {
    terminal.printProblems(roster.problems);
    return 1;
  }
  const agreement = measureAgreement(await readSealed(workspace), roster.keys);
  if (output !== undefined) writeOutput(output, prettyJson(agreement));
  terminal.say(...disagreementLines(agreement), ...pairLines(agreement), ...describeAgreement(agreement));
  return 0;
}

function disagreementLines({ disagreements }: Agreement): string[] {
  const rest = disagreements.length - MOST_DISAGREEMENTS;
  return [
    ...disagreements
      .slice(0, MOST_DISAGREEMENTS)
      .flatMap(({ sampleId, symbolId, display, label, outcome, opinions, later }) => [
        `${quote(readableName({ symbolId, display }))} in ${quote(sampleId)}, ${label === undefined ? 'not yet labelled' : `labelled ${describeAnswer(label)}`}. ${outcome}`,
        ...opinions.map((opinion) => `  ${describeOpinion(opinion)}`),
        ...later.map((opinion) => `  Later, ${describeOpinion(opinion)}`),
        '',
      ]),
    ...(rest > 0 ? [`… and ${plural(rest, 'more disagreement')}, all in the file of --output.`, ''] : []),
  ];
}

function pairLines({ pairs }: Agreement): string[] {
  return pairs.map(
    ({ a, b, agreed, items, kappa }) =>
      `${quote(a)} and ${quote(b)} agree on ${String(agreed)} of ${plural(items, 'target')}. Cohen's kappa: ${describeFigure(kappa)}`,
  );
}
