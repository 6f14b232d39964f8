import truthDefinition from '../../schema/ground-truth.schema.json';
import manifestDefinition from '../../schema/manifest.schema.json';
import { readRuntimeFacts } from '../formats/runtime-facts.js';
import { locate, type Source } from '../json/positions.js';
import { fieldOf, listFieldOf, readWrittenJson, type Document } from '../json/read.js';
import { Schema } from '../json/schema.js';
import { unknownKeyFinder } from '../json/unknown-keys.js';
import type { GroundTruth } from '../model/generated/ground-truth.js';
import type { Manifest } from '../model/generated/manifest.js';
import { GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { error, type Parsed, type Problem } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import type { CallGraph } from '../reach/call-graph.js';
import type { Content } from '../snapshot/snapshot.js';
import { dataDigest } from './digest.js';
import { checkAgainstGraph } from './graph-checks.js';
import { readGraphFile } from './graph-file.js';
import { identityOf, type Identity } from './identity.js';
import { checkLabels, checkSizes } from './label-checks.js';
import { checkArtifacts, checkCategory, checkManifestAgreement, type Hashable } from './manifest-checks.js';
import type { Digests, Labelled } from './sample.js';
import { soundLabels } from './sound-parts.js';

/** A graph file that was read elsewhere and has no problem. */
export interface ReadyGraph {
  graph: CallGraph;
  reread: () => Content;
}

export interface SampleContent {
  path: string;
  /** The four data files. A tool's is taken out as it is parsed, so that its bytes can be freed. */
  data: Map<string, Content>;
  ready?: ReadyGraph;
  digests: Digests;
  /** Files that are there, but of which another problem already speaks. */
  unreadable: ReadonlySet<string>;
}

interface Validated {
  identity: Identity;
  manifestSource: Source;
  contested: boolean;
  labelled?: Labelled;
  graph?: CallGraph;
  problems: Problem[];
}

const manifestSchema = new Schema<Manifest>(manifestDefinition);
const truthSchema = new Schema<GroundTruth>(truthDefinition);
const unknownManifestKeys = unknownKeyFinder(manifestSchema);
const unknownTruthKeys = unknownKeyFinder(truthSchema);

/** Finds every problem of a sample in one go: each check runs on whatever parts are sound. */
export function validateSample(content: SampleContent, needsGraph: (language: string) => boolean): Validated {
  const manifest = readDocument(content, MANIFEST, manifestSchema);
  const truth = readDocument(content, GROUND_TRUTH, truthSchema);
  const identity = identityOf(manifest.raw);
  const manifestSource = { file: manifest.file, text: manifest.text };
  const contested = isContested(manifest, truth);
  const tooMany = locate(truth, checkSizes(truth.raw));
  if (tooMany.length > 0)
    return { identity, manifestSource, contested, problems: [...manifest.problems, ...tooMany] };

  const labels = soundLabels(truth);
  // Before the graph and the facts are taken out, since the manifest may list them.
  const inArtifacts = checkArtifacts(manifest.raw, () => hashable(content));
  const graph = readGraph(content, needsGraph(identity.language ?? ''));
  const factsFile = take(content, RUNTIME_FACTS);
  const facts =
    factsFile && readRuntimeFacts(`${content.path}/${RUNTIME_FACTS}`, factsFile, labels.targetIds);

  const inManifest = unknownManifestKeys(manifest.raw).concat(
    checkCategory(manifest.raw, content.path, labels),
    inArtifacts,
  );
  const inTruth = unknownTruthKeys(truth.raw).concat(
    checkManifestAgreement(manifest.raw, truth.raw, labels),
    checkLabels(labels, graph.value),
    graph.value ? checkAgainstGraph(labels, graph.value) : [],
  );
  const problems = manifest.problems.concat(
    locate(manifest, inManifest),
    truth.problems,
    locate(truth, inTruth),
    graph.problems,
    facts?.problems ?? [],
  );
  const truthSource = { file: truth.file, text: truth.text };
  const labelled = manifest.value &&
    truth.value && { manifest: manifest.value, truth: truth.value, truthSource, facts: facts?.value };
  return { identity, manifestSource, contested, labelled, graph: graph.value, problems };
}

/** A manifest may list a data file as an artifact too, and not every run has hashed those. */
function hashable({ data, ready, digests, unreadable }: SampleContent): Hashable {
  const digestOf = (bytes: Content): string | undefined =>
    Buffer.isBuffer(bytes) ? dataDigest(bytes) : undefined;
  const files = new Map<string, () => string | undefined>();
  for (const [name, bytes] of data) files.set(name, () => digestOf(bytes));
  if (ready) files.set(GRAPH, () => digestOf(ready.reread()));
  for (const [name, digest] of digests) files.set(name, () => (unreadable.has(name) ? undefined : digest));
  return files;
}

function take({ data }: SampleContent, name: string): Content | undefined {
  const content = data.get(name);
  data.delete(name);
  return content;
}

function readDocument<T>(content: SampleContent, name: string, schema: Schema<T>): Document<T> {
  const file = `${content.path}/${name}`;
  const bytes = content.data.get(name);
  if (bytes) return readWrittenJson(file, bytes, schema);
  const problems = missing(content, name, `Add it. ${quote('reach-groundtruth new')} drafts a whole sample.`);
  return { file, text: '', findings: [], problems };
}

function readGraph(content: SampleContent, required: boolean): Parsed<CallGraph> {
  if (content.ready) return { value: content.ready.graph, problems: [] };
  if (!content.data.has(GRAPH)) {
    const fix = `Make it with ${quote('reach-groundtruth import')}, or name an analyzer for the language in analyzers.json.`;
    return { problems: required ? missing(content, GRAPH, fix) : [] };
  }
  return readGraphFile(`${content.path}/${GRAPH}`, take(content, GRAPH) as Content);
}

function missing({ path, digests, unreadable }: SampleContent, name: string, fix: string): Problem[] {
  if (unreadable.has(name)) return [];
  const near = suggestion(name, digests.keys()).replace('Did you mean', 'Is it misnamed as');
  const message = `The sample has no ${quote(name)}.${near}`;
  return [error({ code: 'file-missing', file: `${path}/${name}`, line: 1, message, fix })];
}

/** Errs towards contested where a file is broken, so that breaking it cannot spare the third signature. */
function isContested(manifest: Document<Manifest>, truth: Document<GroundTruth>): boolean {
  const is = (value: unknown, word: string): boolean =>
    typeof value === 'string' && value.toLowerCase() === word;
  const byCategory =
    manifest.raw === undefined
      ? /"contested"/i.test(manifest.text)
      : is(fieldOf(manifest.raw, 'category'), 'contested');
  if (byCategory) return true;
  if (truth.raw === undefined) return /"X"/i.test(truth.text);
  return listFieldOf(truth.raw, 'targets').some((target) =>
    is(fieldOf(fieldOf(target, 'expected'), 'latticeState'), 'x'),
  );
}
