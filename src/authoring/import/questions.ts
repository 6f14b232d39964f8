import { fileOf } from '../../dataset/function-names.js';
import { symbolIdOf } from '../../formats/format.js';
import { parsePurl } from '../../model/package-url.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, plural, quote, readableName } from '../../model/text.js';
import { affectedTargets } from './advisories.js';
import type { EntryPoint } from './entry-points.js';
import { findSymbol, findWholeName, genericOf, symbolOf, type Candidate } from './find-symbol.js';
import type { Imported } from './importing.js';
import { liesIn, ownersOf, type Stated, type Wanted } from './vulnerabilities.js';

export interface AskedVulnerability extends Stated {
  targets: Candidate[];
}

/** What a new sample asks of its annotators. */
export interface Questions {
  targets: Candidate[];
  vulnerabilities: AskedVulnerability[];
  entryPoints: EntryPoint[];
  notices: string[];
}

/**
 * Finds the targets in a graph or in coverage. A vulnerability's are those of its advisories and the named ones that
 * belong to it, or else all.
 */
export function findQuestions(subject: Wanted, imported: Imported): Questions {
  const { vulnerabilities, purl } = subject;
  const tagged = (target: Candidate): Candidate => ({ ...target, purl: purl ?? target.purl });
  const named = subject.targets.map(({ name, after }) => {
    const target = tagged(findTarget(name, imported, purl));
    return { target, ...ownersOf(target, after, vulnerabilities) };
  });
  const advised = vulnerabilities.map((stated) => ({
    stated,
    found: stated.advisories.map((advisory) => affectedTargets(advisory, imported)),
  }));
  const listedBy = ({ found }: (typeof advised)[number]): Candidate[] =>
    found.flatMap(({ targets }) => targets).map(tagged);
  const notices = advised.flatMap(({ found }) => found).flatMap((each) => each.notices);
  const targets = unique([...advised.flatMap(listedBy), ...named.map(({ target }) => target)]);
  if (targets.length === 0) throw noTarget(subject, notices);
  return {
    targets,
    vulnerabilities: advised.map((each) => {
      const given = named.filter(({ owners }) => owners.length === 0 || owners.includes(each.stated));
      const own = unique([...listedBy(each), ...given.map(({ target }) => target)]);
      return { ...each.stated, targets: own.length > 0 ? own : targets };
    }),
    entryPoints: entryPointsOf(imported),
    notices: [...notices, ...absenceNotices(targets, imported)],
  };
}

export function noTarget({ vulnerabilities }: Wanted, notices: readonly string[] = []): CannotRun {
  const cause = vulnerabilities.some(({ advisories }) => advisories.length > 0)
    ? 'No advisory gives a function to label.'
    : 'No function was named to label.';
  return new CannotRun([cause, ...notices].join('\n'), `Name one with ${quote('--target NAME')}.`);
}

/** Go runs a program's `init`, and through it that of every package, before `main`. */
export function entryPointsOf({ entryPoints, candidates, graph }: Imported): EntryPoint[] {
  if (entryPoints.length === 0) {
    const cause = graph ? 'The graph marks no entry point.' : 'No entry point was named.';
    throw new CannotRun(cause, `Name one with ${quote('--entry NAME')}.`);
  }
  const known = new Set(candidates.map(({ symbolId }) => symbolId));
  const initBeside = (main: string): string | undefined => {
    const init = main.replace(/^(sym:go:[^(]+)\.main$/, '$1.init');
    if (init === main) return undefined;
    if (!graph || known.has(init)) return init;
    // A main that makes no call is not in the graph, so its package may have been named only by its end.
    return known.has(main) ? undefined : findWholeName(bareName(init), candidates)?.symbolId;
  };
  const inits = entryPoints.flatMap(({ symbolId: main, phase }) => {
    const symbolId = initBeside(main);
    if (symbolId === undefined || entryPoints.some((entry) => entry.symbolId === symbolId)) return [];
    return { symbolId, display: bareName(symbolId), phase: phase === 'test' ? phase : 'init' };
  });
  return [...entryPoints, ...inits];
}

function findTarget(name: string, { candidates, language }: Imported, purl: string | undefined): Candidate {
  const unloaded = `For a function that the program never loads, draft with ${quote('--program DIR')}.`;
  if (/^sym:[a-z]+:./.test(name)) {
    const found = candidates.find(({ symbolId }) => symbolId === name);
    if (!found && candidates.length > 0 && fileOf(name) !== undefined)
      throw new CannotRun(`No function is known to be at ${quote(name)}.`, unloaded);
    return found ?? { symbolId: name };
  }
  if (candidates.length === 0) return { symbolId: symbolIdOf(language, name) };
  const hint =
    language === 'node'
      ? unloaded
      : `For a function that the graph leaves out, give its whole id, as in ${quote('sym:go:archive/zip.OpenReader')}.`;
  const { name: owner } = parsePurl(purl ?? '');
  if (owner === undefined) return findSymbol(name, candidates, hint);
  const own = candidates.filter(({ symbolId }) => liesIn({ symbolId }, owner) !== false);
  return findSymbol(name, own, `Only the functions of ${quote(owner)} count, unless you give an id. ${hint}`);
}

/** No target that the graph lacks can be labelled unreachable, unless the graph says that it leaves those out. */
function absenceNotices(targets: readonly Candidate[], { graph }: Imported): string[] {
  if (!graph || graph.omitsUnreachable || graph.onlyReachable) return [];
  const known = new Set(graph.nodes.map(symbolOf).flatMap((id) => [id, genericOf(id)]));
  const absent = targets.filter(({ symbolId }) => !known.has(symbolId));
  if (absent.length === 0) return [];
  return [
    `The graph lacks ${plural(absent.length, 'target')}: ${absent.map((each) => quote(readableName(each))).join(', ')}. ` +
      `If its tool leaves out unreachable code, run ${quote('update SAMPLE --omits-unreachable')}: until then, no such target can be labelled unreachable.`,
  ];
}

export function unique<T extends Candidate>(candidates: T[]): T[] {
  return [...new Map(candidates.map((candidate) => [candidate.symbolId, candidate])).values()];
}
