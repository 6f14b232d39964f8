import { readOsv, type Advisory, type AffectedSymbol } from '../../formats/advisory/osv.js';
import { affectedPackages, doubtsAbout } from '../../formats/advisory/versions-check.js';
import { symbolIdOf } from '../../formats/format.js';
import { decodeText } from '../../json/text.js';
import { advisoryNameFinder, asInAdvisory } from '../../model/advisory-name.js';
import { LIMITS } from '../../model/limits.js';
import type { Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';
import { genericOf, type Candidate } from './find-symbol.js';
import type { Imported } from './importing.js';

/** Reads an advisory, and keeps what it says of the package that `purl` names. */
export function readAdvisory(file: string, purl: string | undefined): Parsed<Advisory> {
  const { value: text, problems: unreadable } = decodeText(file, readLimited(file, LIMITS.advisoryBytes));
  if (text === undefined) return { problems: unreadable };
  const { value: advisory, problems } = readOsv({ file, text });
  if (!advisory) return { problems };
  const own = purl === undefined ? [] : affectedPackages(advisory, purl);
  const doubts = doubtsAbout(file, advisory, purl);
  return { value: { ...advisory, affected: own.length > 0 ? own : advisory.affected }, problems: doubts };
}

/** The functions that an advisory names, in the spelling of the graph and the coverage. */
export function affectedTargets(
  { id, affected }: Pick<Advisory, 'id' | 'affected'>,
  { candidates, language, graph }: Pick<Imported, 'candidates' | 'language' | 'graph'>,
): { targets: Candidate[]; notices: string[] } {
  // A generic Go function stands for its instances.
  const find = advisoryNameFinder(candidates.filter(({ symbolId }) => genericOf(symbolId) === undefined));
  // Leaving out what the graph lacks would leave out just the unreachable functions.
  const mayBeAbsent = !graph || graph.omitsUnreachable === true || graph.onlyReachable === true;
  const symbols = new Map(affected.flatMap((each) => each.functions).map((each) => [wholeName(each), each]));
  const targets: Candidate[] = [];
  const absent: string[] = [];
  for (const [name, symbol] of symbols) {
    const found = find(name);
    if (found.length > 0)
      targets.push(
        ...found.map((each) => (language === 'native' ? { ...each, display: each.display ?? name } : each)),
      );
    else if (language === 'go' && mayBeAbsent) targets.push({ symbolId: goIdOf(symbol) });
    // With no graph and no coverage, there is no other spelling.
    else if (candidates.length === 0 && language !== 'node')
      targets.push({ symbolId: symbolIdOf(language, name) });
    else absent.push(name);
  }
  const advice =
    language === 'go'
      ? `If its tool leaves out unreachable code, draft with ${quote('--omits-unreachable')} to label those too.`
      : `Such a function may be inlined, never compiled, or defined under another name: give that with ${quote('--target')}.${namesakes(absent, candidates)}`;
  const whole = [...new Set(affected.flatMap(({ wholeImports }) => wholeImports))].map(quote);
  const notices = [
    absent.length > 0 &&
      `The ${graph ? 'graph' : 'sample'} lacks ${absent.map(quote).join(', ')} of ${quote(id)}. ${advice}`,
    whole.length > 0 &&
      `${quote(id)} affects all of ${whole.join(', ')}. Only a ${quote('--target')} in there is labelled.`,
  ];
  return { targets, notices: notices.filter((each) => each !== false) };
}

function wholeName({ path, name }: AffectedSymbol): string {
  return path === undefined ? name : `${path}.${name}`;
}

// An advisory does not say whether a receiver is a pointer. Most are, and the check warns of a near spelling.
function goIdOf(symbol: AffectedSymbol): string {
  const [type, method] = symbol.name.split('.');
  const isMethod = symbol.path !== undefined && method !== undefined;
  return symbolIdOf('go', isMethod ? `(*${symbol.path ?? ''}.${type ?? ''}).${method}` : wholeName(symbol));
}

function namesakes(names: readonly string[], candidates: readonly Candidate[]): string {
  const lastWord = (name: string): string | undefined => name.split(/::|\./).at(-1);
  const wanted = new Set(names.map(lastWord));
  const paths = new Set(candidates.map(({ symbolId }) => asInAdvisory(symbolId)));
  const alike = [...paths].filter((path) => wanted.has(lastWord(path))).slice(0, 5);
  return alike.length > 0 ? ` It has ${alike.map(quote).join(', ')}.` : '';
}
