import { realpathSync } from 'node:fs';
import { posix, resolve } from 'node:path';

export interface CoverageRoots {
  /** The folder with the sources, which Jelly got as its base. */
  root?: string;
  /** Where that folder was when the coverage was recorded, if elsewhere. It may have been on another system. */
  recordedRoot?: string;
}

const WINDOWS_PATH = /^(?:[a-z]:[\\/]|[\\/]{2})/i;

export function withSlashes(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/'));
}

/** Turns an absolute path that coverage recorded into one from the root, or nothing if it lies outside. */
export function belowRoot({ root = '.', recordedRoot }: CoverageRoots): (path: string) => string | undefined {
  const folders =
    recordedRoot === undefined
      ? [resolve(root), realpathSync(root)]
      : [WINDOWS_PATH.test(recordedRoot) ? recordedRoot : resolve(recordedRoot)];
  const fold = (path: string): string =>
    folders.some((folder) => WINDOWS_PATH.test(folder)) ? path.toLowerCase() : path;
  const prefixes = folders.map((folder) => withSlashes(`${folder}/`));
  return (recorded) => {
    const path = withSlashes(recorded);
    const prefix = prefixes.find((each) => fold(path.slice(0, each.length)) === fold(each));
    return prefix === undefined ? undefined : path.slice(prefix.length);
  };
}
