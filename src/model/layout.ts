export const MANIFEST = 'manifest.json';
export const GROUND_TRUTH = 'ground-truth.json';
export const GRAPH = 'richgraph-v1.json';
export const RUNTIME_FACTS = 'runtime-facts.ndjson';
export const SIGNATURES = 'signatures/';
export const ARTIFACTS = 'artifacts/';
export const ADVISORIES = 'advisories/';
/** Ends the name of the folder in which `new` and `update` write a sample's files before they move them in. */
export const STAGING_SUFFIX = '.reach-staging';

export const ROSTER = 'annotators.json';
export const ROSTER_SIGNATURES = 'roster-signatures/';
export const ANALYZERS = 'analyzers.json';
export const KNOWN_FAILURES = 'known-failures.json';
export const REMOVED = 'removed/';

/** What the paths inside a folder start with. Paths use `/`, and the root is `.`. */
export function prefixOf(folder: string): string {
  return folder === '.' ? '' : `${folder}/`;
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(prefixOf(folder));
}

const MARKER = /\/(?:manifest|ground-truth)\.json$/;

/** The folder of a file whose name makes that folder a sample. */
export function markedFolder(path: string): string | undefined {
  return MARKER.test(path) ? path.slice(0, path.lastIndexOf('/')) : undefined;
}
