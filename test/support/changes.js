// The first steps of a check, on files in memory.
import { createHash } from 'node:crypto';
import { diff } from '../../src/check/changes/diff.ts';
import { loadChanges } from '../../src/check/changes/load.ts';
import { openSides } from '../../src/check/sides.ts';
import { madeOnce, scratch } from './processes.js';
import { DATASET } from './repository.js';

/** A file of another kind than a plain one. */
export class Special {
  constructor(kind, content) {
    Object.assign(this, { kind, content });
  }
}

export const emptyRoot = () => madeOnce('empty root', scratch);

/** A commit's snapshot of { path: text, JSON or Special }. */
export function snapshotOf(files) {
  const contents = new Map();
  const all = Object.keys(files)
    .filter((path) => files[path] !== undefined)
    .sort()
    .map((path) => {
      const { kind, content } =
        files[path] instanceof Special ? files[path] : new Special('file', files[path]);
      contents.set(path, Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)));
      return { path, kind, id: createHash('sha1').update(contents.get(path)).digest('hex') };
    });
  return {
    root: emptyRoot(),
    dataset: DATASET,
    entries: all.filter(({ path }) => path.startsWith(`${DATASET}/`)),
    allEntries: async () => all,
    read: ({ path }) => contents.get(path),
    readLink: ({ path }) => contents.get(path).toString(),
  };
}

export function below(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

/** Without `baseFiles` it is an audit. */
export async function compareFiles(baseFiles, headFiles, settings = {}) {
  const mergeBase = baseFiles && snapshotOf(baseFiles);
  const sources = {
    place: { root: emptyRoot(), dataset: DATASET },
    head: async () => snapshotOf(headFiles),
    base: mergeBase && (async () => ({ mergeBase, tip: mergeBase, checkOut: () => Promise.reject() })),
  };
  const sides = await openSides(sources, settings);
  const difference = diff(sides, settings);
  return { sides, difference, changes: await loadChanges(sides, difference) };
}
