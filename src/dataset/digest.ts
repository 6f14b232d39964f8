import { createHash } from 'node:crypto';

/** The SHA-256 of a JSON or NDJSON file, in which CRLF counts as LF. */
export function dataDigest(bytes: Buffer): string {
  const hash = createHash('sha256');
  let start = 0;
  for (let at = bytes.indexOf('\r\n'); at !== -1; at = bytes.indexOf('\r\n', start)) {
    hash.update(bytes.subarray(start, at));
    start = at + 1;
  }
  return hash.update(bytes.subarray(start)).digest('hex');
}
