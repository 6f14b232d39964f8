import { lstatSync, readdirSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { itemAt } from '../model/collections.js';
import { prefixOf } from '../model/layout.js';
import { readLimited, type Content } from '../system/read-limited.js';
import type { Contents, Entry, Snapshot, Wanted } from './snapshot.js';

const RUN_BYTES = 512 * 1024;

export function pathOnDisk(root: string, { path }: Entry): string {
  return isAbsolute(path) ? path : `${root}/${path}`;
}

export function readFromDisk(root: string, { entry, limit }: Wanted): Content {
  return readLimited(pathOnDisk(root, entry), limit, entry.path);
}

/** The files as they lie on the disk. Needs no git, and so knows of no ignored file. */
export function diskSnapshot(root: string, dataset: string): Snapshot {
  const link = linkOnTheWay(root, dataset);
  return {
    root,
    dataset,
    entries: link ? [link] : listFolder(root, dataset),
    read: (wanted) => readAhead(root, wanted),
    allEntries: () => Promise.resolve(listFolder(root, '.')),
  };
}

/** Small files are read in runs: system calls between the samples push our code out of the processor's caches. */
function readAhead(root: string, wanted: readonly Wanted[]): Contents {
  const ready: Content[] = [];
  let position = 0;
  const readRun = (): void => {
    for (let bytes = 0; bytes < RUN_BYTES && position < wanted.length; position++) {
      const content = readFromDisk(root, itemAt(wanted, position));
      bytes += Buffer.isBuffer(content) ? content.length : 0;
      ready.push(content);
    }
    ready.reverse();
  };
  return {
    next(): Content {
      if (ready.length === 0) readRun();
      return ready.pop() as Content;
    },
  };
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
      if (item.name === '.git') continue;
      if (item.isDirectory() && !path.includes('\ufffd')) visit(path);
      // Pipes and devices are no more readable than links.
      else entries.push({ path, kind: item.isFile() ? 'file' : 'link' });
    }
  };
  visit(top);
  return entries;
}
