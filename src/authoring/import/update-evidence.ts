import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { AdvisoryFile } from '../../formats/advisory/versions-check.js';
import type { GroundTruth } from '../../model/generated/ground-truth.js';
import type { Manifest, Program } from '../../model/generated/manifest.js';
import type { RichGraph } from '../../model/graph.js';
import { ARTIFACTS, GRAPH, RUNTIME_FACTS } from '../../model/layout.js';
import { CannotRun, type Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import type { Sources } from '../../program/languages/sources.js';
import { checkInstalled } from './advisory-facts.js';
import { hashOf, listArtifacts, listProgram, type Artifacts } from './artifacts.js';
import { findEntryPoints, type EntryPoint } from './entry-points.js';
import type { Candidate } from './find-symbol.js';
import { importEvidence, type ImportFlags } from './importing.js';
import { keptFiles } from './kept-files.js';
import { findMoves, type Moves } from './moves.js';
import { checkListed, factsFor, findStart, inPrepared, programOf, type ProgramFlags } from './prepared.js';
import type { ProgramFiles } from './program-defaults.js';
import { followFunctions } from './program-moves.js';
import { entryPointsOf } from './questions.js';
import { movedTruth, namedIn } from './revision.js';

export interface UpdateFlags extends ImportFlags, ProgramFlags {
  artifact?: string[];
  move?: string[];
}

/** A sample as it lies on the disk. A draft's labels are still open, and an update reads none of those. */
export interface Stored {
  folder: string;
  manifest: Manifest;
  truth: GroundTruth;
  advisories: AdvisoryFile[];
}

/** What an update brings into a sample. What is absent stays as it is. */
export interface NewEvidence {
  artifacts: Artifacts;
  moves: Moves;
  program?: Program;
  entryPoints?: EntryPoint[];
  graph?: RichGraph;
  facts?: string;
  notices: string[];
}

/** Only `--program`, `--prepare` and `--run` make it run the sample's commands. */
export function newEvidence(sample: Stored, flags: UpdateFlags): Promise<Parsed<NewEvidence>> {
  return (flags.program ?? flags.prepare ?? flags.run) === undefined
    ? imported(sample, { language: sample.manifest.language, ...flags })
    : recorded(sample, flags);
}

async function imported(
  { folder, manifest, truth }: Stored,
  flags: UpdateFlags,
): Promise<Parsed<NewEvidence>> {
  const artifacts = await listArtifacts(flags.artifact ?? [], folder);
  const { graph, coverage, entry, move, omitsUnreachable, onlyReachable } = flags;
  if ((graph ?? coverage ?? entry ?? move ?? omitsUnreachable ?? onlyReachable) === undefined)
    return { value: { artifacts, moves: new Map(), notices: [] }, problems: [] };
  if (manifest.program && graph === undefined && (entry ?? move))
    throw new CannotRun(
      "Only the prepared program tells where this sample's functions are.",
      `Add ${quote('--program DIR')} or ${quote('--run COMMAND')}, which prepare and run it.`,
    );
  const committed = existsSync(join(folder, GRAPH)) ? join(folder, GRAPH) : undefined;
  // A graph that cannot be read has no names to lend, and may be the very thing to replace.
  const before = importEvidence({ graph: committed, language: flags.language }).value;
  const { value: now, problems } = importEvidence({
    omitsUnreachable: before?.graph?.omitsUnreachable,
    onlyReachable: before?.graph?.onlyReachable,
    ...flags,
    ...(graph === undefined && { graph: committed, format: 'richgraph' }),
    purl: undefined,
  });
  if (!now) return { problems };
  const labelled = namedIn(entry ? { ...truth, entryPoints: [] } : truth);
  const moves = findMoves({ labelled, before: before?.candidates ?? [], after: now.candidates }, move ?? []);
  const notices = [
    ...now.notices,
    ...(graph !== undefined && now.facts === undefined ? staleFacts(folder, moves, '--coverage') : []),
  ];
  const entryPoints = entry && entryPointsOf(now);
  return { value: { artifacts, moves, entryPoints, graph: now.graph, facts: now.facts, notices }, problems };
}

async function recorded(sample: Stored, flags: UpdateFlags): Promise<Parsed<NewEvidence>> {
  const { folder, manifest, truth, advisories } = sample;
  const { value: files, problems: refusals } = await programFiles(folder, flags.program);
  if (!files) return { problems: refusals };
  const given = programOf(flags, manifest.language, files, manifest.program);
  return inPrepared(files, manifest.language, given, async ({ sources, record }) => {
    const unaffected = sources ? await checkInstalled(advisories, sources) : [];
    if (unaffected.length > 0) return { problems: unaffected };
    const { moves, program } = sources
      ? await followed(sample, files, given, sources, flags)
      : { moves: new Map<string, Candidate>(), program: given };
    const evidence = { artifacts: files, moves, program };
    if (!program.runs)
      return { value: { ...evidence, notices: staleFacts(folder, moves, '--run') }, problems: [] };
    const moved = movedTruth(truth, { moves, installed: new Map() });
    const { value: recording, problems } = await record(moved.targets);
    if (!recording) return { problems };
    const names = sources ? undefined : flags.entry;
    const entryPoints = names && findEntryPoints(names, undefined, recording.functions, manifest).entryPoints;
    checkListed(recording, entryPoints ?? []);
    const facts = factsFor(recording, { ...moved, entryPoints: entryPoints ?? moved.entryPoints });
    return { value: { ...evidence, entryPoints, facts, notices: [] }, problems };
  });
}

/** The new program, or else the one that the sample has. */
async function programFiles(
  sample: string,
  given: string | undefined,
): Promise<Parsed<Artifacts & ProgramFiles>> {
  if (given === undefined) {
    const folder = join(sample, ARTIFACTS);
    const { files: names } = await keptFiles(folder, folder);
    return { value: { folder, names, files: [], replaced: [], notices: [] }, problems: [] };
  }
  if (existsSync(join(sample, GRAPH)))
    throw new CannotRun(
      `The sample commits a graph, which ${quote('--program')} does not make again.`,
      `Give ${quote('--graph')} and ${quote('--artifact')} instead. Or delete ${GRAPH}, and let an analyzer take the sample.`,
    );
  return listProgram(given, sample);
}

async function followed(
  { manifest, truth }: Stored,
  { folder, names }: ProgramFiles,
  given: Program,
  sources: Sources,
  { move = [] }: UpdateFlags,
): Promise<{ moves: Moves; program: Program }> {
  const hashes = new Map(manifest.artifacts?.map(({ path, hash }) => [path, hash]));
  const isUnchanged = async (file: string): Promise<boolean> =>
    names.includes(file) && hashes.get(ARTIFACTS + file) === (await hashOf(join(folder, file)));
  const { program, entryPoints: found } = await findStart(given, sources);
  const starts = truth.entryPoints.slice(0, found.length).map(({ symbolId }) => symbolId);
  const labelled = namedIn(truth).filter(({ symbolId }) => !starts.includes(symbolId));
  const moves = await followFunctions(labelled, sources, move, isUnchanged);
  const movedStarts = starts.map((symbolId, index) => [symbolId, found[index] as EntryPoint] as const);
  return {
    moves: new Map<string, Candidate>([...movedStarts, ...moves]),
    program,
  };
}

/** Facts that were not recorded again may not be left to speak of other functions. */
function staleFacts(folder: string, moves: Moves, flag: string): string[] {
  if (!existsSync(join(folder, RUNTIME_FACTS))) return [];
  const fix = `Record them again and give ${quote(flag)}, or delete ${RUNTIME_FACTS}.`;
  if ([...moves].some(([from, to]) => from !== to.symbolId))
    throw new CannotRun('The runtime facts name functions that have moved, so nothing was written.', fix);
  return [`The runtime facts are older than this update. If the program changed: ${fix}`];
}
