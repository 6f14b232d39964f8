import { SIGNATURES } from '../model/layout.js';
import { lfsPointerOid } from '../snapshot/lfs.js';
import type { Content, Entry, StoredFile } from '../snapshot/snapshot.js';
import { sha256 } from '../system/sha256.js';
import { dataDigest } from './digest.js';
import { isDataFile, nameIn, type ReadingPlan, type SampleFile } from './reading-plan.js';

/** Keeps a sample's data files and signatures, and of everything else only the digest. */
export class SampleFiles {
  readonly data = new Map<string, Content>();
  readonly digests = new Map<string, string>();
  readonly unreadable = new Set<string>();
  readonly pointers: string[] = [];
  readonly signatures: StoredFile[] = [];

  constructor(
    readonly plan: ReadingPlan,
    private readonly sealed: boolean,
  ) {
    for (const entry of plan.unread) this.addUnreadable(entry);
  }

  add({ entry, name }: SampleFile, content: Content): void {
    if (name.startsWith(SIGNATURES)) this.signatures.push({ file: entry.path, content: detached(content) });
    else if (!Buffer.isBuffer(content)) {
      this.plan.problems.push(content);
      this.addUnreadable(entry);
    } else if (isDataFile(name)) {
      this.data.set(name, content);
      if (this.sealed) this.digests.set(name, dataDigest(content));
    } else {
      const oid = lfsPointerOid(content);
      if (oid) this.pointers.push(name);
      this.digests.set(name, oid ?? sha256(content));
    }
  }

  // What cannot be read still counts as content, so that changing or removing it is noticed.
  private addUnreadable(entry: Entry): void {
    const name = nameIn(this.plan.folder, entry);
    if (name.startsWith(SIGNATURES)) return;
    this.unreadable.add(name);
    this.digests.set(name, sha256(`${this.digests.get(name) ?? ''} unread ${entry.kind} ${entry.id ?? ''}`));
  }
}

// A signature outlives the graphs that share its read buffer.
function detached(content: Content): Content {
  return Buffer.isBuffer(content) ? Buffer.from(content) : content;
}
