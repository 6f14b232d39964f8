import { CannotRun } from '../../model/problem.js';
import { plural, quote } from '../../model/text.js';
import { goSources } from './go.js';
import { nodeSources } from './node.js';
import type { FoundFunction, Sources } from './sources.js';

const LANGUAGES = new Map<string, (folder: string) => Sources>([
  ['go', goSources],
  ['node', nodeSources],
]);
const MOST_LISTED = 15;

/** The sources of a prepared program, if we can read its language. */
export function sourcesOf(language: string, folder: string): Sources | undefined {
  return LANGUAGES.get(language)?.(folder);
}

/** The one function that a name means. */
export async function findTarget(sources: Sources, name: string): Promise<FoundFunction> {
  const found = await sources.find(name);
  const [first] = found;
  if (!first) {
    throw new CannotRun(
      `The prepared program has no function ${quote(name)}.`,
      `Name it as PACKAGE:FUNCTION, such as ${quote('qs:parseObject')} or ${quote('archive/tar:Reader.Next')}, or as FILE:LINE. Check that this version of the package has it.`,
    );
  }
  if (found.length === 1) return first;
  const listed = found
    .slice(0, MOST_LISTED)
    .map(({ symbolId, display, purl = '' }) => `${symbolId}  ${display}  ${purl}`.trim());
  throw new CannotRun(
    [`${quote(name)} fits ${plural(found.length, 'function')}:`, ...listed].join('\n'),
    'Name the one that you mean as FILE:LINE, or by its id.',
  );
}
