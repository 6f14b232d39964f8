import { InvalidArgumentError, Option, type Command } from 'commander';
import { OPTIONS, type OptionName } from '../model/options.js';
import { CannotRun } from '../model/problem.js';
import type { Terminal } from './terminal.js';

/** Gets the command's arguments and then its flags, and returns the exit code. */
type Handler = (terminal: Terminal, ...parameters: never[]) => number | Promise<number>;

export interface Definition {
  usage: string;
  description: string;
  /** Those that it shares with the action. */
  options?: OptionName[];
  examples: string[];
  /** A group of commands has none. */
  run?: Handler;
  /** Writes that it could not run, where a result would have stood. Its flags may be only partly read. */
  abort?: (failure: CannotRun, flags: never, args: readonly string[]) => void;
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

export const commitCount = matching(/^[1-9]\d{0,3}$/, 'a whole number from 1 to 9999');

export function roleOption(help: string): Option {
  return new Option('--role <role>', help).choices(['annotator', 'security']);
}

export function optionsWithout(...left: OptionName[]): OptionName[] {
  return (Object.keys(OPTIONS) as OptionName[]).filter((name) => !left.includes(name));
}
