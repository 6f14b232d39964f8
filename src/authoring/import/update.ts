import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { withPlaceholders } from '../../dataset/draft.js';
import type { Named } from '../../dataset/function-names.js';
import { checkAgainstGraph } from '../../dataset/graph-checks.js';
import { checkLabels } from '../../dataset/label-checks.js';
import { manifestSchema, truthSchema } from '../../dataset/schemas.js';
import { soundLabels } from '../../dataset/sound-parts.js';
import { locate } from '../../json/positions.js';
import { readWrittenJson, type Document } from '../../json/read.js';
import type { Schema } from '../../json/schema.js';
import type { GroundTruth, Target } from '../../model/generated/ground-truth.js';
import type { Manifest } from '../../model/generated/manifest.js';
import type { RichGraph } from '../../model/graph.js';
import { GRAPH, GROUND_TRUTH, isWithin, MANIFEST, RUNTIME_FACTS } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, isError, type Parsed, type Problem } from '../../model/problem.js';
import { bareName, quote } from '../../model/text.js';
import { indexGraph } from '../../reach/call-graph.js';
import { readLimited } from '../../system/read-limited.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import type { VersionAboveBase } from '../versions.js';
import { artifactPath, copyArtifacts, listArtifacts, type Artifact } from './artifacts.js';
import { graphText } from './graph-text.js';
import { importEvidence, type Imported, type ImportFlags } from './importing.js';
import { findMoves, type Moves } from './moves.js';
import { entryPointsOf } from './questions.js';
import { movedTruth, movedVulnerabilities, namedIn, outdatedBy, rehashed } from './revision.js';

export interface UpdateFlags extends ImportFlags {
  artifact?: string[];
  move?: string[];
}

/** All that an update would do to a sample. Nothing is written until every sample has one. */
export interface Update {
  /** From the repository root. */
  path: string;
  version: string;
  isDraft: boolean;
  /** The data files that change, by name. */
  data: Map<string, Buffer>;
  artifacts: Artifact[];
  obsolete: string[];
  /** The labels that the new runtime facts no longer fit. */
  outdated: Target[];
  notices: string[];
}

interface Evidence {
  imported?: Imported;
  moves: Moves;
  notices: string[];
}

export async function planUpdate(
  root: string,
  path: string,
  flags: UpdateFlags,
  raise: VersionAboveBase,
): Promise<Parsed<Update>> {
  const folder = resolve(root, path);
  const { value: documents, problems: unreadable } = readDocuments(root, path);
  if (!documents) return { problems: unreadable };
  const { manifest, truth, isDraft } = documents;
  const { value: evidence, problems } = newEvidence(folder, truth, { language: manifest.language, ...flags });
  if (!evidence) return { problems };
  const { imported, moves } = evidence;

  const data = new Map<string, Buffer>();
  if (imported?.graph)
    data.set(GRAPH, Buffer.concat([...graphText(imported.graph)].map((chunk) => Buffer.from(chunk))));
  if (imported?.facts !== undefined) data.set(RUNTIME_FACTS, Buffer.from(imported.facts));
  const { artifacts, notices } = await listArtifacts(flags.artifact ?? [], folder);
  const replaced = (flags.artifact ?? []).map(artifactPath);
  const { listed, dropped } = await rehashed(manifest.artifacts ?? [], folder, { data, artifacts, replaced });
  const version = raise(manifest);
  const revisedManifest = {
    ...manifest,
    version,
    vulnerabilities: movedVulnerabilities(manifest, moves, flags.purl),
    artifacts: listed.length > 0 || manifest.artifacts ? listed : undefined,
  };
  const revisedTruth = {
    ...movedTruth(truth, moves, flags.purl),
    ...(imported && flags.entry && { entryPoints: entryPointsOf(imported) }),
  };
  const refusals = imported?.graph ? refusalsOf(`${path}/${GROUND_TRUTH}`, revisedTruth, imported.graph) : [];
  if (refusals.length > 0) return { problems: refusals };
  for (const [name, before, after] of [
    [GROUND_TRUTH, truth, revisedTruth],
    [MANIFEST, manifest, revisedManifest],
  ] as const) {
    if (prettyJson(after) !== prettyJson(before)) data.set(name, Buffer.from(prettyJson(after)));
  }
  const obsolete = dropped.filter((name) => replaced.some((top) => isWithin(name, top)));
  const outdated = imported?.facts === undefined ? [] : outdatedBy(imported.facts, revisedTruth);
  const gone = dropped.map((name) => `${quote(name)} is no longer among the artifacts.`);
  return {
    value: {
      path,
      version,
      isDraft,
      data,
      artifacts,
      obsolete,
      outdated,
      notices: [...evidence.notices, ...notices, ...gone],
    },
    problems,
  };
}

