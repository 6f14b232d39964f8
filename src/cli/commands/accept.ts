import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { acceptFailures } from '../../check/accept.js';
import { check } from '../../check/pipeline.js';
import { describeClaim, describeSubject } from '../../model/describe.js';
import type { KnownFailures } from '../../model/generated/known-failures.js';
import { KNOWN_FAILURES, prefixOf } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, isError, type Problem, type ProblemCode } from '../../model/problem.js';
import { grouped, plural, quote, shellWord } from '../../model/text.js';
import { isMismatch } from '../../report/next-steps.js';
import { readLimited } from '../../system/read-limited.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { mergeConflict } from '../../workspace/known-failures.js';
import { findPlace } from '../../workspace/place.js';
import { matching, optionsWithout, type AddCommand } from '../definition.js';
import { openWith, settingsOf, type Flags } from '../flags.js';
import type { Terminal } from '../terminal.js';

/** Accepting clears these, or people have yet to do their part. Any other error leaves the answers in doubt. */
const NO_OBSTACLE: ProblemCode[] = [
  'known-failure-stale',
  'threshold',
  'draft',
  'opinions-missing',
  'annotators-disagree',
  'signatures-missing',
  'security-review-missing',
  'version-not-raised',
  'roster',
];

export function define(add: AddCommand): void {
  add({
    usage: 'accept',
    description:
      'Record the wrong answers that fail the check as known failures, and drop those that no longer happen.',
    options: optionsWithout('shard', 'output', 'junit'),
    examples: ["accept --base main --reason 'Calls through reflection are not modelled yet'", 'accept'],
    run: acceptCommand,
  })
    .option('--analyzer <name>', 'Record every wrong answer of this entry, for it alone.')
    .option(
      '--reason <text>',
      'Why they are accepted. Dropping entries needs none.',
      matching(/\S/, 'a reason in words'),
    );
}

async function acceptCommand(terminal: Terminal, flags: Flags): Promise<number> {
  const settings = settingsOf(flags, terminal.cwd);
  const place = findPlace(terminal.cwd, settings.dataset);
  const file = prefixOf(place.dataset) + KNOWN_FAILURES;
  const path = resolve(place.root, file);
  const merged = existsSync(path)
    ? mergeConflict(file, readLimited(path, LIMITS.writtenFileBytes, file))
    : undefined;
  if (merged) {
    terminal.printProblems(merged.problems);
    if (!merged.value) return 1;
    writeKnownFailures(path, merged.value);
    terminal.say(
      `Merged both sides of ${file}. Finish the merge with: git add ${shellWord(relative('.', path))}`,
    );
  }
  const base = settings.analyzer === undefined ? settings.base : 'none';
  const checked = await check(await openWith({ ...settings, base }), settings, terminal.observer);
  const { problems, run, samples } = checked.report;
  const blocking = problems.filter(
    (each) => isError(each) && !isMismatch(each) && !NO_OBSTACLE.includes(each.code),
  );
  if (blocking.length > 0) {
    terminal.printProblems(blocking);
    terminal.say('Nothing was accepted: only wrong answers can be. Fix these first.');
    return 1;
  }
  const { document, added, dropped } = acceptFailures(checked, flags.reason ?? '', new Date());
  if (added.length > 0 && flags.reason === undefined) {
    terminal.printProblems(problems.filter((each) => isError(each) && isMismatch(each)));
    throw new CannotRun(
      `There ${added.length === 1 ? 'is' : 'are'} ${plural(added.length, 'wrong answer')} to accept, and no reason.`,
      `Say why with ${quote('--reason TEXT')}.`,
    );
  }
  if (added.length + dropped === 0) terminal.say('There is no wrong answer to accept.');
  else {
    writeKnownFailures(path, document);
    for (const { sampleId, expectation, actual } of added) {
      terminal.say(
        `Accepted ${describeClaim(actual)} for ${describeSubject(expectation)} in ${quote(sampleId)}.`,
      );
    }
    terminal.say(
      `Wrote ${file}: ${plural(added.length, 'entry', 'entries')} added, ${String(dropped)} no longer needed. Commit it.`,
    );
  }
  if (checked.cacheUse) terminal.say(`${checked.cacheUse}.`);
  const waiting = samples.filter(({ withheld }) => withheld).length;
  if (waiting > 0)
    terminal.say(`Left out: ${plural(waiting, 'sample that waits', 'samples that wait')} for opinions.`);
  for (const problem of problems.filter(({ code }) => code === 'threshold'))
    terminal.say(outlook(problem, run === 'audit'));
  return 0;
}

function outlook(threshold: Problem, isAudit: boolean): string {
  const pull =
    !isAudit && isError(threshold) ? `The check of this change still fails on that. ${threshold.fix} ` : '';
  return `${threshold.message} ${pull}An audit counts known failures as right answers, so they do not fail it. They do fail bench.`;
}

function writeKnownFailures(path: string, document: KnownFailures): void {
  const text = prettyJson(document);
  if (Buffer.byteLength(text) > LIMITS.writtenFileBytes) {
    throw new CannotRun(
      `${plural(document.knownFailures.length, 'known failure')} would pass the limit of ${grouped(LIMITS.writtenFileBytes)} bytes, so nothing was accepted.`,
      'Fix the analyzer or the labels first, or give a shorter reason.',
    );
  }
  writeWhole(path, text);
}
