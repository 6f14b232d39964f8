import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { prefixOf, STAGING_SUFFIX } from '../model/layout.js';
import { readLimited } from '../system/read-limited.js';
import type { Entry, Files, Snapshot } from './snapshot.js';

function pathOnDisk(root: string, path: string): string {
  return isAbsolute(path) ? path : `${root}/${path}`;
}

export function existsOnDisk(root: string, path: string): boolean {
  return existsSync(pathOnDisk(root, path));
}

/** The files as they lie on the disk. Needs no git, and so knows of no ignored file. */
export function diskFiles(root: string): Files {
  return {
    root,
    allEntries: () => Promise.resolve(listFolder(root, '.')),
    read: ({ path }, limit) => readLimited(pathOnDisk(root, path), limit, path),
    // A pipe or a device is listed as a link, and leads nowhere.
    readLink: ({ path }) =>
      lstatSync(pathOnDisk(root, path), { throwIfNoEntry: false })?.isSymbolicLink()
        ? readlinkSync(pathOnDisk(root, path))
        : '/',
  };
}

export function diskSnapshot(root: string, dataset: string): Snapshot {
  const link = linkOnTheWay(root, dataset);
  return { ...diskFiles(root), dataset, entries: link ? [link] : listFolder(root, dataset) };
}

function linkOnTheWay(root: string, dataset: string): Entry | undefined {
  const parts = dataset.split('/');
  const paths = isAbsolute(dataset)
    ? [dataset]
    : parts.map((_, depth) => parts.slice(0, depth + 1).join('/'));
  const path = paths.find((each) =>
    lstatSync(resolve(root, each), { throwIfNoEntry: false })?.isSymbolicLink(),
  );
  return path === undefined ? undefined : { path, kind: 'link' };
}

function listFolder(root: string, top: string): Entry[] {
  if (!lstatSync(resolve(root, top), { throwIfNoEntry: false })?.isDirectory()) return [];
  const onDisk = isAbsolute(top) ? '' : `${root}/`;
  const entries: Entry[] = [];
  const visit = (folder: string): void => {
    const items = readdirSync(onDisk + folder, { withFileTypes: true });
    if (folder !== top && items.some(({ name }) => name === '.git')) {
      entries.push({ path: folder, kind: 'submodule' });
      return;
    }
    const prefix = prefixOf(folder);
    for (const item of items) {
      const path = prefix + item.name;
      if (item.name === '.git' || item.name.endsWith(STAGING_SUFFIX)) continue;
      if (item.isDirectory() && !path.includes('\ufffd')) visit(path);
      // Pipes and devices are no more readable than links.
      else entries.push({ path, kind: item.isFile() ? 'file' : 'link' });
    }
  };
  visit(top);
  return entries;
}
