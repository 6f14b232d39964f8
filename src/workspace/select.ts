import { resolve } from 'node:path';
import type { Dataset } from '../dataset/discover.js';
import { groupBy } from '../model/collections.js';
import { pathSelector } from '../model/path-selector.js';
import { CannotRun } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';
import { fromRoot } from './place.js';

/** Whether a file or a folder of a dataset is among those that the user named. */
export type Selector = (item: { path: string }) => boolean;

/** A name is a path at, above or in a sample, or a sample's id, in any of the datasets. */
export function selector(
  names: readonly string[] | undefined,
  datasets: readonly [Dataset, ...Dataset[]],
): Selector {
  if (!names) return () => true;
  const { root, dataset } = datasets[0].snapshot;
  const folders = datasets.flatMap((each) => each.folders);
  const byId = groupBy(folders, ({ sampleId }) => sampleId);
  const known = pathSelector(
    [...folders, ...datasets.flatMap(({ outside }) => outside)].map(({ path }) => path),
  );
  const paths = names.flatMap((name) => {
    const path = fromRoot(root, resolve(name));
    if (path === '.' || known({ path })) return path;
    const named = byId.get(name);
    if (named) return named.map((folder) => folder.path);
    const near = suggestion(
      path,
      folders.map((folder) => folder.path),
    );
    const fix = `Give the folder or the id of a sample below ${quote(dataset)}, and make sure that git does not ignore it.`;
    throw new CannotRun(`There is no sample at ${quote(name)}.${near}`, fix);
  });
  return pathSelector(paths);
}
