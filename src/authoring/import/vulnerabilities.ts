import { fileOf } from '../../dataset/function-names.js';
import type { AffectedPackage } from '../../formats/advisory/osv.js';
import { idsOf, isAmong, type AdvisoryFile } from '../../formats/advisory/versions-check.js';
import { asInAdvisory } from '../../model/advisory-name.js';
import { isPackageOf } from '../../model/package-url.js';
import type { Candidate } from './find-symbol.js';

/** A vulnerability, under all of its names. */
export interface Stated {
  vulnId: string;
  aliases: string[];
  advisories: AdvisoryFile[];
}

/** A `--target`, with the `--advisory` that it follows. */
export interface NamedTarget {
  name: string;
  after?: AdvisoryFile;
}

/** What the command line says that a new sample is about. */
export interface Wanted {
  vulnerabilities: Stated[];
  targets: NamedTarget[];
  purl?: string;
}

/** Two databases may describe one vulnerability, which must not count twice. A given id becomes its main one. */
export function statedVulnerabilities(
  advisories: readonly AdvisoryFile[],
  vulnIds: readonly string[],
): Stated[] {
  const stated: Stated[] = [];
  const mentions: Stated[] = [
    ...advisories.map((each) => ({ vulnId: each.id, aliases: each.aliases, advisories: [each] })),
    ...vulnIds.map((vulnId) => ({ vulnId, aliases: [], advisories: [] })),
  ];
  for (const mention of mentions) {
    const at = stated.findIndex((each) => idsOf(each).some((id) => isAmong(id, idsOf(mention))));
    const earlier = stated[at];
    const all = [...new Set([...(earlier ? idsOf(earlier) : []), ...idsOf(mention)])];
    const vulnId = all.find((id) => isAmong(id, vulnIds)) ?? (earlier ?? mention).vulnId;
    stated[earlier ? at : stated.length] = {
      vulnId,
      aliases: all.filter((id) => !isAmong(id, [vulnId])),
      advisories: [...(earlier?.advisories ?? []), ...mention.advisories],
    };
  }
  return stated;
}

/**
 * The vulnerabilities that a named target belongs to: those whose advisories list it, or else those of its package.
 * Among several of the latter, the advisory that it follows decides; `isSure` is false where that does not.
 */
export function ownersOf(
  target: Candidate,
  after: AdvisoryFile | undefined,
  vulnerabilities: readonly Stated[],
): { owners: Stated[]; isSure: boolean } {
  const those = (fits: (entry: AffectedPackage) => boolean): Stated[] =>
    vulnerabilities.filter(({ advisories }) => advisories.some(({ affected }) => affected.some(fits)));
  const spelling = asInAdvisory(target.symbolId);
  const isInImport = (path?: string): boolean =>
    path !== undefined && spelling.startsWith(`${path}.`) && !spelling.includes('/', path.length);
  const listing = those(
    ({ functions, wholeImports }) =>
      wholeImports.some(isInImport) ||
      functions.some(({ path, name }) => spelling === (path === undefined ? name : `${path}.${name}`)),
  );
  if (listing.length > 0) return { owners: listing, isSure: true };
  // All of Go's standard library is one module, so the import path says more.
  const ofImport = those(({ functions }) => functions.some(({ path }) => isInImport(path)));
  const holding = ofImport.length > 0 ? ofImport : those(({ name }) => liesIn(target, name) === true);
  const followed = holding.filter(({ advisories }) => after !== undefined && advisories.includes(after));
  const owners = followed.length > 0 ? followed : holding;
  return { owners, isSure: owners.length === 1 };
}

/** Whether a function is one of a package's, by its purl or else by its id. Most languages' ids do not tell. */
export function liesIn({ symbolId, purl }: Candidate, name: string): boolean | undefined {
  if (purl !== undefined) return isPackageOf(purl, name);
  const file = fileOf(symbolId);
  if (file !== undefined) return /^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(file)?.[1] === name;
  if (!symbolId.startsWith('sym:go:')) return undefined;
  const path = asInAdvisory(symbolId).toLowerCase();
  // The packages of the standard library start with no domain.
  if (name === 'stdlib') return !/^[^/]*\.[^/]*\//.test(path);
  return ['.', '/'].some((separator) => path.startsWith(name.toLowerCase() + separator));
}
