import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';

export interface Entry {
  /** From the repository root, with `/`. */
  path: string;
  kind: 'file' | 'executable' | 'link' | 'submodule';
  /** Git's object id. A file without one is read from the disk. */
  id?: string;
}

export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' } as const;

function kindOf(mode: string): Entry['kind'] {
  if (mode === MODES.file) return 'file';
  if (mode === MODES.link) return 'link';
  if (mode === MODES.submodule) return 'submodule';
  return mode === MODES.executable ? 'executable' : 'file';
}

function unreadable(text: string): CannotRun {
  return new CannotRun(
    `Git gave an answer that cannot be read: ${quote(text)}.`,
    'Check the repository with git fsck.',
  );
}

export function splitRecords(output: string): string[] {
  if (output !== '' && !output.endsWith('\0')) throw unreadable(output.slice(-200));
  return output.split('\0').slice(0, -1);
}

const ENTRY = /\d{6} [^\t\0]{42,}\t[^\0]+\0/y;

/** The output of `ls-tree -r -z` (mode, type, id) or of `ls-files --stage -z` (mode, id, stage). */
export function parseEntries(output: string): Entry[] {
  const entries: Entry[] = [];
  // No capture groups: a large dataset has tens of thousands of entries, and each match would be garbage.
  for (let at = 0; at < output.length; at = ENTRY.lastIndex) {
    ENTRY.lastIndex = at;
    if (!ENTRY.test(output)) throw unreadable(output.slice(at, at + 200));
    const tab = output.indexOf('\t', at);
    const id =
      output[tab - 2] === ' '
        ? output.slice(at + 7, tab - 2)
        : output.slice(output.indexOf(' ', at + 7) + 1, tab);
    entries.push({
      path: output.slice(tab + 1, ENTRY.lastIndex - 1),
      kind: kindOf(output.slice(at, at + 6)),
      id,
    });
  }
  return entries;
}

/** The size in a header of `cat-file --batch`. */
export function parseObjectSize(header: string): number {
  const size = /^[\da-f]{40,64} blob (\d{1,15})$/.exec(header)?.[1];
  if (size === undefined) throw unreadable(header);
  return Number(size);
}

/** From the raw commit, since a shallow clone hides the parents from every other command. */
export function parseParents(commit: string): string[] {
  const header = commit.split('\n\n', 1)[0] ?? '';
  return header.split('\n').flatMap((line) => /^parent ([\da-f]{40,64})$/.exec(line)?.[1] ?? []);
}

/** From the output of `diff -U0`: where a line of the old file stands in the new one. */
export function parseLineMap(diff: string): (line: number) => number {
  const hunks = [...diff.matchAll(/^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/gm)].map(
    (hunk) => {
      const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = [1, 2, 3, 4].map((n) =>
        Number(hunk[n] ?? 1),
      );
      // An empty range names the line before it.
      return { from: oldStart + (oldCount ? 0 : 1), oldCount, to: newStart + (newCount ? 0 : 1), newCount };
    },
  );
  return (line) => {
    const hunk = hunks.findLast(({ from }) => from <= line);
    if (!hunk) return line;
    const past = line - hunk.from - hunk.oldCount;
    return Math.max(
      1,
      hunk.to + (past >= 0 ? hunk.newCount + past : Math.min(line - hunk.from, hunk.newCount - 1)),
    );
  };
}
