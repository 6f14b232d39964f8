import type { Source } from '../../json/positions.js';
import { error, type Parsed } from '../../model/problem.js';

export interface CoveredFunction {
  /** What follows `sym:<language>:` in its id. The hits of several with one name add up. */
  name: string;
  hits: number;
  display?: string;
  /** It may be any of several nodes of the graph, or its count may be another's, so it is no evidence. */
  isAmbiguous?: boolean;
}

/** A graph, by what follows `sym:<language>:` in its ids. */
export interface NamedGraph {
  names: ReadonlySet<string>;
  /** Go's generic functions, of which it has instances. */
  generics: ReadonlySet<string>;
  calls: () => [caller: string, callee: string][];
}

export interface CoverageContext {
  graph?: NamedGraph;
  /** A path that the coverage recorded, from the root of the sources if it lies below that. */
  sourcePath: (recorded: string) => string;
}

/** Reads the reports of one or more runs. */
export type CoverageReader = (
  sources: readonly Source[],
  context: CoverageContext,
) => Parsed<CoveredFunction[]>;

export function refusal(file: string, line: number, message: string, fix: string): Parsed<never> {
  return { problems: [error({ code: 'schema', file, line, message, fix })] };
}

/** What `read` finds in all of the sources, unless it refuses one. */
export function readEach<T>(sources: readonly Source[], read: (source: Source) => Parsed<T[]>): Parsed<T[]> {
  const all = sources.map(read);
  const problems = all.flatMap((each) => each.problems);
  return problems.length > 0 ? { problems } : { value: all.flatMap(({ value = [] }) => value), problems };
}
