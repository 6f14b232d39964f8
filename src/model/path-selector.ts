/** Selects the folders that lie at or below one of the paths, or that hold one. */
export function pathSelector(paths: readonly string[]): (folder: { path: string }) => boolean {
  const holders = new Set(paths.flatMap(selfAndAncestors));
  const named = new Set(paths);
  // Thousands of samples share a few parents.
  const isBelowByParent = new Map<string, boolean>();
  return ({ path }) => {
    const parent = path.slice(0, path.lastIndexOf('/') + 1);
    const isBelow =
      isBelowByParent.get(parent) ??
      (named.has('.') || selfAndAncestors(parent).some((above) => named.has(above)));
    isBelowByParent.set(parent, isBelow);
    return isBelow || holders.has(path);
  };
}

export function selfAndAncestors(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, depth) => parts.slice(0, depth + 1).join('/'));
}
