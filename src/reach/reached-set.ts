// Four bytes a symbol are small enough to cache with an answer. The set only explains a lost path, so
// a rare collision can blame the wrong call but never change a verdict.
const BYTES = 4;

function fnv1a(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export function packReached(symbols: readonly string[], nodes: Int32Array): string {
  const packed = Buffer.allocUnsafe(nodes.length * BYTES);
  nodes.forEach((node, index) => packed.writeInt32LE(fnv1a(symbols[node] ?? ''), index * BYTES));
  return packed.toString('base64');
}

export function unpackReached(text: string): (symbol: string) => boolean {
  const packed = Buffer.from(text, 'base64');
  const hashes = new Set<number>();
  for (let at = 0; at < packed.length; at += BYTES) hashes.add(packed.readInt32LE(at));
  return (symbol) => hashes.has(fnv1a(symbol));
}
