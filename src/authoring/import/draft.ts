import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import truthSchema from '../../../schema/ground-truth.schema.json';
import manifestSchema from '../../../schema/manifest.schema.json';
import { TODO } from '../../dataset/draft.js';
import { GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../../model/layout.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, plural, quote } from '../../model/text.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { fromRoot } from '../../workspace/place.js';
import { copyArtifacts, type Artifact } from './artifacts.js';
import { graphText } from './graph-text.js';
import type { Imported } from './importing.js';
import type { Questions } from './questions.js';

export interface DraftRequest {
  dataset: string;
  folder: string;
  sampleId: string;
  imported: Imported;
  questions: Questions;
  description?: string;
  purl?: string;
  artifacts: Artifact[];
}

/** Writes a sample with everything but the labels. The analyzer's answers are left out: they would sway the labeller. */
export function writeDraft(request: DraftRequest, now: Date): void {
  const { folder, imported, artifacts } = request;
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new CannotRun(
      `The folder ${quote(folder)} is not empty.`,
      'Choose another name. Nothing was overwritten.',
    );
  const createdAt = now.toISOString().replace(/\.\d+/, '');
  const [manifest, truth] = [draftManifest(request, createdAt), draftTruth(request, createdAt)];

  copyArtifacts(artifacts, folder);
  if (imported.graph) writeWhole(join(folder, GRAPH), graphText(imported.graph));
  if (imported.facts !== undefined) writeWhole(join(folder, RUNTIME_FACTS), imported.facts);
  for (const [name, document, schema] of [
    [MANIFEST, manifest, manifestSchema],
    [GROUND_TRUTH, truth, truthSchema],
  ] as const) {
    writeWhole(join(folder, name), prettyJson({ $schema: shareSchema(request, name, schema), ...document }));
  }
}

function draftManifest(request: DraftRequest, createdAt: string): object {
  const { sampleId, imported, questions, purl, artifacts } = request;
  return {
    sampleId,
    version: '1.0.0',
    createdAt,
    language: imported.language,
    category: TODO,
    description: request.description ?? describe(questions),
    vulnerabilities: questions.vulnerabilities.map(({ vulnId, aliases, targets: [first, ...others] }) => ({
      vulnId,
      aliases: aliases.length > 0 ? aliases : undefined,
      purl,
      affectedSymbol: first && others.length === 0 ? bareName(first.symbolId) : undefined,
    })),
    artifacts: artifacts.map(({ path, hash }) => ({ path, hash })),
  };
}

function draftTruth({ sampleId, questions, purl }: DraftRequest, generatedAt: string): object {
  return {
    schema: 'ground-truth-v1',
    sampleId,
    generatedAt,
    targets: questions.targets.map(({ symbolId, display = bareName(symbolId), ...target }) => ({
      symbolId,
      display,
      purl: purl ?? target.purl,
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
  const advisories = vulnerabilities.map(({ vulnId, summary }) =>
    summary ? `${vulnId} (${summary})` : vulnId,
  );
  const about = advisories.length > 0 ? ` of ${advisories.join(' and ')}` : '';
  return `Asks whether the program can call ${plural(targets.length, 'function')}${about}.`;
}

/** Editors resolve a relative path with no network, so the dataset gets a copy of each schema. One that is there stays. */
function shareSchema({ dataset, folder }: DraftRequest, name: string, schema: object): string | undefined {
  if (isAbsolute(fromRoot(dataset, folder))) return undefined;
  const path = join(dataset, 'schema', name.replace(/json$/, 'schema.json'));
  if (!existsSync(path)) writeWhole(path, prettyJson(schema));
  return relative(folder, path).replaceAll('\\', '/');
}
