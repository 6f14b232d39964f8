import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { needsGraph, readAnalyzers, type AnalyzerConfig } from '../analyzer/config.js';
import { findPlace, fromRoot, workingCopy, type Place } from '../check/place.js';
import { openDataset, type Dataset, type Folder } from '../dataset/discover.js';
import { loadSamples } from '../dataset/load.js';
import type { Sample } from '../dataset/sample.js';
import { findRoot } from '../git/run.js';
import { concatenated, groupBy } from '../model/collections.js';
import { ANALYZERS, GROUND_TRUTH, isWithin, MANIFEST, ROSTER } from '../model/layout.js';
import { pathSelector } from '../model/path-selector.js';
import { CannotRun } from '../model/problem.js';
import { quote, suggestion } from '../model/text.js';

/** Samples that a person named on the command line, with the dataset around them. */
export interface Selection {
  place: Place;
  dataset: Dataset;
  config: AnalyzerConfig;
  folders: Folder[];
  /** Whether a file of the dataset was named too. */
  includes: (file: string) => boolean;
}

/** The dataset that a path lies in: the given one, the nearest with a roster, the default, or the path by itself. */
export function placeAround(cwd: string, name: string, given: string | undefined): Place {
  const usual = findPlace(cwd, given);
  if (given !== undefined) return usual;
  const path = resolve(cwd, name);
  const marked = nearestWith(path, [ROSTER, ANALYZERS]);
  if (marked !== undefined) return findPlace(cwd, marked);
  const named = fromRoot(usual.root, path);
  const holdsUsual = isWithin(usual.dataset, named) && existsSync(resolve(usual.root, usual.dataset));
  if (!existsSync(path) || isWithin(named, usual.dataset) || holdsUsual) return usual;
  const folder =
    nearestWith(path, [MANIFEST, GROUND_TRUTH]) ?? (statSync(path).isDirectory() ? path : dirname(path));
  // A sample needs a folder name, so it cannot be the root that paths count from.
  return findPlace(folder === cwd ? dirname(cwd) : cwd, folder);
}

function nearestWith(path: string, names: string[]): string | undefined {
  const root = findRoot(path);
  for (let folder = path; ; folder = dirname(folder)) {
    if (names.some((name) => existsSync(join(folder, name)))) return folder;
    if (folder === root || dirname(folder) === folder) return undefined;
  }
}

/** One selection for each dataset that the names lie in. No name stands for the whole dataset. */
export async function selectSamples(
  cwd: string,
  names: readonly string[],
  given: string | undefined,
): Promise<Selection[]> {
  if (names.length === 0) return [await selectAt(cwd, findPlace(cwd, given), [])];
  const placed = names.map((name) => ({ name, place: placeAround(cwd, name, given) }));
  const selections: Selection[] = [];
  for (const group of groupBy(placed, ({ place }) => resolve(place.root, place.dataset)).values()) {
    selections.push(
      await selectAt(
        cwd,
        group[0].place,
        group.map(({ name }) => name),
      ),
    );
  }
  return selections;
}

export async function selectAt(cwd: string, place: Place, names: string[]): Promise<Selection> {
  const snapshot = await workingCopy(place);
  const standsAlone = !snapshot.entries.some(({ path }) => path.endsWith(`/${ROSTER}`));
  return selectIn(cwd, place, await openDataset(snapshot, { includeTop: standsAlone }), names);
}

/** A name is a path at, above or in a sample, or a sample's id. */
export async function selectIn(
  cwd: string,
  place: Place,
  dataset: Dataset,
  names: readonly string[],
): Promise<Selection> {
  const config = await readAnalyzers(dataset);
  if (names.length === 0) return { place, dataset, config, folders: dataset.folders, includes: () => true };
  const byId = groupBy(dataset.folders, ({ sampleId }) => sampleId);
  const files = dataset.outside.concat(concatenated(dataset.folders, ({ entries }) => entries));
  const known = pathSelector(files.map(({ path }) => path));
  const paths = names.flatMap((name) => {
    const path = fromRoot(place.root, resolve(cwd, name));
    if (path === '.' || known({ path })) return path;
    const named = byId.get(name);
    if (named) return named.map((folder) => folder.path);
    const near = suggestion(
      path,
      dataset.folders.map((folder) => folder.path),
    );
    const fix = `Give the folder or the id of a sample below ${quote(place.dataset)}, and make sure that git does not ignore it.`;
    throw new CannotRun(`There is no sample at ${quote(name)}.${near}`, fix);
  });
  const isSelected = pathSelector(paths);
  const folders = dataset.folders.filter(isSelected);
  return {
    place,
    dataset,
    config,
    folders,
    includes: (path) => isSelected({ path }),
  };
}

export function loadSelection({ dataset, config, folders }: Selection): Promise<Sample[]> {
  return loadSamples(dataset, folders, needsGraph(config));
}
