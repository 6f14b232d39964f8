import { existsSync, readdirSync, readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { RichGraph } from '../model/generated/richgraph.js';
import { ARTIFACTS, GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { CannotRun } from '../model/problem.js';
import { bareName, quote } from '../model/text.js';
import { sha256 } from '../system/sha256.js';
import { prettyJson, writeWhole } from '../system/write-whole.js';
import { findSymbol, type Candidate } from './find-symbol.js';
import { graphText, symbolOf } from './importing.js';

export interface DraftRequest {
  folder: string;
  sampleId: string;
  language: string;
  graph: RichGraph;
  /** The text of runtime-facts.ndjson, and the symbols in it. */
  facts?: { text: string; symbols: Candidate[] };
  targets: string[];
  entries: string[];
  vulnIds: string[];
  purl?: string;
  artifacts: string[];
}

/** No schema accepts this as a label, so a draft cannot pass until a person has written each. */
const TODO = 'TODO';

/** Writes a sample with everything but the labels. The analyzer's answers are left out: they would sway the labeller. */
export function writeDraft(request: DraftRequest, now: Date): void {
  const { folder, sampleId, language, graph, facts, vulnIds, purl } = request;
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new CannotRun(
      `The folder ${quote(folder)} is not empty.`,
      'Choose another name. Nothing was overwritten.',
    );
  }
  const inGraph = graph.nodes.map((node) => ({
    symbolId: symbolOf(node),
    display: node.display,
    purl: node.purl,
  }));
  const targets = findTargets(request, inGraph);
  const entryPoints = findEntryPoints(request, inGraph);
  const artifacts = readArtifacts(request.artifacts);
  const createdAt = now.toISOString().replace(/\.\d+/, '');

  const manifest = {
    sampleId,
    version: '1.0.0',
    createdAt,
    language,
    category: TODO,
    description: '',
    vulnerabilities: vulnIds.map((vulnId) => ({ vulnId, purl })),
    artifacts: [...artifacts].map(([path, bytes]) => ({ path, hash: `sha256:${sha256(bytes)}` })),
  };
  const truth = {
    schema: 'ground-truth-v1',
    sampleId,
    generatedAt: createdAt,
    targets: targets.map(({ symbolId, display = bareName(symbolId), ...target }) => ({
      symbolId,
      display,
      purl: purl ?? target.purl,
      expected: { latticeState: TODO, bucket: TODO, reachable: TODO, confidence: TODO },
      reasoning: '',
    })),
    entryPoints,
    expectedGateDecisions: vulnIds.flatMap((vulnId) =>
      targets.map(({ symbolId }) => ({
        vulnId,
        targetSymbol: symbolId,
        requestedStatus: 'not_affected',
        expectedDecision: TODO,
      })),
    ),
  };

  for (const [path, bytes] of artifacts) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  writeWhole(join(folder, GRAPH), graphText(graph));
  if (facts) writeWhole(join(folder, RUNTIME_FACTS), facts.text);
  writeWhole(join(folder, MANIFEST), prettyJson(manifest));
  writeWhole(join(folder, GROUND_TRUTH), prettyJson(truth));
}

function unique(candidates: Candidate[]): Candidate[] {
  return [...new Map(candidates.map((candidate) => [candidate.symbolId, candidate])).values()];
}

function findTargets({ targets, facts }: DraftRequest, inGraph: Candidate[]): Candidate[] {
  const candidates = unique([...(facts?.symbols ?? []), ...inGraph]);
  const hint = `For a function that the graph leaves out, give its whole id, as in ${quote('sym:go:archive/zip.OpenReader')}.`;
  return unique(
    targets.map((name) =>
      /^sym:[a-z]+:./.test(name)
        ? (candidates.find(({ symbolId }) => symbolId === name) ?? { symbolId: name })
        : findSymbol(name, candidates, hint),
    ),
  );
}

function findEntryPoints(
  { entries, graph }: DraftRequest,
  inGraph: Candidate[],
): (Candidate & { phase: string })[] {
  const byId = new Map(graph.nodes.map((node) => [node.id, node]));
  const found =
    entries.length > 0
      ? entries.map((name) => ({
          ...findSymbol(name, unique(inGraph), 'Name a function of the graph.'),
          phase: 'runtime',
        }))
      : (graph.roots ?? []).flatMap(({ id, phase = 'runtime' }) => {
          const node = byId.get(id);
          return node ? { symbolId: symbolOf(node), display: node.display, phase } : [];
        });
  if (found.length === 0)
    throw new CannotRun('The graph marks no entry point.', `Name one with ${quote('--entry NAME')}.`);
  return found.map(({ symbolId, display = bareName(symbolId), phase }) => ({ symbolId, display, phase }));
}

function readArtifacts(files: readonly string[]): Map<string, Buffer> {
  const artifacts = new Map(files.map((file) => [ARTIFACTS + basename(file), readFileSync(file)]));
  if (artifacts.size === new Set(files).size) return artifacts;
  throw new CannotRun('Two artifacts have the same file name.', 'Rename one, or pack them into an archive.');
}
