import { existsSync, readFileSync } from 'node:fs';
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

export function refuseForeignFiles(folder: string): void {
  for (const path of siteFiles(folder)) {
    if (!existsSync(path) || readFileSync(path).includes(MARK)) continue;
    throw new CannotRun(
      `The site would overwrite ${quote(path)}, which it did not write.`,
      'Name another folder, or move that file away.',
    );
  }
}

export function writeSite(folder: string, data: SiteData): void {
  refuseForeignFiles(folder);
  const [page, badge] = siteFiles(folder);
  writeWhole(page, renderPage(data, MARK), { flush: false });
  writeWhole(badge, renderBadge(data.summary, MARK), { flush: false });
}
