const SCATTER = 0x9e3779b1;

/** A few characters from the end and the middle, where symbol names differ most. */
function glance(id: string): number {
  const end = id.length;
  let hash = end;
  for (let back = 1; back <= 6 && back <= end; back++)
    hash = Math.imul(hash ^ id.charCodeAt(end - back), SCATTER);
  hash = Math.imul(hash ^ id.charCodeAt(end >> 1), SCATTER);
  return Math.imul(hash ^ id.charCodeAt((3 * end) >> 2), SCATTER);
}

/**
 * Numbers the ids of a graph's nodes. A Map hashes every character of every freshly parsed string, which
 * costs more than parsing did. So a glance picks a slot, and only ids that find theirs taken go into a Map.
 */
export class IdTable {
  readonly ids: string[] = [];
  /** An id's number plus one. */
  private readonly slots: Int32Array;
  private readonly shift: number;
  private readonly displaced = new Map<string, number>();

  constructor(size: number) {
    this.shift = Math.max(8, Math.clz32(size) - 3);
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  /** Gives the id the next number. False if it has one already, which it keeps. */
  add(id: string): boolean {
    const count = this.ids.push(id);
    const slot = glance(id) >>> this.shift;
    if (this.slots[slot] === 0) this.slots[slot] = count;
    else if (this.find(id) === undefined) this.displaced.set(id, count - 1);
    else return false;
    return true;
  }

  find(id: string): number | undefined {
    const holder = (this.slots[glance(id) >>> this.shift] ?? 0) - 1;
    if (holder === -1) return undefined;
    return this.ids[holder] === id ? holder : this.displaced.get(id);
  }
}