export function writeUpdate(root: string, { path, data, artifacts, obsolete }: Update): void {
  const folder = resolve(root, path);
  for (const name of obsolete) rmSync(join(folder, name), { force: true });
  copyArtifacts(artifacts, folder);
  for (const [name, bytes] of data) writeWhole(join(folder, name), [bytes]);
}

/** What the check would refuse in the labels, such as a reachable target that the new graph lacks. */
function refusalsOf(file: string, truth: GroundTruth, source: RichGraph): Problem[] {
  const document = readWrittenJson(file, Buffer.from(prettyJson(truth)), truthSchema);
  const [labels, { graph }] = [soundLabels(document), indexGraph(source)];
  return locate(document, [...checkLabels(labels, graph), ...checkAgainstGraph(labels, graph)]).filter(
    isError,
  );
}

/** As they are written, so a draft's labels are still open. An update reads none of those. */
function readDocuments(
  root: string,
  path: string,
): Parsed<{ manifest: Manifest; truth: GroundTruth; isDraft: boolean }> {
  const read = <T>(file: string, schema: Schema<T>): Document<T> =>
    readWrittenJson(file, readLimited(resolve(root, file), LIMITS.writtenFileBytes, file), schema);
  const [manifest, truth] = [
    read(`${path}/${MANIFEST}`, manifestSchema),
    read(`${path}/${GROUND_TRUTH}`, truthSchema),
  ];
  const filled = withPlaceholders(manifest, truth);
  const problems = [...filled.manifest.problems, ...filled.truth.problems];
  if (problems.length > 0) return { problems };
  return {
    value: {
      manifest: manifest.raw as Manifest,
      truth: truth.raw as GroundTruth,
      isDraft: filled.open.size > 0,
    },
    problems,
  };
}

function newEvidence(folder: string, truth: GroundTruth, flags: UpdateFlags): Parsed<Evidence> {
  if (
    [flags.graph, flags.coverage, flags.entry, flags.move, flags.omitsUnreachable, flags.onlyReachable].every(
      (flag) => flag === undefined,
    )
  )
    return { value: { moves: new Map(), notices: [] }, problems: [] };
  const committed = existsSync(join(folder, GRAPH)) ? join(folder, GRAPH) : undefined;
  // A graph that cannot be read has no names to lend, and may be the very thing to replace.
  const before = importEvidence({ graph: committed, language: flags.language }).value;
  const { value: imported, problems } = importEvidence({
    omitsUnreachable: before?.graph?.omitsUnreachable,
    onlyReachable: before?.graph?.onlyReachable,
    ...flags,
    ...(flags.graph === undefined && { graph: committed, format: 'richgraph' }),
    purl: undefined,
  });
  if (!imported) return { problems };
  const labelled = namedIn(flags.entry ? { ...truth, entryPoints: [] } : truth);
  const moves = findMoves(
    { labelled, before: before?.candidates ?? [], after: imported.candidates },
    flags.move ?? [],
  );
  const moved = [...moves].filter(([from, to]) => from !== to.symbolId);
  const notices = [...imported.notices, ...moved.map(describeMove)];
  if (flags.graph !== undefined && imported.facts === undefined && existsSync(join(folder, RUNTIME_FACTS))) {
    const fix = `Record them again and give ${quote('--coverage')}, or delete ${RUNTIME_FACTS}.`;
    if (moved.length > 0)
      throw new CannotRun('The runtime facts name functions that have moved, so nothing was written.', fix);
    notices.push(`The runtime facts are older than the new graph. If the program changed: ${fix}`);
  }
  return { value: { imported, moves, notices }, problems };
}

function describeMove([from, { symbolId, display }]: [string, Named]): string {
  return `Moved ${bareName(from)} to ${bareName(symbolId)}${display === undefined ? '' : `, ${display}`}.`;
}
