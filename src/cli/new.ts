import { basename, relative, resolve } from 'node:path';
import { readCoverage } from '../authoring/coverage.js';
import { writeDraft, type DraftRequest } from '../authoring/draft.js';
import { factsText, importGraph, symbolOf } from '../authoring/importing.js';
import { findPlace } from '../check/place.js';
import { symbolIdOf } from '../formats/format.js';
import type { FormatName } from '../formats/index.js';
import { readRuntimeFacts } from '../formats/runtime-facts.js';
import { decodeText } from '../json/text.js';
import { GROUND_TRUTH, MANIFEST } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { quote, shellWord } from '../model/text.js';
import { readLimited } from '../system/read-limited.js';
import { languageOf, unwrap, USUAL_LANGUAGES, type GraphFlags } from './import.js';
import type { Terminal } from './terminal.js';

interface NewFlags extends GraphFlags<FormatName> {
  dataset?: string;
  graph: string;
  target: string[];
  vuln?: string[];
  artifact?: string[];
  id?: string;
}

export function newCommand(terminal: Terminal, name: string, flags: NewFlags): number {
  const { format, coverage, omitsUnreachable, purl } = flags;
  const given = flags.language ?? USUAL_LANGUAGES[format];
  const isV8 = coverage !== undefined && !coverage.endsWith('.ndjson');
  const covered = isV8 ? unwrap(terminal, readCoverage([coverage], flags)) : [];
  const graph =
    covered &&
    unwrap(terminal, importGraph(flags.graph, { format, language: given ?? '', omitsUnreachable }, covered));
  if (!covered || !graph) return 1;
  const language = given ?? languageOf(graph.nodes.map(symbolOf));
  let facts: DraftRequest['facts'];
  if (isV8) {
    const symbols = covered.map((each) => ({
      symbolId: symbolIdOf(language, each.name),
      display: each.display,
    }));
    facts = { text: factsText(covered, { language }), symbols };
  } else if (coverage !== undefined) {
    const content = readLimited(coverage, LIMITS.toolOutputBytes);
    if (!unwrap(terminal, readRuntimeFacts(coverage, content, new Set()))) return 1;
    facts = { text: decodeText(coverage, content).value ?? '', symbols: [] };
  }

  const { root, dataset } = findPlace(terminal.cwd, flags.dataset);
  const folder = /[/\\]/.test(name) ? resolve(name) : resolve(root, dataset, 'samples', language, name);
  const sampleId = flags.id ?? `sample:${language}:${basename(folder)}:001`;
  const { target: targets, entry: entries = [], vuln: vulnIds = [], artifact: artifacts = [] } = flags;
  writeDraft(
    { folder, sampleId, language, graph, facts, targets, entries, vulnIds, purl, artifacts },
    new Date(),
  );
  const shown = relative('.', folder).replaceAll('\\', '/');
  terminal.say(
    `Drafted ${quote(sampleId)} in ${shown}. Next:`,
    `  1. In ${MANIFEST}, write the category (positive, negative or contested) and the description.`,
    `  2. In ${GROUND_TRUTH}, replace each TODO and write your reasoning. Go by the code, not by the graph.`,
    facts
      ? '     With runtime evidence, the usual labels are CR (true, 0.95), CU (false, 0.9) and, where the two kinds conflict, X (0.5).'
      : '     Without runtime evidence, the usual labels are SR (true, 0.85) and SU (false, 0.85).',
    '     The bucket is unreachable, entrypoint, direct (two calls at most), runtime (it was hit) or unknown.',
    '     For not_affected the gate should block what is reachable; it warns on SU and allows CU.',
    `  3. Two annotators each run: reach-groundtruth sign ${shellWord(shown)}`,
  );
  return 0;
}
