import { relative } from 'node:path';
import { Option } from 'commander';
import type { UpdateFlags } from '../../authoring/import/update-evidence.js';
import { planUpdate, type Update } from '../../authoring/import/update.js';
import { writeSample } from '../../authoring/import/write-sample.js';
import { changeRoster } from '../../authoring/roster/roster-change.js';
import { versionAboveBase } from '../../authoring/versions.js';
import { CannotRun, isError, type Problem } from '../../model/problem.js';
import { quote, readableName } from '../../model/text.js';
import { openNamed, selectedFolders, type Workspace } from '../../workspace/open.js';
import { readWorkspace, touchedPairs } from '../../workspace/read.js';
import { commandLine, type PlaceFlags } from '../command-line.js';
import { collect, type AddCommand } from '../definition.js';
import { withEvidence } from '../evidence-options.js';
import type { Terminal } from '../terminal.js';

const OF_ONE_SAMPLE = [
  'program',
  'prepare',
  'run',
  'graph',
  'coverage',
  'entry',
  'move',
  'artifact',
] as const;

export function define(add: AddCommand): void {
  const command = add({
    usage: 'update [samples...]',
    description:
      "Bring new evidence into a sample, rehash its artifacts, and raise its version above base's.",
    options: ['dataset', 'base'],
    examples: [
      'update datasets/reachability/samples/go/zip-reader',
      'update sample:node:mailer:001 --program app/',
      'update sample:node:mailer:001 --graph jelly.json --format jelly --coverage coverage/ --root app --artifact app/',
      'update --changed',
    ],
    run: updateCommand,
  })
    .option('--move <old=new>', 'Where a function is now, if that is unclear. May be repeated.', collect)
    .addOption(
      new Option(
        '--changed',
        'Only where the check finds a version too low: samples, and the roster.',
      ).conflicts([...OF_ONE_SAMPLE, 'purl']),
    );
  withEvidence(command);
}

interface Flags extends UpdateFlags, PlaceFlags {
  changed?: boolean;
}

interface Plan {
  updates: Update[];
  /** The workspaces whose roster needs a higher version. */
  rosters: Workspace[];
  problems: Problem[];
}

async function updateCommand(terminal: Terminal, names: string[], flags: Flags): Promise<number> {
  const workspaces = await openSamples(names, flags);
  const { updates, rosters, problems } = await plan(workspaces, flags);
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say('Nothing was written. Fix the errors first.');
    return 1;
  }
  for (const update of updates)
    terminal.say(...(await writeSample(update.folder, update)), ...describeUpdate(update, flags));
  for (const workspace of rosters) if (!(await raiseRoster(terminal, workspace))) return 1;
  if (updates.length + rosters.length === 0) terminal.say('No version is too low.');
  else if (rosters.length === 0 && updates.every(({ isDraft }) => isDraft)) return 0;
  terminal.say(
    'Next: two annotators each review the change, run this, and commit:',
    `  ${commandLine('sign --changed', flags)}`,
  );
  return 0;
}

async function openSamples(names: string[], flags: Flags): Promise<Workspace[]> {
  if (names.length === 0 && !flags.changed)
    throw new CannotRun(
      'Nothing was named to update.',
      `Name a sample's folder, or use ${quote('--changed')}.`,
    );
  const workspaces = await openNamed(names, flags);
  const given = OF_ONE_SAMPLE.find((flag) => flags[flag] !== undefined);
  if (given !== undefined && workspaces.flatMap(selectedFolders).length > 1)
    throw new CannotRun(
      `${quote(`--${given}`)} belongs to one sample, but several were named.`,
      'Run update once for each.',
    );
  return workspaces;
}

async function plan(workspaces: readonly Workspace[], flags: Flags): Promise<Plan> {
  const { updates, rosters, problems }: Plan = { updates: [], rosters: [], problems: [] };
  for (const workspace of workspaces) {
    const raise = await versionAboveBase(workspace);
    const review = flags.changed
      ? (await readWorkspace(workspace, touchedPairs(workspace))).signatures
      : undefined;
    if (review?.roster.change) rosters.push(workspace);
    const tooLow = review?.samples.filter(({ obstacles }) =>
      obstacles.some(({ code }) => code === 'version-not-raised'),
    );
    for (const { path } of tooLow?.map(({ sample }) => sample.folder) ?? selectedFolders(workspace)) {
      const planned = await planUpdate(workspace.place.root, path, flags, raise);
      problems.push(...planned.problems);
      if (planned.value) updates.push(planned.value);
    }
  }
  return { updates, rosters, problems };
}

function describeUpdate({ folder, version, notices, outdated, isDraft }: Update, flags: Flags): string[] {
  const shown = relative('.', folder) || '.';
  return [
    ...notices,
    `${shown} is at version ${version}.`,
    ...outdated.map(
      (target) =>
        `The new runtime facts do not fit the state ${target.expected.latticeState} of ${quote(readableName(target))}.`,
    ),
    ...(isDraft ? [`It is a draft. Two annotators each run: ${commandLine('label', flags, shown)}`] : []),
    ...(outdated.length > 0
      ? [`Before anybody signs, an annotator runs: ${commandLine('label --relabel', flags, shown)}`]
      : []),
  ];
}

async function raiseRoster(terminal: Terminal, workspace: Workspace): Promise<boolean> {
  const { outcome, roster, problems } = await changeRoster(workspace, (document) => document);
  terminal.printProblems(problems);
  if (outcome !== 'refused') terminal.say(`${roster.source.file} is at version ${String(roster.version)}.`);
  return outcome !== 'refused';
}
