import type { Report } from '../model/generated/report.js';
import { renderJunit } from './junit.js';

const SAMPLES_IN_A_CHUNK = 200;

/** The JSON report, a sample a line. It comes in pieces, since a large one is longer than a string may be. */
function* renderJson({ samples, ...rest }: Report): Generator<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "samples": [`;
  for (let at = 0; at < samples.length; at += SAMPLES_IN_A_CHUNK) {
    const lines = samples.slice(at, at + SAMPLES_IN_A_CHUNK).map((sample) => JSON.stringify(sample));
    yield `${at > 0 ? ',' : ''}\n    ${lines.join(',\n    ')}`;
  }
  yield '\n  ]\n}\n';
}

/** The files that were asked for, each with its content. */
export function reportFiles(
  report: Report,
  { output, junit }: { output?: string; junit?: string },
): [string, Iterable<string>][] {
  const files: [string, Iterable<string>][] = [];
  if (output !== undefined) files.push([output, renderJson(report)]);
  if (junit !== undefined) files.push([junit, [renderJunit(report)]]);
  return files;
}
