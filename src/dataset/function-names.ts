import { groupBy } from '../model/collections.js';
import { bareName } from '../model/text.js';

export interface Named {
  symbolId: string;
  display?: string;
}

/** What a file's top level, which has no name, goes by. */
const TOP_LEVEL = '(top level)';
export const ANONYMOUS = '(anonymous)';

/** The file of an id that is a source position, as Jelly's are. Any edit of that file may give it to another function. */
export function fileOf(symbolId: string): string | undefined {
  return /^(.+)(?::(?:-?\d+|\?)){4}$/.exec(bareName(symbolId))?.[1];
}

/** "template" for "template (lodash/template.js:140)", and any other display as it is. A repeated id is no name. */
export function functionName({ symbolId, display }: Named): string | undefined {
  if (display === undefined || display === symbolId || display === bareName(symbolId)) return undefined;
  return display === fileOf(symbolId) ? TOP_LEVEL : (/^(.+?) \(.+:\d+\)$/.exec(display)?.[1] ?? display);
}

export function byFunctionName<T extends Named>(functions: Iterable<T>): Map<string | undefined, T[]> {
  const groups = groupBy(functions, functionName);
  groups.delete(undefined);
  return groups;
}
