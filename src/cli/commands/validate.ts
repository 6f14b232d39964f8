import { validateWorkspace } from '../../authoring/validate.js';
import { isError, type Problem } from '../../model/problem.js';
import { plural } from '../../model/text.js';
import { openNamed, selectedFolders } from '../../workspace/open.js';
import type { AddCommand } from '../definition.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'validate [paths...]',
    description: 'Validate samples, or the whole dataset.',
    options: ['dataset'],
    examples: ['validate', 'validate datasets/reachability/samples/go/zip-reader'],
    run: validateCommand,
  });
}

async function validateCommand(
  terminal: Terminal,
  paths: string[],
  flags: { dataset?: string },
): Promise<number> {
  let problems: Problem[] = [];
  let samples = 0;
  for (const workspace of await openNamed(paths, { ...flags, base: 'none' })) {
    problems = problems.concat(await validateWorkspace(workspace));
    samples += selectedFolders(workspace).length;
  }
  const errors = problems.filter(isError).length;
  terminal.printProblems(problems);
  terminal.say(
    `Validated ${plural(samples, 'sample')}: ${plural(errors, 'error')}, ${plural(problems.length - errors, 'warning')}.`,
  );
  return errors > 0 ? 1 : 0;
}
