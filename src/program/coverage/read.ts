import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CoveredFunction, NamedGraph } from '../../formats/coverage/coverage.js';
import {
  COVERAGE_FORMATS,
  COVERAGE_READERS,
  isCoverageFormat,
  type CoverageFormatName,
} from '../../formats/coverage/index.js';
import { apparentFormat, emptyFile } from '../../formats/lookalike.js';
import type { Source } from '../../json/positions.js';
import { decodeText } from '../../json/text.js';
import { groupBy, itemAt } from '../../model/collections.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, error, type Parsed, type Problem } from '../../model/problem.js';
import { compareText, grouped, plural, quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';
import { belowRoot, withSlashes, type CoverageRoots } from './source-root.js';
import { readV8Coverage } from './v8.js';

export interface CoverageOptions extends CoverageRoots {
  /** By default, what the first file looks like. */
  coverageFormat?: CoverageFormatName;
}

export interface Coverage {
  /** Each once, by name. */
  functions: CoveredFunction[];
  /** That of the format, if it has one. */
  language?: string;
  notices: string[];
}

const MOST_NAMED = 3;

/** Reads the reports of one tool. With a graph, functions get the names of their nodes. */
export function readCoverage(
  paths: readonly string[],
  options: CoverageOptions,
  graph?: NamedGraph,
): Parsed<Coverage> {
  const { value, problems } = readFunctions(paths, options, graph);
  if (!value) return { problems };
  const functions = [...groupBy(value.functions, ({ name }) => name).values()]
    .map((same) => ({
      ...same[0],
      hits: same.reduce((sum, { hits }) => sum + hits, 0),
      isAmbiguous: same.some(({ isAmbiguous }) => isAmbiguous),
    }))
    .sort((a, b) => compareText(a.name, b.name));
  const { language, caveat } = COVERAGE_FORMATS[value.format];
  const ambiguous = functions.filter(({ isAmbiguous }) => isAmbiguous);
  const certain = functions.filter(({ isAmbiguous }) => !isAmbiguous);
  const matching =
    (graph ? matchNotice(functions, graph) : '') +
    listed('Left out, since it is not certain which function ran', ambiguous);
  const notices = [...(matching ? [matching.trim()] : []), ...idleNotices(functions, caveat)];
  return {
    value: { functions: certain, language, notices },
    problems,
  };
}

function readFunctions(
  paths: readonly string[],
  options: CoverageOptions,
  graph: NamedGraph | undefined,
): Parsed<{ format: CoverageFormatName; functions: CoveredFunction[] }> {
  let format = options.coverageFormat;
  const sources: Source[] = [];
  let entries = 0;
  for (const file of paths) {
    format ??= statSync(file).isDirectory() ? 'v8' : undefined;
    if (format === 'v8') break;
    const { value: text, problems } = decodeText(file, readLimited(file, LIMITS.coverageBytes));
    if (text === undefined) return { problems };
    if (text.trim() === '') return { problems: [emptyFile(file)] };
    const apparent = apparentFormat(text) ?? format;
    if (!isCoverageFormat(apparent) || apparent !== (format ??= apparent))
      return { problems: [wrongFormat(file, apparent, format)] };
    if (apparent === 'v8') break;
    entries += text.split(COVERAGE_READERS[apparent].entry, LIMITS.coverageEntries + 2).length - 1;
    if (entries > LIMITS.coverageEntries) return { problems: [tooManyEntries(file)] };
    sources.push({ file, text });
  }
  format ??= 'v8';
  const fileOf = belowRoot(options);
  const sourcePath = (recorded: string): string =>
    fileOf(recorded) ?? fileOf(resolve(recorded)) ?? withSlashes(recorded);
  const { value: functions, problems } =
    format === 'v8'
      ? readV8Coverage(paths, options, graph)
      : COVERAGE_READERS[format].read(sources, { graph, sourcePath });
  if (functions?.length !== 0) return { value: functions && { format, functions }, problems };
  const message = 'The coverage names no function, and line hits prove nothing about one.';
  const fix = 'Check that the tool was given the program, and that it reports functions.';
  return { problems: [error({ code: 'schema', file: paths[0], line: 1, message, fix })] };
}

/** For a run's own coverage, whose place on the disk means nothing to the user. */
export function unreadable(problems: readonly Problem[]): CannotRun {
  const { message, fix } = itemAt(problems, 0);
  return new CannotRun(`The coverage of a run cannot be read. ${message}`, fix);
}

function tooManyEntries(file: string): Problem {
  const message = `The coverage has more than ${grouped(LIMITS.coverageEntries)} entries about functions, which is the limit.`;
  return error({
    code: 'limit',
    file,
    line: 1,
    message,
    fix: 'Leave out code that the sample is not about.',
  });
}

function wrongFormat(file: string, apparent: string | undefined, wanted: string | undefined): Problem {
  const found = apparent === undefined ? 'is in no format that is known' : `looks like ${quote(apparent)}`;
  return error({
    code: 'schema',
    file,
    line: 1,
    message: `The file ${found}; ${wanted === undefined ? 'coverage' : quote(wanted)} was expected.`,
    fix: `Give one of: NODE_V8_COVERAGE's folder, JaCoCo's XML report, an LCOV tracefile, what ${quote('go tool covdata func')} prints.`,
  });
}

function matchNotice(functions: readonly CoveredFunction[], { names, generics }: NamedGraph): string {
  const absent = functions.filter(
    ({ name, isAmbiguous }) => isAmbiguous === true || (!names.has(name) && !generics.has(name)),
  );
  const matched = `Matched ${grouped(functions.length - absent.length)} of the ${plural(functions.length, 'function')} in the coverage to the graph.`;
  if (absent.length === functions.length)
    return `${matched} Check that both are of one program, and that ${quote('--root')} names its folder.`;
  const ran = absent.filter(({ hits, isAmbiguous }) => hits > 0 && !isAmbiguous);
  return matched + listed('Not in it, but ran', ran);
}

function listed(heading: string, functions: readonly CoveredFunction[]): string {
  const named = functions.slice(0, MOST_NAMED).map(({ name, display = name }) => quote(display));
  const more = functions.length > MOST_NAMED ? ` and ${grouped(functions.length - MOST_NAMED)} more` : '';
  return named.length > 0 ? ` ${heading}: ${named.join(', ')}${more}.` : '';
}

function idleNotices(functions: readonly CoveredFunction[], caveat: string | undefined): string[] {
  const idle = functions.filter(({ hits, isAmbiguous }) => hits === 0 && !isAmbiguous).length;
  if (idle === functions.length)
    return ['The coverage says that no function ran. Check that the run was recorded.'];
  return idle > 0 && caveat !== undefined
    ? [
        `${plural(idle, 'function has', 'functions have')} 0 hits. ${caveat} If a target may be one, delete its runtime fact.`,
      ]
    : [];
}
