import { fieldOf, listFieldOf, parseToolJson, textFieldOf } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format, FoundPackage } from '../format.js';
import definition from './cyclonedx.schema.json';
import { depScanVerdicts, isFromDepScan } from './dep-scan.js';
import { packageOfUrl } from './packages.js';

interface Bom {
  metadata?: unknown;
  vulnerabilities?: { id?: string; analysis?: unknown }[] | null;
}

const schema = new Schema<Bom>(definition);

const UNREACHABLE = new Set<unknown>(['code_not_reachable', 'code_not_present']);

/** A CycloneDX document in JSON. One with no list of vulnerabilities is an inventory, and says nothing of them. */
export const readCycloneDx: Format = (source) => {
  const { value: bom, problems } = parseToolJson(source, schema);
  if (!bom) return { problems };
  const vulnerabilities = bom.vulnerabilities ?? [];
  const packageOf = packageFinder(bom);
  const depScan = isFromDepScan(vulnerabilities) ? depScanVerdicts(vulnerabilities, bom) : undefined;
  const findings = vulnerabilities.flatMap((each) => {
    // dep-scan lists every advisory that the text links to, also those of other vulnerabilities.
    const aliases = depScan ? [] : listFieldOf(each, 'references');
    const ids = [each, ...aliases].flatMap((named) => textFieldOf(named, 'id') ?? []);
    const stated = verdictOf(each.analysis);
    const refs = listFieldOf(each, 'affects').map((affected) => textFieldOf(affected, 'ref'));
    return (refs.length > 0 ? refs : [undefined]).map((ref) => ({
      ids,
      // dep-scan's `exploitable` means that an exploit exists.
      reachable: depScan && stated !== false ? depScan(each, ref) : stated,
      package: ref === undefined ? undefined : packageOf(ref),
    }));
  });
  return { value: { findings, inconclusive: !bom.vulnerabilities }, problems };
};

function verdictOf(analysis: unknown): boolean | null {
  const state = fieldOf(analysis, 'state');
  if (state === 'not_affected' && UNREACHABLE.has(fieldOf(analysis, 'justification'))) return false;
  return state === 'exploitable' ? true : null;
}

/** A reference is a component's `bom-ref`, which is often its package URL, or a link to one in another document. */
function packageFinder(bom: Bom): (ref: string) => FoundPackage | undefined {
  const program = fieldOf(bom.metadata, 'component');
  const components = [bom, program];
  for (const owner of components) for (const each of listFieldOf(owner, 'components')) components.push(each);
  const byRef = new Map(components.map((each) => [fieldOf(each, 'bom-ref'), each]));
  return (link) => {
    const ref = link.replace(/^urn:cdx:[^#]*#/, '');
    const component = byRef.get(ref);
    const found = packageOfUrl(textFieldOf(component, 'purl') ?? ref);
    const isProgram = component !== undefined && component === program;
    return found && { ...found, mayBeProgram: isProgram || ref !== link };
  };
}
