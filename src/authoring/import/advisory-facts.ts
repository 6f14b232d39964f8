import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { doubtsAbout, type AdvisoryFile } from '../../formats/advisory/versions-check.js';
import { ADVISORIES } from '../../model/layout.js';
import { CannotRun, isError, type Parsed, type Problem } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import type { Sources } from '../../program/languages/sources.js';
import { prettyJson } from '../../system/write-whole.js';
import { readAdvisory } from './advisories.js';

/** Only what cannot be read is a problem here. `checkVersions` says the rest, once the versions are known. */
export function readAdvisories(files: readonly string[], purl?: string): Parsed<AdvisoryFile[]> {
  const read = files.map((file) => ({ file, ...readAdvisory(file, purl) }));
  const problems = read.flatMap((each) => (each.value ? [] : each.problems));
  const advisories = read.flatMap(({ file, value }) => (value ? { ...value, file } : []));
  return { value: problems.length > 0 ? undefined : advisories, problems };
}

export function storedAdvisories(sample: string): Parsed<AdvisoryFile[]> {
  const folder = join(sample, ADVISORIES);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return readAdvisories(names.sort().map((name) => join(folder, name)));
}

/** What a sample stores of advisories, by file name. */
export function advisoryFiles(advisories: readonly AdvisoryFile[]): [string, string][] {
  return advisories.map(({ id, facts }) => [
    `${ADVISORIES}${encodeURIComponent(id)}.json`,
    prettyJson(facts),
  ]);
}

/** The errors of advisories that affect no installed version. It comes first, since a fix may remove the function. */
export async function checkInstalled(
  advisories: readonly AdvisoryFile[],
  sources: Sources,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const advisory of advisories) {
    const names = [...new Set(advisory.affected.map(({ name }) => name))];
    const installed = (await Promise.all(names.map((name) => sources.installed(name)))).flat();
    if (names.length > 0 && installed.length === 0)
      throw new CannotRun(
        `${quote(advisory.id)} is about ${names.map(quote).join(', ')}, which the prepared program does not have.`,
        `Check the advisory, the lock file and ${quote('--prepare')}.`,
      );
    const refusals = installed.map(({ purl }) => doubtsAbout(advisory.file, advisory, purl).filter(isError));
    if (refusals.every((errors) => errors.length > 0)) problems.push(...refusals.flat());
  }
  return problems;
}
