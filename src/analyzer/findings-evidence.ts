import type { FoundPackage, ScannerFinding, ToolOutput } from '../formats/format.js';
import type { FindingsEvidence, Request } from '../model/analysis.js';
import type { AnalyzerEntry } from '../model/generated/analyzers.js';
import { isPackageOf, registryPackageOf } from '../model/package-url.js';
import { anyReachable, vulnerabilitiesOf } from '../model/vulnerabilities.js';

/** A scanner's verdict on each of the sample's vulnerabilities. */
export function findingsEvidence(
  output: Extract<ToolOutput, { findings: unknown }>,
  request: Request,
  reading: Pick<AnalyzerEntry, 'silenceMeans'>,
): FindingsEvidence {
  const silence = reading.silenceMeans === 'unreachable' && !output.inconclusive ? false : null;
  const verdicts = vulnerabilitiesOf(request).map(({ ids, purls }) => {
    const named = output.findings.filter((each) => each.ids.some((id) => ids.has(id.trim().toLowerCase())));
    const about =
      purls.length === 0 ? named : [...new Set(purls.flatMap((purl) => aboutPackage(purl, named)))];
    const reachable = about.length === 0 ? silence : anyReachable(about.map((each) => each.reachable));
    return { reachable, paths: about.flatMap(({ reachable, path }) => (reachable && path ? [path] : [])) };
  });
  return { kind: 'findings', verdicts };
}

/** The findings that name no package, and those that come closest to naming this one. */
function aboutPackage(purl: string, findings: ScannerFinding[]): ScannerFinding[] {
  const own = registryPackageOf(purl);
  if (!own) return findings;
  const plain = (version = ''): string => version.replace(/^v/, '');
  const isSame = ({ name, isImportPath }: FoundPackage): boolean =>
    isPackageOf(purl, name) || (isImportPath === true && isPackageOf(`pkg:golang/${name}`, own.name));
  const tests: ((found: FoundPackage) => boolean)[] = [
    // A program may hold two versions of a package.
    (found) => isSame(found) && own.version !== undefined && plain(found.version) === plain(own.version),
    isSame,
    ({ mayBeProgram }) => mayBeProgram === true,
  ];
  const closest = tests.find((test) => findings.some((each) => each.package && test(each.package)));
  return findings.filter((each) => !each.package || closest?.(each.package));
}
