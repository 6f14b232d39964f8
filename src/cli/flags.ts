import { resolve } from 'node:path';
import { findBase } from '../workspace/base.js';
import { open, type Workspace } from '../workspace/open.js';
import { findPlace } from '../workspace/place.js';
import { readSettings, type Settings } from '../workspace/settings.js';
import type { View } from '../workspace/view.js';

export type Flags = Partial<Record<string, string>> & { samples?: string[] };

export function settingsOf(flags: Flags, cwd: string): Settings {
  const camelCase = (name: string): string =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const settings = readSettings((name) => flags[camelCase(name)], cwd);
  return { ...settings, analyzer: flags.analyzer, samples: flags.samples };
}

/** The file that a flag such as `--output` names. */
export function outputPath(given: string | undefined): string | undefined {
  return given?.trim() ? resolve(given.trim()) : undefined;
}

/** The dataset that the flags name, for a command that runs analyzers. */
export async function openWith(settings: Settings, view?: View): Promise<Workspace> {
  const place = findPlace(process.cwd(), settings.dataset);
  return open(place, {
    view,
    base: await findBase(place, settings.base),
    select: settings.samples,
    settings,
  });
}
