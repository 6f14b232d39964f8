import type { AnalyzerEntry as WrittenEntry } from '../model/generated/analyzers.js';
import { goCallgraph } from './ready-made/go-callgraph.js';
import { jelly } from './ready-made/jelly.js';
import { jsCallgraph } from './ready-made/js-callgraph.js';
import { osvScanner } from './ready-made/osv-scanner.js';
import type { ReadyMade } from './ready-made/ready-made.js';

/** An entry of analyzers.json, with what its `use` stands for filled in. */
export type AnalyzerEntry = WrittenEntry & { name: string; command: string };

const READY_MADE: Record<NonNullable<WrittenEntry['use']>, ReadyMade> = {
  jelly: jelly(),
  'jelly-approx': jelly('--approx'),
  'js-callgraph': jsCallgraph,
  'go-cha': goCallgraph('cha'),
  'go-rta': goCallgraph('rta'),
  'go-vta': goCallgraph('vta'),
  'osv-scanner': osvScanner,
};

export function readyMadeOf({ use }: WrittenEntry): ReadyMade | undefined {
  return use && READY_MADE[use];
}

export function expand(written: WrittenEntry): AnalyzerEntry {
  // The schema asks for both where there is no `use`.
  if (written.use === undefined) return written as AnalyzerEntry;
  const runsOwnCode = (written.command ?? written.setup) !== undefined;
  return {
    name: written.use,
    ...(!runsOwnCode && { paths: [] }),
    ...READY_MADE[written.use].entry,
    ...written,
  };
}

/** Without its ready-made commands, whose words name no file of the repository. */
export function withOwnCommands(entry: AnalyzerEntry): AnalyzerEntry {
  const given = readyMadeOf(entry)?.entry;
  const own = (key: 'command' | 'setup' | 'version'): string =>
    entry[key] === given?.[key] ? '' : (entry[key] ?? '');
  return { ...entry, command: own('command'), setup: own('setup'), version: own('version') };
}
