import { resolve } from 'node:path';
import { withPlaceholders } from '../../dataset/draft.js';
import { checkAgainstGraph } from '../../dataset/graph-checks.js';
import { checkLabels } from '../../dataset/label-checks.js';
import { manifestSchema, truthSchema } from '../../dataset/schemas.js';
import { soundLabels } from '../../dataset/sound-parts.js';
import { checkVersions, idsOf, isAmong } from '../../formats/advisory/versions-check.js';
import { locate } from '../../json/positions.js';
import { readWrittenJson, type Document } from '../../json/read.js';
import type { Schema } from '../../json/schema.js';
import type { GroundTruth, Target } from '../../model/generated/ground-truth.js';
import type { Manifest } from '../../model/generated/manifest.js';
import type { RichGraph } from '../../model/graph.js';
import { ADVISORIES, GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { isError, type Parsed, type Problem } from '../../model/problem.js';
import { bareName, quote } from '../../model/text.js';
import { indexGraph } from '../../reach/call-graph.js';
import { readLimited } from '../../system/read-limited.js';
import { prettyJson } from '../../system/write-whole.js';
import type { VersionAboveBase } from '../versions.js';
import { storedAdvisories } from './advisory-facts.js';
import { graphText } from './graph-text.js';
import type { Moves } from './moves.js';
import { movedTruth, movedVulnerabilities, outdatedBy, rehashed } from './revision.js';
import { finishReplacing } from './staging.js';
import { newEvidence, type NewEvidence, type Stored, type UpdateFlags } from './update-evidence.js';
import type { SampleChange } from './write-sample.js';

/** All that an update would do to a sample. Nothing is written until every sample has one. */
export interface Update extends SampleChange {
  /** On the disk. */
  folder: string;
  version: string;
  isDraft: boolean;
  /** The labels that the new runtime facts no longer fit. */
  outdated: Target[];
  notices: string[];
}

export async function planUpdate(
  root: string,
  path: string,
  flags: UpdateFlags,
  raise: VersionAboveBase,
): Promise<Parsed<Update>> {
  const { value: before, problems: unreadable } = readStored(root, path);
  if (!before) return { problems: unreadable };
  const { value: evidence, problems: inEvidence } = await newEvidence(before, flags);
  if (!evidence) return { problems: inEvidence };
  const { manifest, truth } = revised(before, evidence, flags.purl);
  const problems = [
    ...inEvidence,
    ...checkVersions(manifest.vulnerabilities, before.advisories),
    ...(evidence.graph ? refusalsOf(`${path}/${GROUND_TRUTH}`, truth, evidence.graph) : []),
  ];
  if (problems.some(isError)) return { problems };

  const { folder, isDraft } = before;
  const { artifacts, facts } = evidence;
  const version = raise(manifest);
  const { data, dropped } = await changedFiles(
    before,
    { manifest: { ...manifest, version }, truth },
    evidence,
  );
  const notices = [
    ...evidence.notices,
    ...moveNotices(evidence.moves),
    ...uncheckedVersions(before, manifest),
    ...artifacts.notices,
    ...dropped.map((name) => `${quote(name)} is no longer among the artifacts.`),
  ];
  const outdated = facts === undefined ? [] : outdatedBy(facts, truth);
  return { value: { folder, version, isDraft, data, artifacts, outdated, notices }, problems };
}

type Documents = Pick<Stored, 'manifest' | 'truth'>;

function readStored(root: string, path: string): Parsed<Stored & { isDraft: boolean }> {
  const folder = resolve(root, path);
  finishReplacing(folder);
  const read = <T>(file: string, schema: Schema<T>): Document<T> =>
    readWrittenJson(file, readLimited(resolve(root, file), LIMITS.writtenFileBytes, file), schema);
  const [manifest, truth] = [
    read(`${path}/${MANIFEST}`, manifestSchema),
    read(`${path}/${GROUND_TRUTH}`, truthSchema),
  ];
  const filled = withPlaceholders(manifest, truth);
  const { value: advisories = [], problems: inAdvisories } = storedAdvisories(folder);
  const problems = [...filled.manifest.problems, ...filled.truth.problems, ...inAdvisories];
  if (problems.length > 0) return { problems };
  const documents = { manifest: manifest.raw as Manifest, truth: truth.raw as GroundTruth };
  return { value: { folder, ...documents, advisories, isDraft: filled.open.size > 0 }, problems };
}

function revised(
  { manifest, truth }: Stored,
  { moves, program, entryPoints }: NewEvidence,
  purl?: string,
): Documents {
  const installed = new Map([...(program ? moves : [])].map(([from, to]) => [from, to.purl]));
  const upgrade = { moves, purl, installed };
  return {
    manifest: {
      ...manifest,
      ...(program && { program }),
      vulnerabilities: movedVulnerabilities(manifest, truth, upgrade),
    },
    truth: { ...movedTruth(truth, upgrade), ...(entryPoints && { entryPoints }) },
  };
}

/** The data files to write, and the artifacts that the manifest no longer lists. */
async function changedFiles(
  before: Stored,
  { manifest, truth }: Documents,
  { graph, facts, artifacts }: NewEvidence,
): Promise<{ data: SampleChange['data']; dropped: string[] }> {
  const evidence = new Map<string, Buffer>();
  if (graph) evidence.set(GRAPH, Buffer.concat([...graphText(graph)].map((chunk) => Buffer.from(chunk))));
  if (facts !== undefined) evidence.set(RUNTIME_FACTS, Buffer.from(facts));
  const { listed, dropped } = await rehashed(manifest.artifacts ?? [], before.folder, evidence, artifacts);
  const data = new Map([...evidence].map(([name, bytes]) => [name, [bytes]]));
  for (const [name, old, now] of [
    [GROUND_TRUTH, before.truth, truth],
    [
      MANIFEST,
      before.manifest,
      { ...manifest, artifacts: listed.length > 0 || manifest.artifacts ? listed : undefined },
    ],
  ] as const) {
    if (prettyJson(now) !== prettyJson(old)) data.set(name, [Buffer.from(prettyJson(now))]);
  }
  return { data, dropped };
}

/** What the check would refuse in the labels, such as a reachable target that the new graph lacks. */
function refusalsOf(file: string, truth: GroundTruth, source: RichGraph): Problem[] {
  const document = readWrittenJson(file, Buffer.from(prettyJson(truth)), truthSchema);
  const [labels, { graph }] = [soundLabels(document), indexGraph(source)];
  return locate(document, [...checkLabels(labels, graph), ...checkAgainstGraph(labels, graph)]).filter(
    isError,
  );
}

function moveNotices(moves: Moves): string[] {
  return [...moves]
    .filter(([from, { symbolId }]) => from !== symbolId)
    .map(
      ([from, { symbolId, display }]) =>
        `Moved ${bareName(from)} to ${bareName(symbolId)}${display === undefined || display === bareName(symbolId) ? '' : `, ${display}`}.`,
    );
}

function uncheckedVersions(
  { manifest: before, advisories }: Stored,
  { vulnerabilities }: Manifest,
): string[] {
  return vulnerabilities
    .filter(({ purl }, index) => purl !== before.vulnerabilities[index]?.purl)
    .filter((each) => !advisories.some(({ id }) => isAmong(id, idsOf(each))))
    .map(
      ({ vulnId, purl = '' }) =>
        `The sample stores no advisory of ${quote(vulnId)}, so make sure that it affects ${quote(purl)}. To have that checked, put its OSV file into the sample's ${ADVISORIES} folder.`,
    );
}
