import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRun } from '../model/problem.js';
import type { SiteData } from '../model/site.js';
import { quote } from '../model/text.js';
import { writeWhole } from '../system/write-whole.js';
import { renderBadge } from './badge.js';
import { renderPage } from './html.js';

/** By this a later run knows its own files. It must never change. */
const MARK = '<!-- Written by reach-groundtruth site, which will overwrite it. -->';

export function siteFiles(folder: string): [page: string, badge: string] {
  return [join(folder, 'index.html'), join(folder, 'badge.svg')];
}

function isOurs(path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && readFileSync(path).includes(MARK);
}

/**
 * A run's first step, so that an earlier green does not outlive it however it ends. Unlike writing, this works on a
 * full disk. It says whether there was a site.
 */
export function removeSite(folder: string): boolean {
  const ours = siteFiles(folder).filter(isOurs);
  for (const path of ours) rmSync(path);
  return ours.length > 0;
}

export function refuseForeignFiles(folder: string): void {
  const foreign = siteFiles(folder).find((path) => existsSync(path) && !isOurs(path));
  if (foreign === undefined) return;
  throw new CannotRun(
    `The site would overwrite ${quote(foreign)}, which it did not write.`,
    'Name another folder, or move that file away.',
  );
}

export function writeSite(folder: string, data: SiteData): void {
  removeSite(folder);
  refuseForeignFiles(folder);
  const [page, badge] = siteFiles(folder);
  writeWhole(page, renderPage(data, MARK), { flush: false });
  writeWhole(badge, renderBadge(data, MARK), { flush: false });
}
