import { loadSelection, selectSamples } from '../authoring/selection.js';
import { questionsOf } from '../dataset/sample.js';
import { itemAt } from '../model/collections.js';
import type { Agreement } from '../model/generated/agreement.js';
import { CannotRun } from '../model/problem.js';
import { plural, quote, readableName } from '../model/text.js';
import { describeAnswer, describeOpinion } from '../signing/consensus.js';
import { readRoster } from '../signing/roster.js';
import { measureAgreement } from '../study/agreement.js';
import { writeOutput } from '../system/write-output.js';
import { prettyJson } from '../system/write-whole.js';
import type { Terminal } from './terminal.js';

const MOST_DISAGREEMENTS = 100;

export async function agreementCommand(
  terminal: Terminal,
  { dataset, output }: { dataset?: string; output?: string },
): Promise<number> {
  const selection = itemAt(await selectSamples(terminal.cwd, [], dataset), 0);
  const roster = await readRoster(selection.dataset);
  if (!roster) {
    const fix = `Create it with ${quote('reach-groundtruth init')}, or name the dataset with ${quote('--dataset')}.`;
    throw new CannotRun('The dataset has no roster, so no opinion can count.', fix);
  }
  if (roster.problems.length > 0) {
    terminal.printProblems(roster.problems);
    return 1;
  }
  const samples = await loadSelection(selection);
  const agreement = measureAgreement(samples, roster.keys);
  if (output !== undefined) writeOutput(output, prettyJson(agreement));
  terminal.say(...disagreementLines(agreement), ...figureLines(agreement));
  const invalid = samples.filter((sample) => !questionsOf(sample)).length;
  if (invalid > 0)
    terminal.say(
      `Left out: ${plural(invalid, 'invalid sample')}. Run ${quote('reach-groundtruth validate')}.`,
    );
  return 0;
}

function disagreementLines({ disagreements }: Agreement): string[] {
  const rest = disagreements.length - MOST_DISAGREEMENTS;
  return [
    ...disagreements
      .slice(0, MOST_DISAGREEMENTS)
      .flatMap(({ sampleId, symbolId, display, label, opinions }) => [
        `${quote(readableName({ symbolId, display }))} in ${quote(sampleId)}, ${label === undefined ? 'not yet labelled' : `labelled ${describeAnswer(label)}`}`,
        ...opinions.map((opinion) => `  ${describeOpinion(opinion)}`),
        '',
      ]),
    ...(rest > 0 ? [`… and ${plural(rest, 'more disagreement')}, all in the file of --output.`, ''] : []),
  ];
}

function figureLines({ items, outdated, alpha, pairs, disagreements }: Agreement): string[] {
  const show = (figure: number | null): string => figure?.toFixed(3) ?? 'n/a (all answers are the same)';
  return [
    ...pairs.map(
      ({ a, b, agreed, items: shared, kappa }) =>
        `${quote(a)} and ${quote(b)} agree on ${String(agreed)} of ${plural(shared, 'target')}. Cohen's kappa: ${show(kappa)}`,
    ),
    items === 0
      ? `No target has opinions from two people. Each gives theirs with ${quote('reach-groundtruth label SAMPLE')}.`
      : `${plural(items, 'target')} with two opinions or more, ${plural(disagreements.length, 'disagreement')}. Krippendorff's alpha: ${show(alpha)}`,
    ...(outdated > 0
      ? [`Left out: ${plural(outdated, 'target')} whose sample has changed since it was judged.`]
      : []),
  ];
}
