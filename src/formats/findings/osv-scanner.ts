import { fieldOf, listFieldOf, parseToolJson, textFieldOf, textsIn } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format, ScannerFinding } from '../format.js';
import definition from './osv-scanner.schema.json';
import { packageIn } from './packages.js';

type CallAnalysis = Record<string, { called: boolean; unimportant?: unknown }> | null;

/** The advisories of one package that are aliases of each other. */
interface Group {
  ids: string[] | null;
  aliases?: unknown;
  experimental_analysis?: CallAnalysis;
  /** Version 1's spelling. */
  experimentalAnalysis?: CallAnalysis;
}

interface Package {
  package?: unknown;
  groups?: Group[] | null;
  vulnerabilities?: { id: string; aliases?: unknown }[] | null;
}

const schema = new Schema<{ results: { source?: unknown; packages: Package[] | null }[] | null }>(definition);

/** `osv-scanner --format json`. Only a group with call analysis has a verdict. */
export const readOsvScanner: Format = (source) => {
  const { value: output, problems } = parseToolJson(source, schema);
  if (!output) return { problems };
  const findings = (output.results ?? []).flatMap(({ source: scanned, packages }) =>
    (packages ?? []).flatMap((each) => findingsOf(each, textFieldOf(scanned, 'path') ?? '')),
  );
  return { value: { findings }, problems };
};

function findingsOf({ package: named, groups, vulnerabilities }: Package, path: string): ScannerFinding[] {
  const advisories = new Map(vulnerabilities?.map((each) => [each.id, each]));
  const verdicts = new Map<string, boolean | null>();
  const ofGroups = (groups ?? []).map((group) => {
    const reachable = verdictOf(group, (id) => canAnalyse(named, path, advisories.get(id)));
    for (const id of group.ids ?? []) verdicts.set(id, reachable);
    return { ids: [...(group.ids ?? []), ...textsIn(group.aliases)], reachable };
  });
  // Early releases give aliases only in the advisories.
  const ofAdvisories = (vulnerabilities ?? []).map(({ id, aliases }) => ({
    ids: [id, ...textsIn(aliases)],
    reachable: verdicts.get(id) ?? null,
  }));
  return [...ofGroups, ...ofAdvisories].map((each) => ({ ...each, package: packageIn(named, 'name') }));
}

/** It marks as called without looking a distribution's unimportant advisory and, with jar analysis on, every other. */
function verdictOf(group: Group, isAnalysed: (id: string) => boolean): boolean | null {
  const made = Object.entries(group.experimental_analysis ?? group.experimentalAnalysis ?? {}).filter(
    ([id, { called, unimportant }]) => !unimportant && (!called || isAnalysed(id)),
  );
  return made.length === 0 ? null : made.some(([, { called }]) => called);
}

/** It looks for calls in a jar, and in Go and Rust where the advisory names functions. */
function canAnalyse(named: unknown, path: string, advisory: unknown): boolean {
  const ecosystem = fieldOf(named, 'ecosystem');
  if (ecosystem === 'Maven') return /\.jar($|:)/i.test(path);
  if (ecosystem !== 'Go' && ecosystem !== 'crates.io') return ecosystem === undefined;
  const own = listFieldOf(advisory, 'affected')
    .filter((each) => fieldOf(fieldOf(each, 'package'), 'name') === fieldOf(named, 'name'))
    .map((each) => fieldOf(each, 'ecosystem_specific'));
  const namesFunctions = (facts: unknown): boolean =>
    fieldOf(facts, 'imports') !== undefined || listFieldOf(fieldOf(facts, 'affects'), 'functions').length > 0;
  return own.length === 0 || own.some(namesFunctions);
}
