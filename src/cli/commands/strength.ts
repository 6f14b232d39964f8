import { plural, quote } from '../../model/text.js';
import { strengthLines } from '../../report/studies-terminal.js';
import { measureStrength } from '../../study/strength.js';
import { prettyJson } from '../../system/write-whole.js';
import { open } from '../../workspace/open.js';
import { writeOutput } from '../../workspace/outputs.js';
import { findPlace } from '../../workspace/place.js';
import { readSealed } from '../../workspace/read.js';
import { datasetRefusals } from '../../workspace/refusals.js';
import type { AddCommand } from '../definition.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'strength',
    description: 'Find the analyzer faults that this dataset would miss, and the samples to add.',
    options: ['dataset'],
    examples: ['strength', 'strength --output strength.json'],
    run: strengthCommand,
  }).option('--output <file>', 'Write the result as JSON.');
}

async function strengthCommand(
  terminal: Terminal,
  flags: { dataset?: string; output?: string },
): Promise<number> {
  const workspace = await open(findPlace(terminal.cwd, flags.dataset));
  const refusals = datasetRefusals(workspace);
  terminal.printProblems(refusals);
  if (refusals.length > 0) return 1;
  const samples = await readSealed(workspace);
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
