// One table serves every graph: a slot left by an earlier one is only a wrong guess.
let guesses = new Int32Array(0);

/** A few characters from the end and the middle, where symbol names differ most. */
function glance(id: string): number {
  const end = id.length;
  let hash = end;
  for (let back = 1; back <= 6 && back <= end; back++)
    hash = Math.imul(hash ^ id.charCodeAt(end - back), 0x9e3779b1);
  hash = Math.imul(hash ^ id.charCodeAt(end >> 1), 0x9e3779b1);
  return Math.imul(hash ^ id.charCodeAt((3 * end) >> 2), 0x9e3779b1);
}

/**
 * Finds the node of an edge's end. A Map hashes every character of every freshly parsed string,
 * which costs more than parsing did; so a cheap guess is tried first, and checked by comparing the ids.
 */
export function nodeLookup(
  ids: readonly string[],
  byId: ReadonlyMap<string, number>,
): (id: string) => number | undefined {
  const bits = Math.min(24, 35 - Math.clz32(ids.length));
  if (guesses.length < 1 << bits) guesses = new Int32Array(1 << bits);
  const table = guesses;
  const shift = 32 - bits;
  ids.forEach((id, node) => (table[glance(id) >>> shift] = node));
  return (id) => {
    const guess = table[glance(id) >>> shift] ?? 0;
    return guess < ids.length && ids[guess] === id ? guess : byId.get(id);
  };
}
