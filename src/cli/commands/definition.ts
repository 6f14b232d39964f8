import { InvalidArgumentError, type Command } from 'commander';
import type { OptionName } from '../../model/options.js';
import type { Terminal } from '../terminal.js';

/** Gets the command's arguments and then its flags, and returns the exit code. */
type Handler = (terminal: Terminal, ...parameters: never[]) => number | Promise<number>;

interface Definition {
  usage: string;
  description: string;
  /** Those that it shares with the action. */
  options?: OptionName[];
  examples: string[];
  /** Loads the code on use, so that no command pays for another's. A group of commands has none. */
  load?: () => Promise<Handler>;
}

export type AddCommand = (definition: Definition, parent?: Command) => Command;

export function matching(pattern: RegExp, expected: string): (value: string) => string {
  return (value) => {
    if (pattern.test(value)) return value;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
