import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isCoverageFormat } from '../formats/coverage/index.js';
import { symbolIdOf } from '../formats/format.js';
import { apparentFormat } from '../formats/lookalike.js';
import { decodeText } from '../json/text.js';
import { groupBy } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { CannotRun } from '../model/problem.js';
import { bareName, compareText, quote, readableName } from '../model/text.js';
import { makeScratch } from '../system/cleanup.js';
import { readLimited } from '../system/read-limited.js';
import { runCommand } from './command.js';
import { readCoverage, unreadable } from './coverage/read.js';
import { orFailure, type OrFailure } from './failure.js';
import { sourcesOf } from './languages/index.js';
import { lists, type RunCoverage, type Sources } from './languages/sources.js';

interface Named {
  symbolId: string;
  display?: string;
}

export interface Recording {
  /** What the coverage lists, and every target, by id. */
  functions: (Named & { ran: boolean })[];
  runs: (RunCoverage & { command: string })[];
}

export interface Runs {
  language: string;
  runs: readonly string[];
  targets: readonly Named[];
}

/** Runs the commands in turn in a prepared copy. It fails rather than guess that a target did not run. */
export function recordRuns(
  folder: string,
  { language, runs, targets }: Runs,
  sources = sourcesOf(language, folder),
): Promise<OrFailure<Recording>> {
  return orFailure(async () => {
    const variables = await sources?.runVariables(targets.map(({ symbolId }) => symbolId));
    const all: Recording['runs'] = [];
    for (const command of runs) {
      const { value, failure } = await recordRun(command, folder, sources, variables);
      if (failure) return { failure };
      all.push({ ...value, command });
    }
    const listed = all.flatMap(({ functions }) => functions);
    const byId = groupBy(listed, ({ name }) => symbolIdOf(language, name));
    const functions = new Map(
      [...byId].map(([symbolId, same]) => [
        symbolId,
        { symbolId, display: same[0].display, ran: same.some(({ hits }) => hits > 0) },
      ]),
    );
    for (const target of targets.filter(({ symbolId }) => !functions.get(symbolId)?.ran)) {
      const { symbolId, display } = target;
      const name = bareName(symbolId);
      const silent = all.find((run) => !run.measures(name));
      const cause = `The coverage does not say whether ${quote(readableName(target))} ran.`;
      if (silent) return { failure: { cause, fix: silent.fixFor(name) } };
      functions.set(symbolId, { symbolId, display, ran: false });
    }
    const sorted = [...functions.values()].sort((a, b) => compareText(a.symbolId, b.symbolId));
    return { value: { functions: sorted, runs: all } };
  });
}

/** Analyzers are asked about the entry points, so what a run reaches from elsewhere is no miss of theirs. */
export function checkStart({ runs }: Recording, entryPoints: readonly Named[]): void {
  const names = entryPoints.map(({ symbolId }) => bareName(symbolId));
  const elsewhere = runs.find(
    ({ functions, imported = [], measures }) =>
      names.every(measures) &&
      !functions.some(({ name, hits }) => hits > 0 && names.includes(name) && !imported.includes(name)),
  );
  if (!elsewhere || !entryPoints[0]) return;
  throw new CannotRun(
    `The run ${quote(elsewhere.command)} does not start at the entry ${quote(readableName(entryPoints[0]))}, as analyzers do.`,
    `Change the run, or give ${quote('new')} or ${quote('update')} the ${quote('--entry')} where it starts. In Node, that is the first file of the program that it loads.`,
  );
}

async function recordRun(
  command: string,
  folder: string,
  sources: Sources | undefined,
  variables: Record<string, string> = {},
): Promise<OrFailure<RunCoverage>> {
  const scratch = makeScratch();
  try {
    const left = join(scratch.path, 'coverage');
    mkdirSync(left);
    const places = { REACH_COVERAGE: left, NODE_V8_COVERAGE: left, GOCOVERDIR: left };
    const run = await runCommand(command, folder, { ...variables, ...places });
    const log = run.log.replaceAll(left, '$REACH_COVERAGE');
    if (run.failure !== undefined) {
      const fix = run.timedOut
        ? 'Make the run end by itself: it gets no input, and a server must stop on its own.'
        : `Fix the command. If the program is meant to fail on this input, add ${quote('|| true')}.`;
      return { failure: { cause: `The run ${quote(command)} ${run.failure}.`, fix, log } };
    }
    const value = (await sources?.ownCoverage(left)) ?? readReports(left, folder);
    if (value) return { value };
    const fix = `Let it run the program's own files and end normally. Node needs no more, and Go 1.20 or later needs ${quote('go build -cover')}. For other languages, write JaCoCo's XML report or an LCOV tracefile into the folder ${quote('$REACH_COVERAGE')}.`;
    return { failure: { cause: `The run ${quote(command)} left no coverage of the program.`, fix, log } };
  } finally {
    scratch.remove();
  }
}

/** The reports that a run wrote itself. What else lies there, such as a tool's raw data, is left alone. */
function readReports(left: string, root: string): RunCoverage | undefined {
  const reports = readdirSync(left, { withFileTypes: true })
    .filter((item) => item.isFile())
    .map(({ name }) => join(left, name))
    .filter((path) => {
      const format = apparentFormat(decodeText(path, readLimited(path, LIMITS.coverageBytes)).value ?? '');
      return isCoverageFormat(format) && format !== 'v8';
    });
  if (reports.length === 0) return undefined;
  const { value, problems } = readCoverage(reports.sort(), { root });
  if (!value) throw unreadable(problems);
  return {
    functions: value.functions,
    measures: (name) => lists(value.functions, name),
    fixFor: () =>
      "Check that the program has this function, and let every run's report take in the code that holds it.",
  };
}

/**
 * runtime-facts.ndjson: the functions that ran, and the targets. A function that ran has one hit, since counts
 * differ from run to run, and a fact that changes needs new signatures.
 */
export function factsText({ functions }: Recording, targetIds: Iterable<string>): string {
  const targets = new Set(targetIds);
  return functions
    .filter(({ symbolId, ran }) => ran || targets.has(symbolId))
    .map(({ symbolId, ran, display }) => {
      const fact = { symbolId, hitCount: ran ? 1 : 0, display: shortDisplay(symbolId, display) };
      return `${JSON.stringify(fact)}\n`;
    })
    .join('');
}

/** Without what the id says already: "load (loader.js:12)", and nothing for a function with no name. */
function shortDisplay(symbolId: string, display = ''): string | undefined {
  const isNameless = display.startsWith('(anonymous)') || bareName(symbolId).startsWith(display);
  return isNameless ? undefined : display.replace(/ \([^()]*\/([^/]+:\d+)\)$/, ' ($1)');
}
