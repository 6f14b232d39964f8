import { relative, resolve } from 'node:path';
import { findBase } from '../authoring/base.js';
import { selectSamples } from '../authoring/selection.js';
import { planUpdate, writeUpdate, type Update, type UpdateFlags } from '../authoring/update.js';
import { versionAboveBase } from '../authoring/versions.js';
import { CannotRun, isError, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { commandLine, type PlaceFlags } from './command-line.js';
import type { Terminal } from './terminal.js';

interface Flags extends UpdateFlags, PlaceFlags {
  changed?: boolean;
}

export async function updateCommand(terminal: Terminal, names: string[], flags: Flags): Promise<number> {
  if (names.length === 0 && !flags.changed)
    throw new CannotRun(
      'Nothing was named to update.',
      `Name a sample's folder, or use ${quote('--changed')}.`,
    );
  const selections = await selectSamples(terminal.cwd, names, flags.dataset);
  const count = selections.reduce((sum, { folders }) => sum + folders.length, 0);
  if (count > 1 && (flags.graph ?? flags.coverage ?? flags.entry ?? flags.move) !== undefined)
    throw new CannotRun('A graph and its coverage belong to one sample.', 'Run update once for each.');

  const updates: { root: string; update: Update }[] = [];
  const problems: Problem[] = [];
  for (const { place, folders } of selections) {
    const raise = await versionAboveBase(place, await findBase(place, flags.base));
    for (const { path } of folders) {
      const planned = await planUpdate(place.root, path, flags, raise);
      problems.push(...planned.problems);
      if (planned.value) updates.push({ root: place.root, update: planned.value });
    }
  }
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say('Nothing was written. Mend the errors first.');
    return 1;
  }
  for (const { root, update } of updates) {
    writeUpdate(root, update);
    const shown = relative('.', resolve(root, update.path)) || '.';
    terminal.say(...update.notices, `${shown} is at version ${update.version}.`);
  }
  terminal.say(
    'Next: two annotators each check that the labels hold, run this, and commit:',
    `  ${commandLine('sign --changed', flags)}`,
  );
  return 0;
}
