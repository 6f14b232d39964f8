import { resolve } from 'node:path';
import { acceptFailures } from '../check/accept.js';
import { abortedReport } from '../check/build-report.js';
import { check, fillCache } from '../check/pipeline.js';
import { diskCopy, findPlace, requireGit, workingCopy, type Place } from '../check/place.js';
import { readSettings, type Settings } from '../check/settings.js';
import { workTreeSources, type Sources } from '../check/sides.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import type { Report } from '../model/generated/report.js';
import { asCannotRun, isError } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { reportFiles } from '../report/files.js';
import { isMismatch } from '../report/next-steps.js';
import { renderTerminal } from '../report/terminal.js';
import { prettyJson, writeWhole } from '../system/write-whole.js';
import { observer, paintFor, printProblems, say } from './console.js';

export type Flags = Partial<Record<string, string>> & { samples?: string[] };

export function settingsOf(flags: Flags): Settings {
  const camelCase = (name: string): string =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = readSettings((name) => flags[camelCase(name)], process.cwd());
  return { ...settings, samples: flags.samples?.map((path) => resolve(path)) };
}

function openWorkTree(place: Place, base: string | undefined): Sources {
  if (base === 'none') return { place, head: () => workingCopy(place) };
  requireGit(place, `Use ${quote('--base none')} for an audit.`);
  return workTreeSources(place, base);
}

export function checkCommand(flags: Flags): Promise<number> {
  return runAndReport(settingsOf(flags), openWorkTree, true);
}

export function benchCommand(flags: Flags): Promise<number> {
  const openDisk = (place: Place): Sources => ({
    place,
    head: () => Promise.resolve(diskCopy(place)),
  });
  return runAndReport(settingsOf(flags), openDisk, false);
}

async function runAndReport(settings: Settings, open: typeof openWorkTree, signed: boolean): Promise<number> {
  const place = findPlace(process.cwd(), settings.dataset);
  if (settings.shard) {
    printProblems(await fillCache(open(place, settings.base), settings, observer));
    say('This shard is in the cache. A last run without --shard gives the verdict.');
    return 0;
  }
  const save = (report: Report): void => {
    for (const [path, content] of reportFiles(report, settings)) writeWhole(path, content, { flush: false });
  };
  let report: Report;
  try {
    ({ report } = await check(open(place, settings.base), settings, observer, { signed }));
  } catch (thrown) {
    // The report of an earlier run must not stay behind and be read as this one's.
    save(abortedReport(place.dataset, asCannotRun(thrown)));
    throw thrown;
  }
  save(report);
  process.stdout.write(renderTerminal(report, { base: settings.base }, paintFor(process.stdout)));
  return report.passed ? 0 : 1;
}

export async function acceptCommand(flags: Flags): Promise<number> {
  const settings = settingsOf(flags);
  const place = findPlace(process.cwd(), settings.dataset);
  const checked = await check(openWorkTree(place, settings.base), settings, observer, {
    signed: false,
  });
  const remaining = checked.report.problems.filter((problem) => isError(problem) && !isMismatch(problem));
  const blocking = remaining.filter(({ code }) => code !== 'threshold');
  if (blocking.length > 0) {
    printProblems(blocking);
    say('Nothing was accepted: only wrong answers can be. Mend these first.');
    return 1;
  }
  const { document, added, dropped } = acceptFailures(checked, flags.reason ?? '', new Date());
  if (added.length + dropped === 0) say('There is no wrong answer to accept.');
  else {
    const { file } = checked.known.source;
    writeWhole(resolve(place.root, file), prettyJson(document));
    for (const { sampleId, expectation, actual } of added) {
      say(`Accepted ${describeClaim(actual)} for ${describeSubject(expectation)} in ${quote(sampleId)}.`);
    }
    say(
      `Wrote ${file}: ${plural(added.length, 'entry', 'entries')} added, ${String(dropped)} no longer needed. Commit it.`,
    );
  }
  for (const { message } of remaining)
    say(`Known failures still count in the metrics, so this still fails: ${message}`);
  return 0;
}
