import { loadSelection, selectSamples } from '../authoring/selection.js';
import { datasetRefusals } from '../check/changes/validity.js';
import { itemAt } from '../model/collections.js';
import { plural, quote } from '../model/text.js';
import { strengthLines } from '../report/studies-terminal.js';
import { measureStrength } from '../study/strength.js';
import { writeOutput } from '../system/write-output.js';
import { prettyJson } from '../system/write-whole.js';
import type { Terminal } from './terminal.js';

export async function strengthCommand(
  terminal: Terminal,
  flags: { dataset?: string; output?: string },
): Promise<number> {
  const selection = itemAt(await selectSamples(terminal.cwd, [], flags.dataset), 0);
  const refusals = datasetRefusals({ head: selection });
  terminal.printProblems(refusals);
  if (refusals.length > 0) return 1;
  const samples = await loadSelection(selection);
  const strength = await measureStrength(samples, terminal.observer);
  if (flags.output !== undefined) writeOutput(flags.output, prettyJson(strength));
  const none = `No valid sample has a committed graph, so no fault was tried. Add one with ${quote('reach-groundtruth import')}.`;
  for (const line of strength.samples > 0 ? strengthLines(strength) : [none]) terminal.say(line);
  const invalid = samples.filter(({ labelled }) => !labelled).length;
  if (invalid > 0)
    terminal.say(
      `Left out: ${plural(invalid, 'invalid sample')}. Run ${quote('reach-groundtruth validate')}.`,
    );
  return 0;
}
