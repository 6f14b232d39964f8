// node bench/site.js. The size of the page of 5,000 signed samples, and how long a reader waits for it in Chromium.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { markdownTable } from 'markdown-table';
import { launchBrowser } from '../test/support/browser.js';
import { CLI, mustRun, removeScratch, scratch } from '../test/support/processes.js';
import { median } from './measure.js';
import { sampleChanged } from './workloads.js';

const [SAMPLES, ROUNDS] = [5000, 7];

/** In the page: acts, and gives the milliseconds until a frame that shows the text has been painted. */
async function untilShown([id, value, selector, text]) {
  const { document, requestAnimationFrame, location, Event } = globalThis;
  const started = id ? performance.now() : 0;
  const field = id && document.getElementById(id);
  if (field) {
    field.value = value;
    for (const name of ['input', 'change']) field.dispatchEvent(new Event(name, { bubbles: true }));
  } else if (id) location.hash = `${id}=${value}`;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector)?.textContent.includes(text));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

const STEPS = {
  'Open the page': [undefined, undefined, '[role=status]', '5,000 samples'],
  'Filter by language': ['choice-language', 'go', '[role=status]', '5,000 of 5,000'],
  'The first search': ['search', 'samples/go/s499', '[role=status]', '11 of 5,000'],
  'A later search': ['search', 'samples/go/s4999', '.samples a', 's4999'],
  'Open a sample': ['sample', 'samples/go/s4999', '.sheet', 'call path'],
};

async function timeSteps(browser, file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
  const times = [];
  for (const step of Object.values(STEPS)) times.push(await page.evaluate(untilShown, step));
  await page.close();
  return times;
}

const browser = await launchBrowser();
try {
  const folder = scratch();
  mustRun(process.execPath, [CLI, 'site', folder], { cwd: sampleChanged(SAMPLES).root });
  const file = join(folder, 'index.html');
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await timeSteps(browser, file));
  const megabytes = ({ length }) => `${(length / 1e6).toFixed(2)} MB`;
  const html = readFileSync(file);
  const rows = [
    ['`index.html`', megabytes(html)],
    ['With gzip', megabytes(gzipSync(html))],
    ...Object.keys(STEPS).map((name, at) => [
      name,
      `${median(rounds.map((times) => times[at])).toFixed(0)} ms`,
    ]),
  ];
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, medians of ${ROUNDS}\n`,
  );
  console.log(markdownTable([['5,000 samples', ''], ...rows], { align: ['l', 'r'] }));
} finally {
  await browser.close();
  removeScratch();
}
