import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { acceptFailures } from '../../check/accept.js';
import { check } from '../../check/pipeline.js';
import { isClearedByAccepting } from '../../check/verdict/thresholds.js';
import { describeClaim, describeSubject } from '../../model/describe.js';
import type { KnownFailures } from '../../model/generated/known-failures.js';
import { KNOWN_FAILURES, prefixOf } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, isError } from '../../model/problem.js';
import { grouped, plural, quote, shellWord } from '../../model/text.js';
import { isMismatch } from '../../report/next-steps.js';
import { readLimited } from '../../system/read-limited.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import { mergeConflict } from '../../workspace/known-failures.js';
import { findPlace } from '../../workspace/place.js';
import { matching, optionsWithout, type AddCommand } from '../definition.js';
import { openWith, settingsOf, type Flags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'accept',
    description: 'Record the wrong answers that fail the check as known failures.',
    options: optionsWithout('shard', 'output', 'junit'),
    examples: ["accept --base main --reason 'Calls through reflection are not modelled yet'"],
    run: acceptCommand,
  })
    .option('--analyzer <name>', 'Record every wrong answer of this entry, for it alone.')
    .requiredOption('--reason <text>', 'Why they are accepted.', matching(/\S/, 'a reason in words'));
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
  const checked = await check(await openWith({ ...settings, base }), settings, terminal.observer, {
    signed: false,
  });
  const remaining = checked.report.problems.filter(
    (problem) => isError(problem) && !isMismatch(problem) && !isClearedByAccepting(problem),
  );
  const blocking = remaining.filter(({ code }) => code !== 'threshold');
  if (blocking.length > 0) {
    terminal.printProblems(blocking);
    terminal.say('Nothing was accepted: only wrong answers can be. Fix these first.');
    return 1;
  }
  const { document, added, dropped } = acceptFailures(checked, flags.reason ?? '', new Date());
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
  for (const { message } of remaining)
    terminal.say(`Known failures still count in the metrics, so this still fails: ${message}`);
  return 0;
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
