import { existsSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import truthSchema from '../../../schema/ground-truth.schema.json';
import manifestSchema from '../../../schema/manifest.schema.json';
import { TODO } from '../../dataset/draft.js';
import { groupBy } from '../../model/collections.js';
import type { Manifest, Program } from '../../model/generated/manifest.js';
import type { RichGraph } from '../../model/graph.js';
import { GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../../model/layout.js';
import { bareName, plural } from '../../model/text.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { fromRoot } from '../../workspace/place.js';
import { advisoryFiles } from './advisory-facts.js';
import type { Artifacts } from './artifacts.js';
import { graphText } from './graph-text.js';
import type { Questions } from './questions.js';
import { writeSample } from './write-sample.js';

/** Where a new sample goes, and what it is called. */
export interface Naming {
  dataset: string;
  folder: string;
  sampleId: string;
  language: string;
}

/** A sample but for its labels. An analyzer's answers are no part of it: they would sway the annotators. */
export interface DraftContent extends Naming {
  questions: Questions;
  artifacts: Artifacts;
  program?: Program;
  graph?: RichGraph;
  /** The text of runtime-facts.ndjson. */
  facts?: string;
  description?: string;
}

const SCHEMAS = { [MANIFEST]: manifestSchema, [GROUND_TRUTH]: truthSchema };

/** Returns notices. */
export async function writeDraft(draft: DraftContent, now: Date): Promise<string[]> {
  const { folder, graph, facts, artifacts, questions } = draft;
  const createdAt = now.toISOString().replace(/\.\d+/, '');
  const data = new Map<string, string | Iterable<string>>(
    advisoryFiles(questions.vulnerabilities.flatMap(({ advisories }) => advisories)),
  );
  if (graph) data.set(GRAPH, graphText(graph));
  if (facts !== undefined) data.set(RUNTIME_FACTS, facts);
  for (const [name, document] of [
    [MANIFEST, draftManifest(draft, createdAt)],
    [GROUND_TRUTH, draftTruth(draft, createdAt)],
  ] as const) {
    const schema = schemaCopy(draft, name);
    data.set(
      name,
      prettyJson({ $schema: schema && relative(folder, schema).replaceAll('\\', '/'), ...document }),
    );
  }
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    const copy = schemaCopy(draft, name);
    if (copy !== undefined && !existsSync(copy)) writeWhole(copy, prettyJson(schema));
  }
  return writeSample(folder, { data, artifacts, isNew: true });
}

/** As the manifest lists them: once for each version that is installed and has a target. */
export function listedVulnerabilities({ vulnerabilities }: Questions): Manifest['vulnerabilities'] {
  return vulnerabilities.flatMap(({ vulnId, aliases, targets }) =>
    [...groupBy(targets, ({ purl }) => purl)].map(([purl, [first, ...others]]) => ({
      vulnId,
      aliases: aliases.length > 0 ? aliases : undefined,
      purl,
      affectedSymbol: others.length === 0 ? bareName(first.symbolId) : undefined,
    })),
  );
}

function draftManifest(draft: DraftContent, createdAt: string): object {
  const { sampleId, language, questions, program, artifacts } = draft;
  return {
    sampleId,
    version: '1.0.0',
    createdAt,
    language,
    category: TODO,
    description: draft.description ?? describe(questions),
    program,
    vulnerabilities: listedVulnerabilities(questions),
    artifacts: artifacts.files.map(({ path, hash }) => ({ path, hash })),
  };
}

function draftTruth({ sampleId, questions }: DraftContent, generatedAt: string): object {
  return {
    schema: 'ground-truth-v1',
    sampleId,
    generatedAt,
    targets: questions.targets.map(({ symbolId, display = bareName(symbolId), purl }) => ({
      symbolId,
      display,
      purl,
      expected: { latticeState: TODO, bucket: TODO, reachable: TODO, confidence: TODO },
      reasoning: '',
    })),
    entryPoints: questions.entryPoints,
    expectedGateDecisions: questions.vulnerabilities.flatMap(({ vulnId, targets }) =>
      targets.map(({ symbolId }) => ({
        vulnId,
        targetSymbol: symbolId,
        requestedStatus: 'not_affected',
        expectedDecision: TODO,
      })),
    ),
  };
}

/** States the question, and no answer. */
function describe({ targets, vulnerabilities }: Questions): string {
  const named = vulnerabilities.map(({ vulnId, advisories }) => {
    const summary = advisories.find((each) => each.summary)?.summary;
    return summary ? `${vulnId} (${summary})` : vulnId;
  });
  const about = named.length > 0 ? ` of ${named.join(' and ')}` : '';
  return `Asks whether the program can call ${plural(targets.length, 'function')}${about}.`;
}

/** Editors resolve a relative path with no network, so the dataset gets a copy of each schema. One that is there stays. */
function schemaCopy({ dataset, folder }: Naming, name: string): string | undefined {
  if (isAbsolute(fromRoot(dataset, folder))) return undefined;
  return join(dataset, 'schema', name.replace(/json$/, 'schema.json'));
}
