import { isAffected } from '../../formats/advisory/affected-versions.js';
import { readOsv, type Advisory, type AffectedPackage } from '../../formats/advisory/osv.js';
import { decodeText } from '../../json/text.js';
import { LIMITS } from '../../model/limits.js';
import { parsePurl } from '../../model/package-url.js';
import { warning, type Parsed, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';

/** Reads an advisory, and keeps what it says of the package that `purl` names. */
export function readAdvisory(file: string, purl: string | undefined): Parsed<Advisory> {
  const { value: text, problems: unreadable } = decodeText(file, readLimited(file, LIMITS.advisoryBytes));
  if (text === undefined) return { problems: unreadable };
  const { value: advisory, problems } = readOsv({ file, text });
  if (!advisory) return { problems };
  const { name, version } = purl === undefined ? {} : parsePurl(purl);
  const own = advisory.affected.filter((entry) => name !== undefined && isSamePackage(entry.name, name));
  const affected = own.length > 0 ? own : advisory.affected;
  const doubts = [
    advisory.withdrawn ? 'has been withdrawn' : undefined,
    purl === undefined ? undefined : doubtAbout(purl, version, own),
  ];
  const suspect = (doubt: string): Problem =>
    warning({
      code: 'label-suspect',
      file,
      line: 1,
      message: `${quote(advisory.id)} ${doubt}.`,
      fix: 'Make sure that the sample holds the vulnerable code.',
    });
  return {
    value: { ...advisory, affected },
    problems: doubts.filter((each) => each !== undefined).map(suspect),
  };
}

function doubtAbout(purl: string, version: string | undefined, own: AffectedPackage[]): string | undefined {
  if (own.length === 0) return `does not list the package of ${quote(purl)}`;
  const affected = version === undefined ? undefined : isAffected(version, own);
  if (affected === undefined)
    return `has versions that cannot be compared with ${quote(purl)}, so they were not checked`;
  return affected ? undefined : `does not affect ${quote(purl)}, which lies outside its affected versions`;
}

// Maven writes group:artifact, and PyPI counts three separators as one.
function isSamePackage(a: string, b: string): boolean {
  const folded = (name: string): string =>
    name
      .toLowerCase()
      .replace(':', '/')
      .replace(/[-_.]+/g, '-');
  return folded(a) === folded(b);
}
