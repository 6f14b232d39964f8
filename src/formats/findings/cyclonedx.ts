import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Format } from '../format.js';
import definition from './cyclonedx.schema.json';

interface Vulnerability {
  id?: string;
  references?: { id?: string }[] | null;
  analysis?: { state?: string; justification?: string };
  properties?: { name?: string; value?: string }[] | null;
}

const schema = new Schema<{ vulnerabilities?: Vulnerability[] | null }>(definition);

const UNREACHABLE = new Set(['code_not_reachable', 'code_not_present']);

/** A CycloneDX document in JSON. One with no list of vulnerabilities is an inventory, and says nothing of them. */
export const readCycloneDx: Format = (source) => {
  const { value: bom, problems } = parseToolJson(source, schema);
  if (!bom) return { problems };
  const findings = (bom.vulnerabilities ?? []).map((each) => ({
    ids: [each, ...(each.references ?? [])].flatMap(({ id }) => id ?? []),
    reachable: verdictOf(each),
  }));
  return { value: { findings, inconclusive: !bom.vulnerabilities }, problems };
};

function verdictOf({ analysis = {}, properties }: Vulnerability): boolean | null {
  const { state, justification = '' } = analysis;
  if (state === 'not_affected' && UNREACHABLE.has(justification)) return false;
  // dep-scan's `exploitable` means that an exploit exists. It names what it reached among its insights.
  const insights = properties?.find(({ name }) => name === 'depscan:insights');
  const isReached = insights
    ? /(^|\n|\\n)(Endpoint-)?Reachable/.test(insights.value ?? '')
    : state === 'exploitable';
  return isReached ? true : null;
}
