import { optionsWithout, type AddCommand } from '../definition.js';
import type { Flags } from '../flags.js';
import { runCheck, saveAborted } from '../run-check.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'check',
    description: "Run the action's check on the work tree.",
    options: optionsWithout(),
    examples: ['check --base main', 'check --base none'],
    run: checkCommand,
    abort: saveAborted,
  });
}

function checkCommand(terminal: Terminal, flags: Flags): Promise<number> {
  return runCheck(terminal, flags, 'check');
}
