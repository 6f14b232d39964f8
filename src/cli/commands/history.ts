import { historyLines } from '../../report/studies-terminal.js';
import { traceHistory } from '../../study/history.js';
import { prettyJson } from '../../system/write-whole.js';
import { open } from '../../workspace/open.js';
import { writeOutput } from '../../workspace/outputs.js';
import { findPlace, requireGit } from '../../workspace/place.js';
import { readSealed } from '../../workspace/read.js';
import { commitCount, type AddCommand } from '../definition.js';
import { settingsOf, type Flags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'history',
    description:
      'Score past commits, each with its own analyzer. This runs their code: use it on trusted history.',
    options: ['dataset', 'cache-dir', 'jobs'],
    examples: ['history', 'history --last 100 --cache-dir /tmp/answers --output history.json'],
    run: historyCommand,
  })
    .option('--last <count>', 'How many commits to score. Default: 30.', commitCount)
    .option('--output <file>', 'Write every point as JSON.');
}

async function historyCommand(terminal: Terminal, flags: Flags): Promise<number> {
  const settings = settingsOf(flags, terminal.cwd);
  const place = findPlace(terminal.cwd, settings.dataset);
  requireGit(place, 'Run this in a clone of the repository.');
  const last = flags.last === undefined ? undefined : Number(flags.last);
  const workspace = await open(place, { settings });
  const samples = await readSealed(workspace);
  const history = await traceHistory(workspace, samples, { settings, observer: terminal.observer, last });
  if (settings.output !== undefined) writeOutput(settings.output, prettyJson(history));
  for (const line of historyLines(history)) terminal.say(line);
  return history.points.length > 0 ? 0 : 1;
}
