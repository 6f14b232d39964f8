import { existsSync, readdirSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import pMap from 'p-map';
import { nameOf, questionsOf, type UnsealedSample } from '../../dataset/sample.js';
import { CannotRun, error, type Problem } from '../../model/problem.js';
import { plural, quote, shellWord } from '../../model/text.js';
import { Programs } from '../../program/programs.js';
import { replaySample, type Replay } from '../../program/replay.js';
import { sourceOfSample } from '../../program/source.js';
import { openNamed } from '../../workspace/open.js';
import { readUnsealed, samplesOf } from '../../workspace/read.js';
import type { AddCommand } from '../definition.js';
import { settingsOf, type Flags } from '../flags.js';
import type { Terminal } from '../terminal.js';

interface Task {
  sample: UnsealedSample;
  /** Where its prepared program is to stay. */
  kept?: string;
}

export function define(add: AddCommand): void {
  add({
    usage: 'replay [samples...]',
    description: "Prepare and run the samples' programs again, and check their targets and runtime facts.",
    options: ['dataset', 'jobs'],
    examples: ['replay', 'replay datasets/reachability/samples/node/js-yaml --keep ../prepared'],
    run: replayCommand,
  }).option('--keep <dir>', 'Leave each prepared program below this folder, to read.');
}

async function replayCommand(terminal: Terminal, names: string[], flags: Flags): Promise<number> {
  const { jobs } = settingsOf(flags, terminal.cwd);
  const all = await tasksOf(names, flags);
  const invalid = all.filter(({ sample }) => sample.state === 'invalid');
  const tasks = all.filter(({ sample }) => questionsOf(sample)?.manifest.program);
  tasks.forEach(refuseOverwriting);

  const programs = new Programs();
  const reserved = tasks.map((task) => ({
    ...task,
    reservation: programs.reserve(sourceOfSample(task.sample)),
  }));
  const replays = await pMap(
    reserved,
    async ({ sample, kept, reservation }) => {
      const isKept = kept !== undefined && (await reservation.copyTo(kept)) === undefined;
      const replay = await replaySample(sample, reservation);
      terminal.say(`${nameOf(sample)}: ${describe(sample, replay)}${isKept ? ` Kept in ${kept}` : ''}`);
      return replay;
    },
    { concurrency: jobs },
  );
  const problems = [...invalid.map(invalidProblem), ...replays.flatMap((replay) => replay.problems)];
  terminal.printProblems(problems);
  const others = all.length - tasks.length - invalid.length;
  const note = others > 0 ? ` ${plural(others, 'sample has', 'samples have')} no program.` : '';
  terminal.say(`Replayed ${plural(tasks.length, 'sample')}: ${plural(problems.length, 'error')}.${note}`);
  return problems.length > 0 ? 1 : 0;
}

/** Samples are read unsealed, since one that waits for opinions is replayed too. No label is looked at. */
async function tasksOf(names: readonly string[], { dataset, keep }: Flags): Promise<Task[]> {
  const workspaces = await openNamed(names, { dataset, base: 'none' });
  const tasks = await pMap(workspaces, async (workspace) =>
    samplesOf(await readUnsealed(workspace)).map((sample) => {
      const { path } = sample.folder;
      const below = posix.relative(workspace.place.dataset, path) || posix.basename(path);
      return { sample, kept: keep === undefined ? undefined : join(resolve(keep), below) };
    }),
  );
  return tasks.flat();
}

function refuseOverwriting({ kept }: Task): void {
  if (kept === undefined || !existsSync(kept) || readdirSync(kept).length === 0) return;
  throw new CannotRun(
    `${quote(kept)} is not empty.`,
    `Remove it, or give ${quote('--keep')} another folder.`,
  );
}

function describe(sample: UnsealedSample, { problems, proved }: Replay): string {
  if (problems.length > 0) return 'failed.';
  const { manifest, request } = questionsOf(sample) ?? {};
  if (!manifest?.program?.runs?.length) return 'prepared. It has no runs.';
  return `${String(proved.length)} of ${plural(request?.targets.length ?? 0, 'target')} ran, as the facts say.`;
}

/** What is wrong with it could tell a label. */
function invalidProblem({ sample: { folder, sampleId } }: Task): Problem {
  return error({
    code: 'program',
    file: folder.path,
    sampleId,
    message: 'The sample is not valid, so it was not replayed.',
    fix: `See why with ${quote(`reach-groundtruth validate ${shellWord(folder.path)}`)}.`,
  });
}
