import { fieldOf, listFieldOf, textFieldOf } from '../../json/read.js';

export function isFromDepScan(vulnerabilities: readonly object[]): boolean {
  return vulnerabilities.some((each) =>
    listFieldOf(each, 'properties').some((property) => textFieldOf(property, 'name')?.startsWith('depscan:')),
  );
}

/**
 * dep-scan decides by package: one that it reached is affected, and if it reached any, the others are not.
 * Its report shows what it reached only through the insights of the vulnerabilities, and the call stacks of the components.
 */
export function depScanVerdicts(
  vulnerabilities: readonly object[],
  bom: object,
): (vulnerability: object, ref: string | undefined) => boolean | null {
  const reached = new Set(
    vulnerabilities.filter((each) => insightsOf(each).some((text) => /^(Endpoint-)?Reachable/.test(text))),
  );
  const packages = new Set(
    [...reached]
      .flatMap((each) => listFieldOf(each, 'affects'))
      .map((each) => textFieldOf(each, 'ref') ?? null),
  );
  for (const component of listFieldOf(bom, 'components')) {
    const frames = listFieldOf(fieldOf(fieldOf(component, 'evidence'), 'callstack'), 'frames');
    if (frames.length > 0) packages.add(textFieldOf(component, 'purl') ?? null);
  }
  const isBefore6 = listFieldOf(fieldOf(fieldOf(bom, 'metadata'), 'tools'), 'components').some(
    (tool) =>
      fieldOf(tool, 'name') === 'owasp-depscan' && /^[0-5]\./.test(textFieldOf(tool, 'version') ?? ''),
  );
  return (vulnerability, ref) => {
    if (reached.has(vulnerability) || (ref !== undefined && packages.has(ref))) return true;
    // Since version 6, this may stand in the place of "Reachable".
    const isUnclear = !isBefore6 && insightsOf(vulnerability).includes('Vendor Confirmed');
    return reached.size + packages.size === 0 || isUnclear ? null : false;
  };
}

function insightsOf(vulnerability: object): string[] {
  return listFieldOf(vulnerability, 'properties')
    .filter((property) => fieldOf(property, 'name') === 'depscan:insights')
    .flatMap((property) => textFieldOf(property, 'value')?.split(/\n|\\n/) ?? []);
}
