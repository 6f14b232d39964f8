import type { ToolOutput } from '../formats/format.js';
import type { FindingsEvidence, Request } from '../model/analysis.js';
import type { AnalyzerEntry } from '../model/generated/analyzers.js';
import { anyReachable, vulnerabilitiesOf } from '../model/vulnerabilities.js';

/** A scanner's verdict on each of the sample's vulnerabilities. */
export function findingsEvidence(
  output: Extract<ToolOutput, { findings: unknown }>,
  request: Request,
  reading: Pick<AnalyzerEntry, 'silenceMeans'>,
): FindingsEvidence {
  const silence = reading.silenceMeans === 'unreachable' && !output.inconclusive ? false : null;
  const verdicts = vulnerabilitiesOf(request).map(({ ids }) => {
    const about = output.findings.filter((finding) => finding.ids.some((id) => ids.has(id.toLowerCase())));
    const reachable = about.length === 0 ? silence : anyReachable(about.map((each) => each.reachable));
    return { reachable, paths: about.flatMap(({ reachable, path }) => (reachable && path ? [path] : [])) };
  });
  return { kind: 'findings', verdicts };
}
