import { textFieldOf } from '../json/read.js';
import { measureShape } from '../json/shape.js';
import { decodeText } from '../json/text.js';
import { MANIFEST } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { isRegular, readEach, type Content, type Entry } from '../snapshot/snapshot.js';
import type { Dataset, Folder } from './discover.js';

/** What a manifest says of its sample, as far as it can be read, valid or not. */
export interface Identity {
  sampleId?: string;
  version?: string;
  language?: string;
}

export function identityOf(manifest: unknown): Identity {
  return {
    sampleId: textFieldOf(manifest, 'sampleId'),
    version: textFieldOf(manifest, 'version'),
    language: textFieldOf(manifest, 'language'),
  };
}

/** Reads manifests alone, and each git object once, which is all that pairing base with head takes. */
export class Identities {
  private readonly byFolder = new Map<Folder, Identity | undefined>();
  private readonly byObject = new Map<string | Entry, Identity>();

  async read({ snapshot, folders }: Dataset): Promise<this> {
    const manifests = folders.map(manifestOf);
    const wanted = manifests
      .filter((entry): entry is Entry => entry !== undefined && !this.byObject.has(entry.id ?? entry))
      .map((entry) => ({ entry, limit: LIMITS.writtenFileBytes }));
    await readEach(snapshot, wanted, (content, entry) => this.byObject.set(entry.id ?? entry, skim(content)));
    folders.forEach((folder, index) => {
      const entry = manifests[index];
      this.byFolder.set(folder, entry && this.byObject.get(entry.id ?? entry));
    });
    return this;
  }

  get(folder: Folder): Identity | undefined {
    return this.byFolder.get(folder);
  }
}

function manifestOf({ path, entries }: Folder): Entry | undefined {
  const length = path.length + 1 + MANIFEST.length;
  return entries.find(
    (entry) => entry.path.length === length && entry.path.endsWith(MANIFEST) && isRegular(entry),
  );
}

function skim(content: Content): Identity {
  const { value: text = '' } = decodeText(MANIFEST, content);
  if (text.length > LIMITS.toolNesting && measureShape(text).depth > LIMITS.writtenNesting) return {};
  try {
    return identityOf(JSON.parse(text));
  } catch {
    return {};
  }
}
