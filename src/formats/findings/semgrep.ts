import { fieldOf, parseToolJson, textFieldOf, textsIn } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format, ScannerFinding } from '../format.js';
import { packageIn } from './packages.js';
import definition from './semgrep.schema.json';

interface SupplyChainMatch {
  reachable: boolean;
  /** The rule has a pattern of code to look for. */
  reachability_rule?: unknown;
  /** A name, or a name and its details. */
  kind?: unknown;
  dependency_match?: unknown;
}

interface Match {
  check_id: string;
  extra: { metadata?: unknown; sca_info?: SupplyChainMatch | null };
}

interface Output {
  results: Match[] | null;
  errors?: unknown[] | null;
  paths?: { scanned?: unknown[] | null } | null;
}

const schema = new Schema<Output>(definition);

const ID_KEYS = ['sca-vuln-database-identifier', 'cve', 'ghsa'];

/** Semgrep Supply Chain's `--json`. Matches of other rules are about the program's own code, and are skipped. */
export const readSemgrep: Format = (source) => {
  const { value: output, problems } = parseToolJson(source, schema);
  if (!output) return { problems };
  const { results, errors, paths } = output;
  const inconclusive =
    (errors ?? []).some((each) => fieldOf(each, 'level') !== 'info') || paths?.scanned?.length === 0;
  const findings = (results ?? []).flatMap((match) => findingsOf(match, inconclusive));
  return { value: { findings, inconclusive }, problems };
};

function findingsOf(
  { check_id, extra: { metadata, sca_info } }: Match,
  inconclusive: boolean,
): ScannerFinding[] {
  if (!sca_info) return [];
  const ids = ID_KEYS.flatMap((key) => textsIn(fieldOf(metadata, key)));
  const reachable = verdictOf(textFieldOf(metadata, 'sca-kind'), sca_info, inconclusive);
  const found = packageIn(fieldOf(sca_info.dependency_match, 'found_dependency'), 'package');
  return [{ ids: [...ids, check_id], reachable, package: found }];
}

function verdictOf(
  ruleKind: string | undefined,
  { reachable, reachability_rule, kind }: SupplyChainMatch,
  inconclusive: boolean,
): boolean | null {
  if (ruleKind === 'legacy') return null;
  // Semgrep holds that such a package is vulnerable whether or not it is used.
  if (reachable || ruleKind === 'upgrade-only') return true;
  // False says only that no code matched, which is also so where a file timed out or could not be parsed.
  if (inconclusive) return null;
  return reachability_rule && ![kind].flat().includes('TransitiveUndetermined') ? false : null;
}
