/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The item at an index that the caller knows to be in range. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  return items[index] as T;
}

/** flatMap, which in Node 20 is too slow for what runs once a sample. */
export function concatenated<T, U>(items: readonly T[], listOf: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const each of listOf(item)) all.push(each);
  return all;
}
