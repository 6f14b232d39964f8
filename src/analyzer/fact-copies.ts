import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { GRAPH } from '../model/layout.js';

const HEAD_BYTES = 8192;

/** How coverage begins. A source file that merely speaks of these formats does not. */
const COVERAGE = [
  // Our own facts, V8, Istanbul, and coverage.py's and llvm-cov's JSON
  /^\s*[[{][^]*"(hitCount|scriptId|statementMap|executed_lines)"\s*:|^\s*\{[^]*"llvm\.coverage|^\s*\{\s*"data"[^]*"segments"/,
  // JaCoCo and Cobertura
  /^\s*<[^]*(DTD Report|<sessioninfo |<counter type=|<coverage\b[^>]*line-rate)/,
  /^GROUP,PACKAGE,CLASS,/,
  /^(\s|#[^\n]*\n)*(TN|SF):/,
  // Go's profile and its summary
  /^mode: (set|count|atomic)\s|^\s*\S+\.go:\d+:\s+\S+\s+[\d.]+%/,
  // The binary files of Go, JaCoCo, gcov, LLVM and coverage.py, less their zeros
  /^(c[vw]m\p{Cc}|\p{Cc}\xc0\xc0|adcg|\x81[ri]forpl|lprofi\x81|SQLite format 3[^]*coverage_schema)/u,
];

const HITS_IN_GRAPH =
  /(hit_?count|hits|observed)"\s*:|"(kind|evidence|source)"\s*:\s*\[?\s*"(runtime|observed)/i;

/** Whether the file at `path`, which has this name in its sample, tells which functions ran. */
export function tellsWhatRan(name: string, path: string): boolean {
  if (/(^|\/)\.?runtime-facts[^/]*\.ndjson/i.test(name)) return true;
  if (name === GRAPH) return HITS_IN_GRAPH.test(readFileSync(path, 'latin1'));
  // Without its byte order mark and its zeros, UTF-16 reads as ASCII does.
  const head = headOf(path).replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|^\xff|\0/g, '');
  return COVERAGE.some((start) => start.test(head));
}

function headOf(path: string): string {
  const [descriptor, bytes] = [openSync(path, 'r'), Buffer.allocUnsafe(HEAD_BYTES)];
  try {
    return bytes.toString('latin1', 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
