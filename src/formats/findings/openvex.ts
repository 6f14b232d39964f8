import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { groupBy, itemAt } from '../../model/collections.js';
import type { Format, ScannerFinding } from '../format.js';
import definition from './openvex.schema.json';

/** Before v0.2.0, a component and a vulnerability were only their names. */
type Component =
  | string
  | {
      '@id'?: string;
      identifiers?: Record<string, string>;
      hashes?: Record<string, string>;
      subcomponents?: Component[] | null;
    };

interface Statement {
  vulnerability: string | { name: string; aliases?: string[] | null };
  products?: Component[] | null;
  /** Before v0.2.0, they stood beside the products. */
  subcomponents?: string[] | null;
  status: string;
  justification?: string;
  timestamp?: string;
}

const schema = new Schema<{ timestamp?: string; statements?: Statement[] | null }>(definition);

const UNREACHABLE = new Set([
  'vulnerable_code_not_in_execute_path',
  'vulnerable_code_not_present',
  'component_not_present',
]);

/** An OpenVEX document. Of the statements about one vulnerability in the same products, the latest holds. */
export const readOpenVex: Format = (source) => {
  const { value: document, problems } = parseToolJson(source, schema);
  if (!document) return { problems };
  const timeOf = ({ timestamp = document.timestamp }: Statement): number => Date.parse(timestamp ?? '') || 0;
  const inOrder = (document.statements ?? []).toSorted((a, b) => timeOf(a) - timeOf(b));
  return {
    value: { findings: [...groupBy(inOrder, productsOf).values()].flatMap(latestVerdicts) },
    problems,
  };
};

/**
 * Each statement's names, with the verdict of the last statement that overrides it.
 * Two that only share an alias both stand: one CVE can be split into several advisories.
 */
function latestVerdicts(statements: Statement[]): ScannerFinding[] {
  const names = statements.map(namesOf);
  const lastByName = new Map(names.map(([name], index) => [name.toLowerCase(), index]));
  const lastByAlias = new Map(names.flatMap((ids, index) => ids.map((id) => [id.toLowerCase(), index])));
  return names.map((ids) => {
    const last = ids.reduce(
      (latest, id) => Math.max(latest, lastByName.get(id.toLowerCase()) ?? 0),
      lastByAlias.get(ids[0].toLowerCase()) ?? 0,
    );
    return { ids, reachable: verdictOf(itemAt(statements, last)) };
  });
}

function namesOf({ vulnerability }: Statement): [name: string, ...aliases: string[]] {
  if (typeof vulnerability === 'string') return [vulnerability];
  return [vulnerability.name, ...(vulnerability.aliases ?? [])];
}

function productsOf({ products, subcomponents }: Statement): string {
  const idOf = (each: Component): string =>
    typeof each === 'string'
      ? each
      : (each['@id'] ?? each.identifiers?.purl ?? JSON.stringify([each.identifiers, each.hashes]));
  const parts = (products ?? []).flatMap((each) => [
    each,
    ...((typeof each === 'object' && each.subcomponents) || []),
  ]);
  return [...parts, ...(subcomponents ?? [])].map(idOf).sort().join('\n');
}

function verdictOf({ status, justification = '' }: Statement): boolean | null {
  if (status === 'affected') return true;
  return status === 'not_affected' && UNREACHABLE.has(justification) ? false : null;
}
