import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { STAGING_SUFFIX } from '../../model/layout.js';
import { cleanUpLater } from '../../system/cleanup.js';
import { writeWhole } from '../../system/write-whole.js';

/**
 * Replaces files and folders of a sample together, where `.` is all of it. `fill` writes them into a folder beside the
 * sample, so that a full disk or an interrupt leaves the old sample or the new. What it does not write is removed.
 */
export function replaceInSample(sample: string, names: string[], fill: (staged: string) => void): void {
  finishReplacing(sample);
  const staging = stagingOf(sample);
  const finish = cleanUpLater(() => {
    finishReplacing(sample);
  });
  try {
    writeWhole(join(staging, '.gitignore'), '*\n');
    fill(join(staging, 'new'));
    const steps = names.map((name) => [name, existsSync(join(staging, 'new', name))]);
    writeWhole(journalOf(staging), JSON.stringify(steps));
  } finally {
    finish();
  }
}

/** Completes a replacement whose files are all written, even that of a killed run, and discards any other. */
export function finishReplacing(sample: string): void {
  const staging = stagingOf(sample);
  const journal = journalOf(staging);
  const steps = existsSync(journal) ? (JSON.parse(readFileSync(journal, 'utf8')) as [string, boolean][]) : [];
  for (const [index, [name, isKept]] of steps.entries()) {
    const [staged, final] = [join(staging, 'new', name), join(sample, name)];
    if (isKept && !existsSync(staged)) continue;
    if (existsSync(final) && !(isKept && isFile(staged) && isFile(final)))
      renameSync(final, join(staging, `old-${String(index)}`));
    if (!isKept) continue;
    mkdirSync(dirname(final), { recursive: true });
    renameSync(staged, final);
  }
  rmSync(staging, { recursive: true, force: true });
}

/**
 * It lists what is to be renamed, and exists once all new files do. Its name is a time that no checkout can set, so
 * that a folder which somebody committed is never taken for ours.
 */
function journalOf(staging: string): string {
  const marker = lstatSync(join(staging, '.gitignore'), { bigint: true, throwIfNoEntry: false });
  return join(staging, `${String(marker?.mtimeNs ?? process.hrtime.bigint())}.json`);
}

function isFile(path: string): boolean {
  return statSync(path).isFile();
}

function stagingOf(sample: string): string {
  return join(dirname(sample), `.${basename(sample)}${STAGING_SUFFIX}`);
}
