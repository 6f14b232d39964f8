import { selectSamples } from '../authoring/selection.js';
import { validateSelection } from '../authoring/validation.js';
import { isError, type Problem } from '../model/problem.js';
import { plural } from '../model/text.js';
import type { Terminal } from './terminal.js';

export async function validateCommand(
  terminal: Terminal,
  paths: string[],
  flags: { dataset?: string },
): Promise<number> {
  let problems: Problem[] = [];
  let samples = 0;
  for (const selection of await selectSamples(terminal.cwd, paths, flags.dataset)) {
    problems = problems.concat(await validateSelection(selection));
    samples += selection.folders.length;
  }
  const errors = problems.filter(isError).length;
  terminal.printProblems(problems);
  terminal.say(
    `Validated ${plural(samples, 'sample')}: ${plural(errors, 'error')}, ${plural(problems.length - errors, 'warning')}.`,
  );
  return errors > 0 ? 1 : 0;
}
