import { textFieldOf } from '../json/read.js';
import { measureShape } from '../json/shape.js';
import { decodeText } from '../json/text.js';
import { MANIFEST } from '../model/layout.js';
import { LIMITS } from '../model/limits.js';
import { readEach, type Content, type Entry } from '../snapshot/snapshot.js';
import type { Dataset } from './discover.js';
import type { Folder } from './folder.js';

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
  private readonly byObject = new Map<string | Entry, Identity>();

  async read({ snapshot, folders }: Dataset): Promise<this> {
    const wanted = folders
      .filter((folder) => folder.manifest && !this.get(folder))
      .map(({ manifest }) => ({ entry: manifest as Entry, limit: LIMITS.writtenFileBytes }));
    await readEach(snapshot, wanted, (content, entry) => this.byObject.set(entry.id ?? entry, skim(content)));
    return this;
  }

  get({ manifest }: Folder): Identity | undefined {
    return manifest && this.byObject.get(manifest.id ?? manifest);
  }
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
