import { isFailure, type Analyzer, type Failure, type Job, type Run } from '../analyzer/analyzer.js';
import { cacheKeys, type EvidenceCache } from '../analyzer/cache.js';
import { itemAt } from '../model/collections.js';
import { quote } from '../model/text.js';

/** One analyzer's work on one sample. It is open until it has a run. */
export interface Slot extends Job {
  run?: Run & { cached?: boolean };
  /** Where the cache keeps the run. */
  key?: string;
}

const MILLISECONDS_BETWEEN_SAVES = 2000;

/** One analyzer's samples: which the cache answers, and what it keeps of the others. */
export class Plan {
  version?: string;
  private editedFile?: () => string | undefined;
  private readonly unsaved: [string, Run][] = [];
  private savedAt = Date.now();
  private notSavedBecause?: string;

  constructor(
    readonly analyzer: Analyzer,
    readonly slots: readonly Slot[],
    private readonly cache: EvidenceCache,
  ) {}

  get open(): Slot[] {
    return this.slots.filter(({ run }) => !run);
  }

  /** Takes what the cache has, and sets the analyzer up if more is needed. */
  async start(): Promise<void> {
    const { analyzer, cache, slots } = this;
    const build = slots.length > 0 ? await analyzer.build?.(cache.isKept) : undefined;
    if (!build) return;
    if (isFailure(build)) {
      this.fail(build);
      return;
    }
    this.version = build.version;
    for (const slot of slots) {
      const keys = cacheKeys(analyzer, build, slot.sample);
      slot.key = keys.at(-1);
      for (const key of keys) slot.run ??= cache.read(key);
      if (slot.run) slot.program?.release();
    }
    if (this.open.length === 0) return;
    const failure = await analyzer.setUp?.();
    if (failure) this.fail(failure);
    else if (cache.isKept) this.editedFile = await analyzer.watch?.();
  }

  /** Runs one process. */
  async run(slots: readonly Slot[]): Promise<void> {
    for (const [at, run] of (await this.analyzer.run(slots)).entries()) {
      const slot = itemAt(slots, at);
      slot.run = run;
      if (slot.key === undefined) continue;
      this.cache.remember(slot.key, run);
      if (this.cache.isKept) this.unsaved.push([slot.key, run]);
    }
    // Looking at every file of the analyzer takes too long to do after each sample.
    if (Date.now() - this.savedAt > MILLISECONDS_BETWEEN_SAVES) this.save();
  }

  finish(notice: (message: string) => void): void {
    for (const { program } of this.slots) program?.release();
    this.save();
    if (this.notSavedBecause !== undefined)
      notice(`The cache could not be written for ${quote(this.analyzer.name)}: ${this.notSavedBecause}.`);
  }

  private fail(failure: Failure): void {
    for (const slot of this.open) {
      slot.run = { evidence: failure, seconds: 0 };
      slot.program?.release();
    }
  }

  private save(): void {
    const edited = this.editedFile?.();
    if (edited !== undefined)
      this.notSavedBecause ??= `${quote(edited)} is not what it was when the run began`;
    for (const [key, run] of this.unsaved.splice(0)) this.notSavedBecause ??= this.cache.write(key, run);
    this.savedAt = Date.now();
  }
}
