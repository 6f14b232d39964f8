import { groupBy } from '../model/collections.js';
import type { Folder } from './discover.js';

export interface FolderPair {
  base?: Folder;
  head?: Folder;
}

/** Pairs by sample id, and by path where an id cannot be read. */
export function pairFolders(base: readonly Folder[], head: readonly Folder[]): FolderPair[] {
  const idOf = ({ sampleId }: Folder): string | undefined => sampleId;
  const byPath = new Map(base.map((folder) => [folder.path, folder]));
  const unpaired = new Set(base);
  const pairs: FolderPair[] = head.map((folder) => ({ base: undefined, head: folder }));
  const pairBy = (partnerOf: (folder: Folder) => Folder | undefined): void => {
    for (const pair of pairs) {
      const partner = pair.base || !pair.head ? undefined : partnerOf(pair.head);
      if (partner && unpaired.delete(partner)) pair.base = partner;
    }
  };

  // A sample that stayed in place comes first, so that a copy of it counts as the new one.
  pairBy((folder) => {
    const partner = byPath.get(folder.path);
    return partner && idOf(partner) === idOf(folder) ? partner : undefined;
  });
  const byId = groupBy(unpaired, idOf);
  byId.delete(undefined);
  pairBy((folder) => byId.get(idOf(folder))?.shift());
  pairBy((folder) => {
    const partner = byPath.get(folder.path);
    return partner && (idOf(partner) === undefined || idOf(folder) === undefined) ? partner : undefined;
  });
  return pairs.concat([...unpaired].map((folder) => ({ base: folder, head: undefined })));
}
