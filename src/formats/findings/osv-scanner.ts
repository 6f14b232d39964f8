import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format, ScannerFinding } from '../format.js';
import definition from './osv-scanner.schema.json';

type CallAnalysis = Record<string, { called: boolean; unimportant?: boolean }>;

/** The advisories of one package that are aliases of each other. */
interface Group {
  ids: string[] | null;
  aliases?: string[] | null;
  experimental_analysis?: CallAnalysis;
  /** Version 1's spelling. */
  experimentalAnalysis?: CallAnalysis;
}

interface Package {
  groups?: Group[] | null;
  vulnerabilities?: { id: string; aliases?: string[] | null }[] | null;
}

const schema = new Schema<{ results: { packages: Package[] | null }[] | null }>(definition);

/** `osv-scanner --format json`. Only a group with call analysis has a verdict. */
export const readOsvScanner: Format = (source) => {
  const { value: output, problems } = parseToolJson(source, schema);
  if (!output) return { problems };
  const packages = (output.results ?? []).flatMap((result) => result.packages ?? []);
  return { value: { findings: packages.flatMap(findingsOf) }, problems };
};

function findingsOf({ groups, vulnerabilities }: Package): ScannerFinding[] {
  const verdicts = new Map<string, boolean | null>();
  const ofGroups = (groups ?? []).map((group) => {
    const reachable = verdictOf(group);
    for (const id of group.ids ?? []) verdicts.set(id, reachable);
    return { ids: [...(group.ids ?? []), ...(group.aliases ?? [])], reachable };
  });
  // Early releases give aliases only in the advisories.
  const ofAdvisories = (vulnerabilities ?? []).map(({ id, aliases }) => ({
    ids: [id, ...(aliases ?? [])],
    reachable: verdicts.get(id) ?? null,
  }));
  return [...ofGroups, ...ofAdvisories];
}

function verdictOf(group: Group): boolean | null {
  const analyses = Object.values(group.experimental_analysis ?? group.experimentalAnalysis ?? {});
  // It marks a distribution's unimportant advisory as called without looking.
  const made = analyses.filter(({ unimportant }) => !unimportant);
  return made.length === 0 ? null : made.some(({ called }) => called);
}
