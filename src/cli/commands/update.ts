import { relative, resolve } from 'node:path';
import { Option } from 'commander';
import { planUpdate, writeUpdate, type Update, type UpdateFlags } from '../../authoring/import/update.js';
import { changeRoster } from '../../authoring/roster/roster-change.js';
import { versionAboveBase } from '../../authoring/versions.js';
import { CannotRun, isError, type Problem } from '../../model/problem.js';
import { bareName, quote } from '../../model/text.js';
import { reviewSignatures } from '../../review/signatures/signature-rules.js';
import { openNamed, selectedFolders, type Workspace } from '../../workspace/open.js';
import { readUnsealed, touchedPairs } from '../../workspace/read.js';
import { commandLine, type PlaceFlags } from '../command-line.js';
import { collect, type AddCommand } from '../definition.js';
import { withEvidence } from '../evidence-options.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  withEvidence(
    add({
      usage: 'update [samples...]',
      description:
        "Bring new evidence into a sample, rehash its artifacts, and raise its version above base's.",
      options: ['dataset', 'base'],
      examples: [
        'update datasets/reachability/samples/go/zip-reader',
        'update sample:node:mailer:001 --graph jelly.json --format jelly --coverage coverage/ --root app --artifact app/',
        'update --changed',
      ],
      run: updateCommand,
    }),
  )
    .option('--move <old=new>', 'Where a function is now, if that is unclear. May be repeated.', collect)
    .addOption(
      new Option(
        '--changed',
        'Only where the check finds a version too low: samples, and the roster.',
      ).conflicts(['graph', 'coverage', 'entry', 'move', 'artifact', 'purl']),
    );
}

interface Flags extends UpdateFlags, PlaceFlags {
  changed?: boolean;
}

async function updateCommand(terminal: Terminal, names: string[], flags: Flags): Promise<number> {
  if (names.length === 0 && !flags.changed)
    throw new CannotRun(
      'Nothing was named to update.',
      `Name a sample's folder, or use ${quote('--changed')}.`,
    );
  const workspaces = await openNamed(names, flags);
  const count = workspaces.flatMap(selectedFolders).length;
  if (count > 1 && (flags.graph ?? flags.coverage ?? flags.entry ?? flags.move) !== undefined)
    throw new CannotRun('A graph and its coverage belong to one sample.', 'Run update once for each.');

  const updates: { root: string; update: Update }[] = [];
  const problems: Problem[] = [];
  const rosters: Workspace[] = [];
  for (const workspace of workspaces) {
    const { place } = workspace;
    const raise = await versionAboveBase(workspace);
    const review = flags.changed
      ? await reviewSignatures(workspace, await readUnsealed(workspace, touchedPairs(workspace)))
      : undefined;
    if (review?.roster.change) rosters.push(workspace);
    const tooLow = review?.samples.filter(({ obstacles }) =>
      obstacles.some(({ code }) => code === 'version-not-raised'),
    );
    for (const { path } of tooLow?.map(({ sample }) => sample.folder) ?? selectedFolders(workspace)) {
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
  for (const workspace of rosters) {
    const { outcome, roster, problems: inRoster } = await changeRoster(workspace, (document) => document);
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
