import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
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
  const atBase = base ? await Promise.all([base.dataset, base.tip].map(readRoster)) : [];
  return whileLocked(path, () => {
    const before = parseRoster({ file, content: readLimited(path, LIMITS.writtenFileBytes) });
    const [atBranch, ruling] = atBase;
    // An edit of an outdated roster would conflict with base's, and lose its signatures in the merge.
    if (base && before.document && ruling?.digest !== atBranch?.digest && ruling?.digest !== before.digest)
      throw new CannotRun(
        `The roster has changed on ${quote(base.name)} since this branch left it.`,
        `Run ${quote(`git merge ${shellWord(base.name)}`)} first.`,
      );
    const change = edited(before, ruling, edit);
    if (change.outcome === 'written') writeWhole(path, change.roster.source.text);
    return change;
  });
}

/** Two edits at once would both start from the old file. The lock is an empty folder, which git does not see. */
function whileLocked<T>(path: string, work: () => T): T {
  const lock = `${path}.lock`;
  if (mkdirSync(lock, { recursive: true }) === undefined)
    throw new CannotRun(
      'Another command is changing the roster.',
      `Run this again. If no other command is running, delete ${quote(lock)}.`,
    );
  try {
    return work();
  } finally {
    rmdirSync(lock);
  }
}

function edited(
  before: Roster,
  ruling: Roster | undefined,
  edit: (roster: Annotators) => Annotators,
): RosterChange {
  if (!before.document) return { outcome: 'refused', roster: before, problems: before.problems };
  const after = edit(before.document);
  const isEdited = prettyJson(after) !== prettyJson(before.document);
  const version = Math.max(before.version, (ruling?.version ?? 0) + 1);
  if (!isEdited && (version === before.version || before.digest === ruling?.digest))
    return { outcome: 'unchanged', roster: before, ruling, problems: before.problems };

  const text = prettyJson({ ...after, version });
  const roster = parseRoster({ file: before.source.file, content: Buffer.from(text) });
  const isNew = ({ message }: Problem): boolean => !before.problems.some((old) => old.message === message);
  if (roster.problems.some(isNew)) return { outcome: 'refused', roster, problems: roster.problems };
  return { outcome: 'written', roster, ruling, problems: roster.problems };
}

export function noRoster(file: string): CannotRun {
  return new CannotRun(
    `There is no roster at ${quote(file)}, so no signature could count.`,
    `Create it with ${quote('reach-groundtruth init')}, or name the dataset with ${quote('--dataset')}.`,
  );
}
