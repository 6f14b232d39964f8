// The first steps of a check, on files in memory.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { openCache } from '../../src/analyzer/cache.ts';
import { diff } from '../../src/check/diff.ts';
import { openDataset } from '../../src/dataset/discover.ts';
import { readUnsealed } from '../../src/workspace/read.ts';
import { selector } from '../../src/workspace/select.ts';
import { openSide } from '../../src/workspace/side.ts';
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
  const place = { root: emptyRoot(), dataset: DATASET };
  const sideOf = async (files, earlier) =>
    openSide(place, await openDataset(snapshotOf(files), { earlier }), { fingerprinting: { ownPaths: [] } });
  const head = await sideOf(headFiles);
  const base = baseFiles && (await sideOf(baseFiles, head.dataset));
  const names = settings.samples?.map((path) => join(place.root, path));
  const workspace = {
    place,
    head,
    base: base && { ...base, tip: base.dataset },
    cache: await openCache(settings.cacheDir, place),
    isSelected: selector(names, base ? [head.dataset, base.dataset] : [head.dataset]),
  };
  const difference = diff(workspace, settings);
  const changes = await readUnsealed(workspace, difference.pairs);
  return {
    workspace,
    difference,
    changes: changes.map((each) => ({ ...each, analysis: difference.analysisOf(each) })),
  };
}
