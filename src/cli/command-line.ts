import { shellWord } from '../model/text.js';

export interface PlaceFlags {
  dataset?: string;
  base?: string;
}

/** A command to run next, on the dataset and against the base that this one was given. */
export function commandLine(command: string, { dataset, base }: PlaceFlags, ...paths: string[]): string {
  const flags = Object.entries({ dataset, base }).flatMap(([name, value]) =>
    value === undefined ? [] : `--${name} ${shellWord(value)}`,
  );
  return ['reach-groundtruth', command, ...flags, ...paths.map(shellWord)].join(' ');
}
