import { findPlace, requireGit } from '../check/place.js';
import { historyLines } from '../report/studies-terminal.js';
import { traceHistory } from '../study/history.js';
import { writeOutput } from '../system/write-output.js';
import { prettyJson } from '../system/write-whole.js';
import { settingsOf, type Flags } from './check.js';
import type { Terminal } from './terminal.js';

export async function historyCommand(terminal: Terminal, flags: Flags): Promise<number> {
  const settings = settingsOf(flags, terminal.cwd);
  const place = findPlace(terminal.cwd, settings.dataset);
  requireGit(place, 'Run this in a clone of the repository.');
  const last = flags.last === undefined ? undefined : Number(flags.last);
  const history = await traceHistory(place, settings, terminal.observer, last);
  if (settings.output !== undefined) writeOutput(settings.output, prettyJson(history));
  for (const line of historyLines(history)) terminal.say(line);
  return history.points.length > 0 ? 0 : 1;
}
