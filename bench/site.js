// node bench/site.js. The size of the page of 5,000 signed samples, and how long a reader waits for it in Chromium.
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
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

/** For each step the wait, and the CPU time of the page's thread, which other work on the machine hardly changes. */
async function timeSteps(browser, file) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(pathToFileURL(file).href, { waitUntil: 'commit' });
  const times = [];
  let before = 0;
  for (const step of Object.values(STEPS)) {
    const wait = await page.evaluate(untilShown, step);
    const { metrics } = await session.send('Performance.getMetrics');
    const total = metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    times.push({ wait, cpu: total - before });
    before = total;
  }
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
  const rows = Object.keys(STEPS).map((name, at) => [
    name,
    ...['wait', 'cpu'].map((kind) => median(rounds.map((times) => times[at][kind])).toFixed(0)),
  ]);
  const machine = `${cpus().length} cores of ${cpus()[0].model} at load ${loadavg()[0].toFixed(1)}`;
  console.log(`Chromium ${browser.version()}, ${machine}, medians of ${ROUNDS}`);
  console.log(
    `The page of 5,000 samples has ${megabytes(html)}, and ${megabytes(gzipSync(html))} with gzip.\n`,
  );
  console.log(markdownTable([['Step', 'Wait, ms', 'CPU, ms'], ...rows], { align: ['l', 'r', 'r'] }));
} finally {
  await browser.close();
  removeScratch();
}
