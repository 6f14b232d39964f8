import * as core from '@actions/core';
import { check, type Checked } from '../check/pipeline.js';
import { quote } from '../model/text.js';
import { buildSite } from '../site/build.js';
import { refuseForeignFiles } from '../site/files.js';
import type { StudyOptions } from '../site/studies.js';
import type { Workspace } from '../workspace/open.js';
import type { Event } from './event.js';

/** Only people who can write to the repository choose the commits of these. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** The check, which also writes the site if it is an audit. */
export async function checkWithSite(
  folder: string,
  workspace: Workspace,
  event: Event,
  { settings, observer }: Omit<StudyOptions, 'history'>,
  amend: (checked: Checked) => Checked,
): Promise<Checked> {
  if (workspace.base) {
    core.info(`The site shows an audit, so none is written. For a preview, set ${quote('base: none')}.`);
    return amend(await check(workspace, settings, observer));
  }
  refuseForeignFiles(folder);
  const fix = `It runs the analyzers of old commits, so the action draws it only on ${TRUSTED_EVENTS.map(quote).join(', ')}.`;
  const history: StudyOptions['history'] = TRUSTED_EVENTS.includes(event.name) ? {} : { fix };
  return buildSite(folder, workspace, { settings, observer, history }, amend);
}
