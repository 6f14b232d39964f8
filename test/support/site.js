import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './processes.js';

/** What a page holds for its script to show. */
function dataIn(html) {
  return JSON.parse(/<script type="application\/json" id="data">([^]*?)<\/script>/.exec(html)[1]);
}

export function readSite(folder) {
  const [html, badge] = ['index.html', 'badge.svg'].map((name) => readFileSync(join(folder, name), 'utf8'));
  return { folder, html, badge, data: dataIn(html) };
}

/** Runs `site` into a new folder. */
export async function buildSite(repository, ...flags) {
  const folder = join(scratch(), 'site');
  return { ...(await repository.cli('site', folder, ...flags)), ...readSite(folder) };
}
