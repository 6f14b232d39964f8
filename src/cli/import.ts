import { basename, relative, resolve } from 'node:path';
import { readCoverage, type CoverageRoots } from '../authoring/coverage.js';
import { writeDraft, type DraftRequest } from '../authoring/draft.js';
import { addRoot, factsText, graphText, importGraph, symbolOf } from '../authoring/importing.js';
import { findPlace } from '../check/place.js';
import { symbolIdOf } from '../formats/format.js';
import type { FormatName } from '../formats/index.js';
import { readRuntimeFacts } from '../formats/runtime-facts.js';
import { decodeText } from '../json/text.js';
import { GROUND_TRUTH, MANIFEST } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun, type Parsed } from '../model/problem.js';
import { quote, shellWord } from '../model/text.js';
import { readLimited } from '../system/read-limited.js';
import { observer, printProblems, say } from './console.js';

interface GraphFlags<Format> extends CoverageRoots {
  format: Format;
  language?: string;
  entry?: string[];
  omitsUnreachable?: boolean;
  purl?: string;
  coverage?: string;
}

interface NewFlags extends GraphFlags<FormatName> {
  dataset?: string;
  graph: string;
  target: string[];
  vuln?: string[];
  artifact?: string[];
  id?: string;
}

const USUAL_LANGUAGES: Partial<Record<string, string>> = {
  digraph: 'go',
  jelly: 'node',
  v8: 'node',
  pycg: 'python',
};

/** Problems go to standard error, since standard output may be a file. */
function unwrap<T>({ value, problems }: Parsed<T>): T | undefined {
  printProblems(problems, process.stderr);
  return value;
}

export function importCommand(files: string[], flags: GraphFlags<FormatName | 'v8'>): number {
  const { format, purl, omitsUnreachable } = flags;
  const language = flags.language ?? USUAL_LANGUAGES[format] ?? '';
  const coverage = format === 'v8' ? files : flags.coverage === undefined ? undefined : [flags.coverage];
  const covered = coverage ? unwrap(readCoverage(coverage, flags)) : [];
  if (!covered) return 1;
  if (format === 'v8') {
    process.stdout.write(factsText(covered, { language, purl }));
    return 0;
  }
  const [file = '', ...others] = files;
  if (others.length > 0)
    throw new CannotRun('A graph is imported from one file.', 'Run import once for each.');
  const options = { format, language, purl, omitsUnreachable };
  const graph = unwrap(importGraph(file, options, covered));
  if (!graph) return 1;
  for (const name of flags.entry ?? []) {
    if (!addRoot(graph, name, { ...options, language: language || languageOf(graph.nodes.map(symbolOf)) })) {
      observer.notice(
        `The entry point ${quote(name)} was not in the graph, so it calls nothing. Check its spelling.`,
      );
    }
  }
  for (const chunk of graphText(graph)) process.stdout.write(chunk);
  return 0;
}

function languageOf(symbols: readonly string[]): string {
  const languages = new Set(symbols.flatMap((symbol) => /^sym:([a-z]+):/.exec(symbol)?.[1] ?? []));
  if (languages.size === 1) return [...languages].join('');
  throw new CannotRun(
    'The symbols of the graph name no one language.',
    `Give it with ${quote('--language')}.`,
  );
}

export function newCommand(name: string, flags: NewFlags): number {
  const { format, coverage, omitsUnreachable, purl } = flags;
  const given = flags.language ?? USUAL_LANGUAGES[format];
  const isV8 = coverage !== undefined && !coverage.endsWith('.ndjson');
  const covered = isV8 ? unwrap(readCoverage([coverage], flags)) : [];
  const graph =
    covered && unwrap(importGraph(flags.graph, { format, language: given ?? '', omitsUnreachable }, covered));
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
    if (!unwrap(readRuntimeFacts(coverage, content, new Set()))) return 1;
    facts = { text: decodeText(coverage, content).value ?? '', symbols: [] };
  }

  const { root, dataset } = findPlace(process.cwd(), flags.dataset);
  const folder = /[/\\]/.test(name) ? resolve(name) : resolve(root, dataset, 'samples', language, name);
  const sampleId = flags.id ?? `sample:${language}:${basename(folder)}:001`;
  const { target: targets, entry: entries = [], vuln: vulnIds = [], artifact: artifacts = [] } = flags;
  writeDraft(
    { folder, sampleId, language, graph, facts, targets, entries, vulnIds, purl, artifacts },
    new Date(),
  );
  const shown = relative('.', folder).replaceAll('\\', '/');
  say(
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
