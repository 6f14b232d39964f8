import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Annotators } from '../../model/generated/annotators.js';
import { prefixOf, ROSTER } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, type Problem } from '../../model/problem.js';
import { quote, shellWord } from '../../model/text.js';
import { parseRoster, readRoster, type Roster } from '../../signing/roster.js';
import { readLimited } from '../../system/read-limited.js';
import { prettyJson, writeWhole } from '../../system/write-whole.js';
import type { Workspace } from '../../workspace/open.js';

export interface RosterChange {
  outcome: 'written' | 'unchanged' | 'refused';
  roster: Roster;
  /** Base's, whose people must sign the change. */
  ruling?: Roster;
  problems: Problem[];
}

/** Applies an edit, and raises the version above base's. It refuses an edit that brings a new problem. */
export async function changeRoster(
  { place, base }: Workspace,
  edit: (roster: Annotators) => Annotators,
): Promise<RosterChange> {
  const file = prefixOf(place.dataset) + ROSTER;
  const path = resolve(place.root, file);
  if (!existsSync(path)) throw noRoster(file);
  const before = parseRoster({ file, content: readLimited(path, LIMITS.writtenFileBytes) });
  if (!before.document) return { outcome: 'refused', roster: before, problems: before.problems };
  const ruling = base && (await rulingRoster(base, before));
  const edited = edit(before.document);
  const isEdited = prettyJson(edited) !== prettyJson(before.document);
  const version = Math.max(before.version, (ruling?.version ?? 0) + 1);
  if (!isEdited && (version === before.version || before.digest === ruling?.digest))
    return { outcome: 'unchanged', roster: before, ruling, problems: before.problems };

  const text = prettyJson({ ...edited, version });
  const roster = parseRoster({ file, content: Buffer.from(text) });
  const isNew = ({ message }: Problem): boolean => !before.problems.some((old) => old.message === message);
  if (roster.problems.some(isNew)) return { outcome: 'refused', roster, problems: roster.problems };
  writeWhole(path, text);
  return { outcome: 'written', roster, ruling, problems: roster.problems };
}

export function noRoster(file: string): CannotRun {
  return new CannotRun(
    `There is no roster at ${quote(file)}, so no signature could count.`,
    `Create it with ${quote('reach-groundtruth init')}, or name the dataset with ${quote('--dataset')}.`,
  );
}

/** An edit of an outdated roster would conflict with base's, and lose its signatures in the merge. */
async function rulingRoster(base: NonNullable<Workspace['base']>, own: Roster): Promise<Roster | undefined> {
  const [atBranch, ruling] = await Promise.all([base.dataset, base.tip].map(readRoster));
  if (ruling?.digest === atBranch?.digest || ruling?.digest === own.digest) return ruling;
  throw new CannotRun(
    `The roster has changed on ${quote(base.name)} since this branch left it.`,
    `Run ${quote(`git merge ${shellWord(base.name)}`)} first.`,
  );
}
