import { join, resolve } from 'node:path';
import { loadSelection, selectSamples } from '../authoring/selection.js';
import { check } from '../check/pipeline.js';
import { findPlace } from '../check/place.js';
import { itemAt } from '../model/collections.js';
import { readRoster } from '../signing/roster.js';
import { BADGE, PAGE, refuseForeignFiles, writeSite } from '../site/files.js';
import { siteSamples } from '../site/samples.js';
import { summaryOf } from '../site/summary.js';
import { measureAgreement } from '../study/agreement.js';
import { settingsOf, type Flags } from './check.js';
import { openWorkTree } from './sources.js';
import type { Terminal } from './terminal.js';

export async function siteCommand(terminal: Terminal, dir: string, flags: Flags): Promise<number> {
  const folder = resolve(terminal.cwd, dir);
  refuseForeignFiles(folder);
  const settings = { ...settingsOf(flags, terminal.cwd), base: 'none' };
  const place = findPlace(terminal.cwd, settings.dataset);
  const { report, known } = await check(openWorkTree(place, settings), settings, terminal.observer);
  const selection = itemAt(await selectSamples(terminal.cwd, [], settings.dataset), 0);
  const loaded = await loadSelection(selection, true);
  const roster = await readRoster(selection.dataset);
  const details = new Map(
    loaded.flatMap(({ folder, labelled }) => (labelled ? [[folder.path, { labelled }]] : [])),
  );
  const samples = siteSamples({ report, details, knownFailures: known.document.knownFailures });
  const missing = { missing: { message: 'Not run.', fix: 'Run "x".' } };
  writeSite(folder, {
    origin: { name: 'example', dataset: place.dataset, builtAt: new Date().toISOString() },
    summary: summaryOf(report, samples),
    samples,
    trend: missing,
    comparison: missing,
    agreement: roster ? { result: measureAgreement(loaded, roster.keys) } : missing,
    strength: missing,
  });
  terminal.say(`Wrote ${join(dir, PAGE)} and ${join(dir, BADGE)}.`);
  return 0;
}
