import type { CoveredFunction } from '../../formats/coverage/coverage.js';

export interface FoundFunction {
  symbolId: string;
  display: string;
  /** Of the installed package that it lies in. The program's own code has none. */
  purl?: string;
}

export interface InstalledPackage {
  version: string;
  purl: string;
}

export interface FoundEntryPoint {
  symbolId: string;
  display: string;
  phase: string;
  /** As the manifest's `program.entry` names it: Node's file, or the folder of Go's main package. */
  entry: string;
}

/** What one run left. */
export interface RunCoverage {
  functions: CoveredFunction[];
  /** The names of modules that ran only because other code loaded them. */
  imported?: string[];
  /** Whether it would show that this function ran. It does for code that was never loaded, and is not listed. */
  measures: (name: string) => boolean;
  /** What to do about a target that it does not measure. */
  fixFor: (name: string) => string;
}

/** A prepared program, as one language sees it. What cannot be read throws CannotRun. */
export interface Sources {
  /** Every function that fits `PACKAGE:FUNCTION`, `FILE:LINE` or an id, loaded or not. In Node, `FILE:*` fits all of a file. */
  find: (name: string) => Promise<FoundFunction[]>;
  /** Each version once. */
  installed: (packageName: string) => Promise<InstalledPackage[]>;
  entryPoints: (entry?: string) => Promise<FoundEntryPoint[]>;
  /** What a run needs in its environment to measure these targets. */
  runVariables: (targetIds: readonly string[]) => Promise<Record<string, string>>;
  /** The coverage that the language itself wrote into `folder`, if it did. */
  ownCoverage: (folder: string) => Promise<RunCoverage | undefined>;
}

export function lists(functions: readonly CoveredFunction[], name: string): boolean {
  return functions.some((each) => each.name === name);
}

/** `PLACE:FUNCTION` or `FILE:LINE`. */
export function splitName(name: string): { place: string; line?: number; functionName: string } {
  const colon = name.lastIndexOf(':');
  const functionName = name.slice(colon + 1);
  const place = name.slice(0, Math.max(colon, 0)).replaceAll('\\', '/').replace(/^\.\//, '');
  return { place, functionName, line: /^\d+$/.test(functionName) ? Number(functionName) : undefined };
}
