import type { Manifest } from '../../model/generated/manifest.js';
import { isPackageOf, parsePurl } from '../../model/package-url.js';
import { warning, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { isAffected } from './affected-versions.js';
import type { Advisory, AffectedPackage } from './osv.js';

export interface AdvisoryFile extends Advisory {
  file: string;
}

/** Holds each vulnerability's version against its advisories. */
export function checkVersions(
  vulnerabilities: Manifest['vulnerabilities'],
  advisories: readonly AdvisoryFile[],
): Problem[] {
  const doubts = advisories.flatMap((advisory) =>
    vulnerabilities
      .filter((each) => isAmong(advisory.id, idsOf(each)))
      .flatMap(({ purl }) => doubtsAbout(advisory.file, advisory, purl)),
  );
  return [...new Map(doubts.map((doubt) => [doubt.message, doubt])).values()];
}

/** An error where the advisory does not affect that version, since a label on it would be false. */
export function doubtsAbout(file: string, advisory: Advisory, purl: string | undefined): Problem[] {
  const about = (text: string, fix = 'Make sure that the sample holds the vulnerable code.'): Problem =>
    warning({ code: 'label-suspect', file, line: 1, message: `${quote(advisory.id)} ${text}.`, fix });
  const withdrawn = advisory.withdrawn ? [about('has been withdrawn')] : [];
  if (purl === undefined) return withdrawn;
  const own = affectedPackages(advisory, purl);
  if (own.length === 0) return [...withdrawn, about(`does not list the package of ${quote(purl)}`)];
  const { version } = parsePurl(purl);
  const affected = version === undefined ? undefined : isAffected(version, own);
  if (affected) return withdrawn;
  if (affected === undefined)
    return [
      ...withdrawn,
      about(`has versions that cannot be compared with ${quote(purl)}, so they were not checked`),
    ];
  const outside = about(
    `does not affect ${quote(purl)}, which lies outside its affected versions`,
    'Use a version that it affects, or the advisory that is about this one.',
  );
  return [...withdrawn, { ...outside, severity: 'error' }];
}

export function affectedPackages({ affected }: Advisory, purl: string): AffectedPackage[] {
  return affected.filter(({ name }) => isPackageOf(purl, name));
}

export function idsOf({ vulnId, aliases = [] }: { vulnId: string; aliases?: string[] }): string[] {
  return [vulnId, ...aliases];
}

export function isAmong(id: string, ids: readonly string[]): boolean {
  return ids.some((other) => other.toLowerCase() === id.toLowerCase());
}
