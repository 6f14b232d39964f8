import * as core from '@actions/core';
import type { Checked } from '../check/pipeline.js';
import { quote } from '../model/text.js';
import { buildSite } from '../site/build.js';
import type { StudyOptions } from '../site/studies.js';
import type { Event } from './event.js';

/** Only people who can write to the repository choose the commits of these. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

export async function publishSite(
  folder: string,
  checked: Checked,
  event: Event,
  options: Omit<StudyOptions, 'history'>,
): Promise<void> {
  if (checked.report.run !== 'audit') {
    core.info(`The site shows an audit, so none is written. For a preview, set ${quote('base: none')}.`);
    return;
  }
  const fix = `It runs the analyzers of old commits, so the action draws it only on ${TRUSTED_EVENTS.map(quote).join(', ')}.`;
  await buildSite(folder, checked, {
    ...options,
    history: TRUSTED_EVENTS.includes(event.name) ? {} : { fix },
  });
}
