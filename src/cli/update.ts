import { relative, resolve } from 'node:path';
import { findBase, type NamedBase } from '../authoring/base.js';
import { reviewChange, selectedBy } from '../authoring/review.js';
import { changeRoster } from '../authoring/roster-change.js';
import { selectSamples } from '../authoring/selection.js';
import { planUpdate, writeUpdate, type Update, type UpdateFlags } from '../authoring/update.js';
import { versionAboveBase } from '../authoring/versions.js';
import type { Place } from '../check/place.js';
import { CannotRun, isError, type Problem } from '../model/problem.js';
import { bareName, quote } from '../model/text.js';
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
  const rosters: { place: Place; base?: NamedBase }[] = [];
  for (const selection of selections) {
    const { place } = selection;
    const base = await findBase(place, flags.base);
    const raise = await versionAboveBase(place, base);
    const review = flags.changed ? await reviewChange(selection, base, selectedBy(selection)) : undefined;
    if (review?.roster.change) rosters.push({ place, base });
    const tooLow = review?.samples.filter(({ obstacles }) =>
      obstacles.some(({ code }) => code === 'version-not-raised'),
    );
    for (const { path } of tooLow?.map(({ sample }) => sample.folder) ?? selection.folders) {
      const planned = await planUpdate(place.root, path, flags, raise);
      problems.push(...planned.problems);
      if (planned.value) updates.push({ root: place.root, update: planned.value });
    }
  }
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say('Nothing was written. Fix the errors first.');
    return 1;
  }
  for (const { root, update } of updates) {
    writeUpdate(root, update);
    const shown = relative('.', resolve(root, update.path)) || '.';
    terminal.say(...update.notices, `${shown} is at version ${update.version}.`);
    for (const { symbolId, display = bareName(symbolId), expected } of update.outdated)
      terminal.say(
        `The new runtime facts do not fit the state ${expected.latticeState} of ${quote(display)}.`,
      );
    if (update.isDraft)
      terminal.say(`It is a draft. Two annotators each run: ${commandLine('label', flags, shown)}`);
    if (update.outdated.length > 0)
      terminal.say(
        `Before anybody signs, an annotator runs: ${commandLine('label --relabel', flags, shown)}`,
      );
  }
  for (const { place, base } of rosters) {
    const { outcome, roster, problems: inRoster } = await changeRoster(place, base, (document) => document);
    terminal.printProblems(inRoster);
    if (outcome === 'refused') return 1;
    terminal.say(`${roster.source.file} is at version ${String(roster.version)}.`);
  }
  if (updates.length + rosters.length === 0) terminal.say('No version is too low.');
  else if (rosters.length === 0 && updates.every(({ update }) => update.isDraft)) return 0;
  terminal.say(
    'Next: two annotators each review the change, run this, and commit:',
    `  ${commandLine('sign --changed', flags)}`,
  );
  return 0;
}
