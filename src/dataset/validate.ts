import { readRuntimeFacts } from '../formats/runtime-facts.js';
import { locate } from '../json/positions.js';
import { readWrittenJson, type Document } from '../json/read.js';
import type { Schema } from '../json/schema.js';
import { unknownKeyFinder } from '../json/unknown-keys.js';
import { GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { error, type Parsed, type Problem } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import type { CallGraph } from '../reach/call-graph.js';
import { searchGraph } from '../reach/graph-evidence.js';
import type { Content } from '../snapshot/snapshot.js';
import { isContested, isContestedInKind } from './contested.js';
import { unmarkedDigest } from './digest.js';
import { withPlaceholders } from './draft.js';
import { checkAgainstGraph } from './graph-checks.js';
import { readGraphFile } from './graph-file.js';
import { requestOf } from './input.js';
import { checkLabels, checkSizes } from './label-checks.js';
import { checkArtifacts, checkCategory, checkManifestAgreement, type Hashable } from './manifest-checks.js';
import type { SampleFiles } from './sample-files.js';
import type { Digests, Labelled, UnsealedSample } from './sample.js';
import { manifestSchema, truthSchema } from './schemas.js';
import { soundLabels } from './sound-parts.js';

type SampleContent = Pick<SampleFiles, 'path' | 'data' | 'digests' | 'unreadable' | 'signatures'>;
type Validated = Pick<
  UnsealedSample,
  'manifestSource' | 'contested' | 'contestedIfChanged' | 'labelled' | 'problems'
> & { open: ReadonlySet<string> };

const unknownManifestKeys = unknownKeyFinder(manifestSchema);
const unknownTruthKeys = unknownKeyFinder(truthSchema);

/** Finds every problem of a sample in one go: each check runs on whatever parts are sound. */
export function validateSample(content: SampleContent): Validated {
  const { manifest, truth, open } = withPlaceholders(
    readDocument(content, MANIFEST, manifestSchema),
    readDocument(content, GROUND_TRUTH, truthSchema),
  );
  const validated = (problems: Problem[], labelled?: Labelled): Validated => ({
    manifestSource: { file: manifest.file, text: manifest.text },
    contested: isContested(manifest, truth),
    contestedIfChanged: labelled !== undefined && isContestedInKind(labelled),
    open,
    labelled,
    problems,
  });
  const tooMany = locate(truth, checkSizes(truth.raw));
  if (tooMany.length > 0) return validated([...manifest.problems, ...tooMany]);

  const labels = soundLabels(truth);
  const inArtifacts = checkArtifacts(manifest.raw, () => hashable(content));
  const unmarkedGraphDigest =
    content.signatures.length > 0 ? unmarkedDigest(content.data.get(GRAPH)) : undefined;
  const graph = readGraph(content);
  const factsFile = take(content, RUNTIME_FACTS);
  const facts =
    factsFile && readRuntimeFacts(`${content.path}/${RUNTIME_FACTS}`, factsFile, labels.targetIds);

  const inManifest = unknownManifestKeys(manifest.raw).concat(
    open.size > 0 ? [] : checkCategory(manifest.raw, content.path, labels),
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
  if (!manifest.value || !truth.value) return validated(problems);
  const request = requestOf(manifest.value, truth.value);
  const labelled: Labelled = {
    manifest: manifest.value,
    truth: truth.value,
    truthSource: { file: truth.file, text: truth.text },
    request,
    facts: facts?.value,
    committed: graph.value && searchGraph(graph.value, request, facts?.value),
    unmarkedGraphDigest,
  };
  return validated(problems, labelled);
}

function hashable({ digests, unreadable }: SampleContent): Hashable {
  return new Map(
    [...digests].map(([name, digest]) => [name, () => (unreadable.has(name) ? undefined : digest)]),
  );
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
  const fix = `Add it. ${quote('reach-groundtruth new')} drafts a whole sample.`;
  const problems = content.unreadable.has(name)
    ? []
    : [missingFile(content.path, name, content.digests, fix)];
  return { file, text: '', findings: [], problems };
}

function readGraph(content: SampleContent): Parsed<CallGraph> {
  if (!content.data.has(GRAPH)) return { problems: [] };
  return readGraphFile(`${content.path}/${GRAPH}`, take(content, GRAPH) as Content);
}

export function missingFile(folder: string, name: string, digests: Digests, fix: string): Problem {
  const near = suggestion(name, digests.keys()).replace('Did you mean', 'Is it misnamed as');
  const message = `The sample has no ${quote(name)}.${near}`;
  return error({ code: 'file-missing', file: `${folder}/${name}`, line: 1, message, fix });
}
