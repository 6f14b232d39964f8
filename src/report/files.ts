import type { Report, SampleReport } from '../model/generated/report.js';
import { renderJunit } from './junit.js';

const CHUNK_LENGTH = 1 << 20;

/** The JSON report, a problem or a sample a line. It comes in pieces, since one sample can outgrow a string. */
function* renderJson({ problems, samples, ...rest }: Report): Generator<string> {
  yield `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "problems": [`;
  for (const [at, problem] of problems.entries()) yield `${comma(at)}\n    ${JSON.stringify(problem)}`;
  yield '\n  ],\n  "samples": [';
  for (const [at, sample] of samples.entries()) {
    yield `${comma(at)}\n    `;
    yield* renderSample(sample);
  }
  yield '\n  ]\n}\n';
}

function* renderSample({ targets, ...rest }: SampleReport): Generator<string> {
  yield `${JSON.stringify(rest).slice(0, -1)},"targets":[`;
  for (const [at, target] of targets.entries()) yield comma(at) + JSON.stringify(target);
  yield ']}';
}

function comma(index: number): string {
  return index > 0 ? ',' : '';
}

/** Joins small pieces, since each chunk is one write. */
function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** The files that were asked for, each with its content. */
export function reportFiles(
  report: Report,
  { output, junit }: { output?: string; junit?: string },
): [string, Iterable<string>][] {
  const files: [string, Iterable<string>][] = [];
  if (output !== undefined) files.push([output, inChunks(renderJson(report))]);
  if (junit !== undefined) files.push([junit, [renderJunit(report)]]);
  return files;
}
