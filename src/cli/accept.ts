import { resolve } from 'node:path';
import { acceptFailures } from '../check/accept.js';
import { check } from '../check/pipeline.js';
import { findPlace } from '../check/place.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import { isError } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import { isMismatch } from '../report/next-steps.js';
import { prettyJson, writeWhole } from '../system/write-whole.js';
import { settingsOf, type Flags } from './check.js';
import { observer, printProblems, say } from './console.js';
import { openWorkTree } from './sources.js';

export async function acceptCommand(flags: Flags): Promise<number> {
  const settings = settingsOf(flags);
  const place = findPlace(process.cwd(), settings.dataset);
  const checked = await check(openWorkTree(place, settings), settings, observer, {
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
