import { fieldOf, listFieldOf, parseToolJson, textFieldOf, textsIn } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { groupBy, itemAt } from '../../model/collections.js';
import type { Format, ScannerFinding } from '../format.js';
import definition from './openvex.schema.json';
import { packageOfUrl } from './packages.js';

interface Statement {
  /** Before v0.2.0, a vulnerability and a component were only their names. */
  vulnerability: string | { name: string; aliases?: unknown };
  status: string;
  justification?: unknown;
  timestamp?: unknown;
}

/** What a statement says of one product, or of one subcomponent of it. */
interface Claim {
  ids: [name: string, ...aliases: string[]];
  reachable: boolean | null;
  /** NaN where it cannot be read. */
  time: number;
  place: number;
  product: string;
  part?: string;
}

const schema = new Schema<{ timestamp?: unknown; statements?: Statement[] | null }>(definition);

const UNREACHABLE = new Set<unknown>([
  'vulnerable_code_not_in_execute_path',
  'vulnerable_code_not_present',
  'component_not_present',
]);

/** An OpenVEX document. For each product, the latest statement about a vulnerability holds. */
export const readOpenVex: Format = (source) => {
  const { value: document, problems } = parseToolJson(source, schema);
  if (!document) return { problems };
  const claims = (document.statements ?? []).flatMap((statement, place) => {
    const time = timeOf(statement.timestamp ?? document.timestamp);
    const said = { ids: namesOf(statement), reachable: verdictOf(statement), time, place };
    return subjectsOf(statement).map((subject): Claim => ({ ...said, ...subject }));
  });
  const findings = [...groupBy(claims, ({ product }) => product).values()].flatMap(findingsOfProduct);
  return { value: { findings }, problems };
};

function findingsOfProduct(claims: Claim[]): ScannerFinding[] {
  const byPart = groupBy(claims, ({ part }) => part);
  const ofWhole = groupBy(byPart.get(undefined) ?? [], ({ ids }) => ids[0]);
  return [...byPart].flatMap(([part, own]) => {
    const found = packageOfUrl(part ?? own[0].product);
    // What is said of a whole product holds for each part.
    const names = part === undefined ? [] : [...new Set(own.flatMap(({ ids }) => ids))];
    const all = [...own, ...names.flatMap((name) => ofWhole.get(name) ?? [])];
    const dated = all
      .filter(({ time }) => !Number.isNaN(time))
      .sort((a, b) => a.time - b.time || a.place - b.place);
    // One whose time cannot be read neither overrides another nor is overridden.
    const undated = all.filter(({ time }) => Number.isNaN(time));
    return [...withLatestVerdicts(dated), ...undated].map(({ ids, reachable }) => ({
      ids,
      reachable,
      package: found && { ...found, mayBeProgram: part === undefined },
    }));
  });
}

/** Two that only share an alias both stand: one CVE can be split into several advisories. */
function withLatestVerdicts(claims: Claim[]): Claim[] {
  const lastByName = new Map(claims.map(({ ids }, index) => [ids[0].toLowerCase(), index]));
  const lastByAlias = new Map(claims.flatMap(({ ids }, index) => ids.map((id) => [id.toLowerCase(), index])));
  return claims.map((claim) => {
    const last = claim.ids.reduce(
      (latest, id) => Math.max(latest, lastByName.get(id.toLowerCase()) ?? 0),
      lastByAlias.get(claim.ids[0].toLowerCase()) ?? 0,
    );
    return { ...claim, reachable: itemAt(claims, last).reachable };
  });
}

/** Date.parse would guess at any other text. */
function timeOf(timestamp: unknown): number {
  if (timestamp === undefined || timestamp === null) return 0;
  const text = typeof timestamp === 'string' ? timestamp.trim() : '';
  if (!/^\d{4}-\d\d-\d\d/.test(text)) return NaN;
  // Without a zone it would be the runner's.
  return Date.parse(/[T ][\d:.]+$/.test(text) ? `${text}Z` : text);
}

function namesOf({ vulnerability }: Statement): Claim['ids'] {
  if (typeof vulnerability === 'string') return [vulnerability.trim()];
  return [vulnerability.name.trim(), ...textsIn(vulnerability.aliases).map((id) => id.trim())];
}

function subjectsOf(statement: Statement): Pick<Claim, 'product' | 'part'>[] {
  const products = listFieldOf(statement, 'products');
  return (products.length > 0 ? products : ['']).flatMap((each) => {
    // Before v0.2.0, they stood beside the products.
    const parts = [each, statement].flatMap((owner) => listFieldOf(owner, 'subcomponents')).map(idOf);
    return (parts.length > 0 ? parts : [undefined]).map((part) => ({ product: idOf(each), part }));
  });
}

function idOf(component: unknown): string {
  if (typeof component === 'string') return component.trim();
  const identifiers = fieldOf(component, 'identifiers');
  const id = textFieldOf(identifiers, 'purl') ?? textFieldOf(component, '@id');
  return id?.trim() ?? JSON.stringify([identifiers, fieldOf(component, 'hashes')]);
}

function verdictOf({ status, justification }: Statement): boolean | null {
  if (status === 'affected') return true;
  return status === 'not_affected' && UNREACHABLE.has(justification) ? false : null;
}
