import type { Advisory } from '../../formats/advisory/osv.js';
import { symbolIdOf } from '../../formats/format.js';
import { groupBy } from '../../model/collections.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, quote } from '../../model/text.js';
import type { EntryPoint } from './entry-points.js';
import { asInGoAdvisory, findSymbol, findWholeName, genericOf, type Candidate } from './find-symbol.js';
import type { Imported } from './importing.js';

export interface Vulnerability {
  vulnId: string;
  aliases: string[];
  summary?: string;
  targets: Candidate[];
}

/** What a new sample asks of its annotators. */
export interface Questions {
  targets: Candidate[];
  vulnerabilities: Vulnerability[];
  entryPoints: EntryPoint[];
  notices: string[];
}

interface Named {
  targets: readonly string[];
  vulnIds: readonly string[];
  advisories: readonly Advisory[];
}

/** A vulnerability's targets are those of its advisory and those that were named, or else all. */
export function findQuestions({ targets: names, vulnIds, advisories }: Named, imported: Imported): Questions {
  const named = names.map((name) => findTarget(name, imported));
  const advised = advisories.map((advisory) => ({ advisory, ...affectedTargets(advisory, imported) }));
  const notices = advised.flatMap((each) => each.notices);
  const targets = unique([...advised.flatMap((each) => each.targets), ...named]);
  if (targets.length === 0) {
    const cause =
      advisories.length > 0 ? 'No advisory gives a function to label.' : 'No function was named to label.';
    throw new CannotRun([cause, ...notices].join('\n'), `Name one with ${quote('--target NAME')}.`);
  }

  const vulnerabilities: Vulnerability[] = [];
  const stated = [
    ...advised,
    ...vulnIds.map((id) => ({ advisory: { id, aliases: [], summary: undefined }, targets: [] })),
  ];
  for (const { advisory, targets: own } of stated) {
    const ids = [advisory.id, ...advisory.aliases];
    // Two databases may describe one vulnerability, which must not count twice.
    const at = vulnerabilities.findIndex(({ vulnId, aliases }) =>
      [vulnId, ...aliases].some((id) => isAmong(id, ids)),
    );
    const earlier = vulnerabilities[at];
    const all = [...new Set([...(earlier ? [earlier.vulnId, ...earlier.aliases] : []), ...ids])];
    const vulnId = all.find((id) => isAmong(id, vulnIds)) ?? earlier?.vulnId ?? advisory.id;
    vulnerabilities[earlier ? at : vulnerabilities.length] = {
      vulnId,
      aliases: all.filter((id) => !isAmong(id, [vulnId])),
      summary: earlier?.summary ?? advisory.summary,
      targets: unique([...(earlier?.targets ?? []), ...own, ...named]),
    };
  }
  return {
    targets,
    vulnerabilities: vulnerabilities.map((each) => (each.targets.length > 0 ? each : { ...each, targets })),
    entryPoints: entryPointsOf(imported),
    notices,
  };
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

function findTarget(name: string, { candidates, language }: Imported): Candidate {
  if (/^sym:[a-z]+:./.test(name))
    return candidates.find(({ symbolId }) => symbolId === name) ?? { symbolId: name };
  if (candidates.length === 0) return { symbolId: symbolIdOf(language, name) };
  const hint = `For a function that the graph leaves out, give its whole id, as in ${quote('sym:go:archive/zip.OpenReader')}.`;
  return findSymbol(name, candidates, hint);
}

function affectedTargets(
  { id, affected }: Advisory,
  { candidates, language, graph }: Imported,
): { targets: Candidate[]; notices: string[] } {
  // A generic function stands for its instances.
  const goFunctions = candidates.filter(
    ({ symbolId }) => language === 'go' && genericOf(symbolId) === undefined,
  );
  const byGoName = groupBy(goFunctions, ({ symbolId }) => asInGoAdvisory(bareName(symbolId)));
  // Leaving out what the graph lacks would leave out just the unreachable functions.
  const mayBeAbsent = !graph || graph.omitsUnreachable === true || graph.onlyReachable === true;
  const find = (symbol: string): Candidate[] => {
    const found = language === 'go' ? byGoName.get(symbol) : findWholeName(symbol, candidates);
    if (found) return [found].flat();
    return mayBeAbsent
      ? [{ symbolId: symbolIdOf(language, language === 'go' ? asInGoGraph(symbol) : symbol) }]
      : [];
  };
  const symbols = [...new Set(affected.flatMap((each) => each.symbols))].map((symbol) => ({
    symbol,
    found: find(symbol),
  }));
  const absent = symbols.filter(({ found }) => found.length === 0).map(({ symbol }) => quote(symbol));
  const whole = [...new Set(affected.flatMap(({ wholeImports }) => wholeImports))].map(quote);
  const notices = [
    absent.length > 0 &&
      `The graph lacks ${absent.join(', ')} of ${quote(id)}. If its tool leaves out unreachable code, draft with ${quote('--omits-unreachable')} to label those too.`,
    whole.length > 0 &&
      `${quote(id)} affects all of ${whole.join(', ')}. Only a ${quote('--target')} in there is labelled.`,
  ];
  return {
    targets: symbols.flatMap(({ found }) => found),
    notices: notices.filter((each) => each !== false),
  };
}

// An advisory does not say whether a receiver is a pointer. Most are, and the check warns of a near spelling.
function asInGoGraph(symbol: string): string {
  return symbol.replace(/^((?:.*\/)?[^./]+(?:\.v\d+)?\.(?!v\d+\.)[^./]+)\.([^./]+)$/, '(*$1).$2');
}

function isAmong(id: string, ids: readonly string[]): boolean {
  return ids.some((other) => other.toLowerCase() === id.toLowerCase());
}

function unique(candidates: Candidate[]): Candidate[] {
  return [...new Map(candidates.map((candidate) => [candidate.symbolId, candidate])).values()];
}
