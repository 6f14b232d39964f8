import { posix } from 'node:path';
import { manifestSchema } from '../../dataset/schemas.js';
import type { Program } from '../../model/generated/manifest.js';
import { CannotRun, type Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { programProblem, type ProgramFailure } from '../../program/failure.js';
import { sourcesOf } from '../../program/languages/index.js';
import type { Sources } from '../../program/languages/sources.js';
import { Programs, withCopy } from '../../program/programs.js';
import { checkStart, factsText, recordRuns, type Recording } from '../../program/record.js';
import { sourceOnDisk } from '../../program/source.js';
import type { EntryPoint } from './entry-points.js';
import type { Candidate } from './find-symbol.js';
import { usualPrepare, type ProgramFiles } from './program-defaults.js';

/** The flags about a program that `new` and `update` share. */
export interface ProgramFlags {
  program?: string;
  entry?: string[];
  prepare?: string;
  run?: string[];
  purl?: string;
}

export interface Prepared {
  /** Absent in a language whose sources we cannot read: there, only coverage tells the functions. */
  sources?: Sources;
  /** Runs the program. Call it last, since a run may change the files. */
  record: (targets: readonly Candidate[]) => Promise<Parsed<Recording>>;
}

/** What the flags say, or else what the sample said before, or else the language's default. */
export function programOf(
  flags: ProgramFlags,
  language: string,
  files: ProgramFiles,
  before: Program = {},
): Program {
  const isReadable = sourcesOf(language, files.folder) !== undefined;
  if (isReadable && flags.purl !== undefined)
    throw new CannotRun('Each version is taken from what is installed.', `Leave out ${quote('--purl')}.`);
  const program = {
    entry: (isReadable ? entryFile(flags.entry) : undefined) ?? before.entry,
    prepare: flags.prepare ?? before.prepare ?? usualPrepare(language, files),
    runs: flags.run ?? before.runs,
  };
  const findings = manifestSchema.accepts({ program }) ? [] : manifestSchema.findings();
  const faults = findings.filter(({ at }) => at[0] === 'program').map(({ message }) => message);
  if (faults.length === 0) return program;
  throw new CannotRun(['A manifest cannot hold this program.', ...faults].join('\n'), 'Correct the flags.');
}

function entryFile([entry, ...others]: readonly string[] = []): string | undefined {
  if (others.length > 0) throw new CannotRun('A program has one entry.', 'Make a sample for each.');
  return entry && posix.normalize(entry.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

/** Where the program starts, and the program with that entry spelt out, so that analyzers need not look for it. */
export async function findStart(
  given: Program,
  sources: Sources,
): Promise<{ program: Program; entryPoints: EntryPoint[] }> {
  const found = await sources.entryPoints(given.entry);
  return {
    program: { ...given, entry: found[0]?.entry },
    entryPoints: found.map(({ symbolId, display, phase }) => ({ symbolId, display, phase })),
  };
}

/** The text of the runtime facts, if the runs answer what the sample asks. */
export function factsFor(
  recording: Recording,
  { entryPoints, targets }: Record<'entryPoints' | 'targets', readonly Candidate[]>,
): string {
  checkStart(recording, entryPoints);
  return factsText(
    recording,
    targets.map(({ symbolId }) => symbolId),
  );
}

/** Where we cannot read the sources, only the coverage shows that a name is a function. */
export function checkListed({ functions }: Recording, named: readonly Candidate[]): void {
  const known = new Set(functions.map(({ symbolId }) => symbolId));
  const unknown = named.find(({ symbolId }) => !known.has(symbolId));
  if (unknown)
    throw new CannotRun(
      `The coverage has no function ${quote(unknown.symbolId)}.`,
      "Check its name, and let the run's report take in the code that holds it.",
    );
}

/** Does `work` in a prepared copy of a program, which is removed afterwards. */
export async function inPrepared<T>(
  { folder, names }: ProgramFiles,
  language: string,
  { prepare, runs = [] }: Program,
  work: (prepared: Prepared) => Promise<Parsed<T>>,
): Promise<Parsed<T>> {
  const failed = (failure: ProgramFailure): Parsed<never> => ({
    problems: [programProblem(failure, { file: folder })],
  });
  const reservation = new Programs().reserve(sourceOnDisk(folder, names, prepare));
  const { value: result, failure } = await withCopy(reservation, async (copy) => {
    const sources = sourcesOf(language, copy);
    const record: Prepared['record'] = async (targets) => {
      const run = await recordRuns(copy, { language, runs, targets }, sources);
      return run.failure ? failed(run.failure) : { value: run.value, problems: [] };
    };
    return { value: await work({ sources, record }) };
  });
  return failure ? failed(failure) : result;
}
