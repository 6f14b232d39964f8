import { optionsWithout, type AddCommand } from '../definition.js';
import type { Flags } from '../flags.js';
import { runCheck, saveAborted } from '../run-check.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'bench',
    description: 'Score every sample. Needs no git and no signatures.',
    options: optionsWithout('base', 'scope'),
    examples: ['bench --output results.json --threshold-f1 0.9'],
    run: benchCommand,
    abort: saveAborted,
  }).option('--analyzer <name>', 'Score this entry of analyzers.json, in place of the required ones.');
}

function benchCommand(terminal: Terminal, flags: Flags): Promise<number> {
  return runCheck(terminal, flags, 'bench');
}
