import { markedFolder, MARKER_PATTERN } from '../model/layout.js';
import { pathSelector } from '../model/path-selector.js';
import { parseEntries, type Entry } from './output.js';

/** A folder that a file in it marks as a sample, or else any run of files. */
interface Piece {
  /** Of the folder, or of the first file. */
  path: string;
  records: string;
  /** Only a sample with a plain manifest is folded. */
  manifest?: Entry;
}

/** A sample whose files are still git's text. A change needs the files of few samples, and a dataset has many. */
export type FoldedSample = Required<Piece>;

/** Each file is in one of the two lists, and all files of a sample are in the same one. */
export interface Listing {
  /** A folder's files stand together. */
  entries: readonly Entry[];
  folded?: readonly FoldedSample[];
}

const BEFORE_PATH = String.raw`[^\t]+\t`;
const AT_MARKER = String.raw`(?=${BEFORE_PATH}([^\0]+)${MARKER_PATTERN}\0)`;
const IN_FOLDER = String.raw`${BEFORE_PATH}\1/`;
// Each repetition of a group takes stack. With more files before its manifest, a sample stays unfolded.
const UP_TO_MANIFEST = String.raw`(?:${IN_FOLDER}[^\0]+\0){0,1000}?100644 blob ([\da-f]+)\t(\1/manifest\.json)(?=\0)`;
const REST_OF_FOLDER = String.raw`[^]*?\0(?!${IN_FOLDER})`;
// Every character falls into some piece, so text that is no record reaches the parser and is refused.
const PIECE = new RegExp(String.raw`${AT_MARKER}(?:${UP_TO_MANIFEST})?${REST_OF_FOLDER}|[^\0]*\0|[^]+`, 'gy');

/** The output of `ls-tree -r -z` for a dataset, cut into samples by the rule that `discover` has for entries. */
export class Outline {
  private readonly pieces: Piece[] = [];

  constructor(
    text: string,
    private readonly dataset: string,
  ) {
    for (let match; (match = PIECE.exec(text));) this.pieces.push(this.pieceOf(match));
  }

  /** Unfolds the samples that a change to these paths can alter, or make a part of another sample. */
  listing(changed: readonly string[] = []): Listing {
    const isTouched = pathSelector(changed.map((path) => markedFolder(path) ?? path));
    const folded: FoldedSample[] = [];
    let unfolded = '';
    for (const piece of this.pieces) {
      if (piece.manifest && (changed.length === 0 || !isTouched(piece))) folded.push(piece as FoldedSample);
      else unfolded += piece.records;
    }
    return { entries: parseEntries(unfolded), folded };
  }

  private pieceOf({ 0: records, 1: folder, 2: id, 3: manifest }: RegExpExecArray): Piece {
    if (folder === undefined || folder === this.dataset)
      return { path: records.slice(records.indexOf('\t') + 1, records.indexOf('\0')), records };
    return {
      path: folder,
      records: this.takeBack(`${folder}/`) + records,
      manifest: manifest === undefined ? undefined : { path: manifest, kind: 'file', id },
    };
  }

  /** What sorts before a folder's marker belongs to it too, even where that looked like a sample. */
  private takeBack(prefix: string): string {
    let records = '';
    while (this.pieces.at(-1)?.path.slice(0, prefix.length) === prefix)
      records = (this.pieces.pop() as Piece).records + records;
    return records;
  }
}
