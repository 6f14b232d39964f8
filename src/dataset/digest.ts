import { createHash } from 'node:crypto';
import type { Content } from '../system/read-limited.js';

/** The SHA-256 of a JSON or NDJSON file, whole or in parts, in which CRLF counts as LF. */
export function dataDigest(...parts: Buffer[]): string {
  const hash = createHash('sha256');
  for (const bytes of parts) {
    let start = 0;
    for (let at = bytes.indexOf('\r\n'); at !== -1; at = bytes.indexOf('\r\n', start)) {
      hash.update(bytes.subarray(start, at));
      start = at + 1;
    }
    hash.update(bytes.subarray(start));
  }
  return hash.digest('hex');
}

const MARK = /^ {2}"omitsUnreachable": true,\r?\n/m;

/** The digest that a graph had before `update --omits-unreachable` added its one line above the nodes. */
export function unmarkedDigest(graph: Content | undefined): string | undefined {
  if (!Buffer.isBuffer(graph)) return undefined;
  const mark = MARK.exec(graph.toString('latin1', 0, Math.max(graph.indexOf('"nodes"'), 0)));
  return mark
    ? dataDigest(graph.subarray(0, mark.index), graph.subarray(mark.index + mark[0].length))
    : undefined;
}
