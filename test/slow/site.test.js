// Needs chromium on the PATH. .ci/run installs it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { ANALYZERS } from '../support/external.js';
import { draft, FIRST, label, SECOND } from '../support/labelling.js';
import { mustRun, ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { BOTH, contestedSample, folderOf, graph, sample, signedDataset, target } from '../support/samples.js';
import { RIGHT, WRONG } from '../support/shell-analyzer.js';
import { buildSite, HOSTILE, hostileSample, missedSample } from '../support/site.js';
import { overflowsSideways, violations, visit } from '../support/visit.js';

const SUB_PATH = '/org/dataset/';
const CHAIN = ['main', ...Array.from({ length: 18 }, (_, at) => `step${at}`), 'vuln'];

let browser, server, site;
const fileUrl = ({ folder } = site) => pathToFileURL(join(folder, 'index.html')).href;
const httpUrl = () => `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
const texts = (locator) => expect.poll(() => locator.allInnerTexts(), { timeout: 10_000 });
const listed = (page) => texts(page.locator('.samples a'));

function deepSample() {
  const calls = CHAIN.slice(1).map((name, at) => `${CHAIN[at]}>${name}`);
  const truth = { targets: [target('vuln', 'SR', { bucket: 'unknown' }), target('dead', 'SU')] };
  return sample('deep', { truth, 'richgraph-v1.json': graph([...calls, 'dead']) });
}

/** 28 samples, with data for every part of the page. */
async function studiedDataset() {
  const plain = Object.fromEntries(Array.from({ length: 24 }, (_, at) => [`s${at}`, sample(`s${at}`)]));
  const compared = { right: RIGHT, wrong: WRONG, broken: 'exit 3' };
  const analyzers = Object.entries(compared).map(([name, command]) => ({ name, role: 'compared', command }));
  const repository = signedDataset(
    { ...plain, deep: deepSample(), disputed: contestedSample('disputed') },
    { [ANALYZERS]: { analyzers } },
  );
  repository
    .writeAll(folderOf('missed'), missedSample('missed'))
    .sign(BOTH, folderOf('missed'))
    .commit(HOSTILE);
  await label(repository, FIRST, { vuln: true, dead: false }, folderOf('s0'));
  await label(repository, SECOND, { vuln: true, dead: true }, folderOf('s0'));
  return repository.writeAll(folderOf('draft'), draft('draft'));
}

beforeAll(async () => {
  site = await buildSite(await studiedDataset());
  server = createServer(({ url }, response) => {
    response.writeHead(url === SUB_PATH ? 200 : 404, { 'content-type': 'text/html' }).end(site.html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await launchBrowser();
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

afterAll(async () => {
  await browser?.close();
  server?.close();
});

describe.each([
  ['a file', fileUrl],
  ['a sub-path over HTTP', httpUrl],
])('from %s', (_, urlOf) => {
  test('a reader goes from the summary to a failing path, searches, filters, reloads and goes back', async () => {
    const { page, complaints, requests } = await visit(browser, urlOf());
    const sheet = page.getByRole('dialog');
    await texts(page.locator('.verdict h2')).toEqual(['The audit failed']);

    await page
      .getByRole('region', { name: 'Summary' })
      .getByRole('link', { name: 'vuln', exact: true })
      .click();
    await page.reload();
    await texts(sheet.locator('.target').first().locator('.path .code')).toEqual(
      // The analyzer's, which has no middle, and the label's.
      ['main', 'vuln', 'main', 'helper', 'vuln'],
    );
    expect(await sheet.innerText()).toMatch(
      /annotator-1, annotator-2[^]*The helper calls it through an interface/,
    );
    expect(await violations(page)).toEqual([]);
    await page.goBack();
    await texts(sheet).toEqual([]);

    await page.getByLabel('Search').pressSequentially('INTERFACE helper');
    await listed(page).toEqual(['samples/go/missed']);
    await page.getByLabel('Result', { exact: true }).selectOption('Correct');
    await texts(page.getByRole('status')).toEqual(['0 of 28 samples']);
    await page.getByLabel('Search').fill('security-1');
    await page.reload();
    await listed(page).toEqual(['samples/go/disputed']);
    expect(await page.getByLabel('Result', { exact: true }).inputValue()).toBe('correct');

    await page.goBack();
    await listed(page).toEqual(['samples/go/missed']);
    await page.goBack();
    await texts(page.getByRole('status')).toEqual(['28 samples']);
    expect(await page.getByLabel('Search').inputValue()).toBe('');
    expect([complaints, [...requests]]).toEqual([[], [urlOf()]]);
  });
});

test('each study is drawn, and a draft shows no label', async () => {
  const { page, complaints } = await visit(browser, fileUrl());
  const part = (name) => page.getByRole('region', { name });
  // 26 reachable targets were found, and then a 27th was not: F1 goes from 1 to 52/53.
  await texts(part('Trend').locator('.lead strong')).toEqual(['0', '-0.019']);
  await expect.poll(() => part('Trend').locator('.chart .bar').getAttribute('class')).toBe('bar labels');
  await page.getByLabel('Metric').selectOption('Recall');
  await texts(part('Trend').locator('.lead strong')).toEqual(['0', '-0.037']);
  await texts(part('Comparison').locator('.lead')).toEqual([
    expect.stringMatching(/right.* ahead of .*wrong/),
  ]);
  await texts(part('Agreement').locator('.claims strong')).toEqual(['Not reachable', 'Reachable']);
  await texts(part('Strength').locator('.problems .code')).toContain('follows-test-entries');

  await page.getByRole('link', { name: 'samples/go/draft' }).click();
  await texts(page.getByRole('dialog').locator('.empty strong, .target')).toEqual(['It shows no label yet.']);
  expect(complaints).toEqual([]);
});

test('installed from a packed tarball, it writes a page that works', async () => {
  const project = new Repository().write('package.json', {}).writeAll(folderOf('a'), sample('a'));
  const npm = (cwd, ...args) => mustRun('npm', [...args, '--offline', '--silent'], { cwd });
  npm(project.root, 'install', `./${npm(ROOT, 'pack', '--pack-destination', project.root)}`);
  npm(project.root, 'exec', '--call', 'reach-groundtruth site public');
  const { page } = await visit(browser, fileUrl({ folder: project.path('public') }));
  await listed(page).toEqual(['samples/go/a']);
});

test('the keyboard reaches a sample, and finds its place again', async () => {
  const { page } = await visit(browser, fileUrl());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter', 'Tab');
  await page.keyboard.type('deep');
  await listed(page).toEqual(['samples/go/deep']);
  // Past the three filters and "Show all".
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await texts(page.locator(':focus')).toEqual(['Close']);
  await press('Tab', 'Tab', 'Enter');
  await texts(page.locator('.path').first().locator('.code')).toEqual(CHAIN);
  await press('Escape');
  await texts(page.locator(':focus')).toEqual(['samples/go/deep']);
  expect(page.url()).toBe(`${fileUrl()}#part=samples&q=deep`);
  await page.goBack();
  await texts(page.getByRole('dialog').locator('h2')).toEqual(['samples/go/deep']);
});

test('a shared link opens at its part, a long list goes on, and a stale link says so', async () => {
  const { page, complaints } = await visit(browser, `${fileUrl()}#part=samples&status=correct`);
  expect((await page.getByLabel('Search').boundingBox()).y).toBeLessThan(400);
  await listed(page).toHaveLength(20);
  await page.getByRole('button', { name: 'Show 6 more' }).click();
  await listed(page).toHaveLength(26);
  await page.goto(`${fileUrl()}#sample=gone&language=%E0%A4%A&metric=constructor&compare=x`);
  await texts(page.getByRole('dialog').locator('strong')).toEqual(['There is no such sample.']);
  expect(complaints).toEqual([]);
});

test('hostile names stay text, and the policy would stop them if they did not', async () => {
  const built = await buildSite(signedDataset({ '<b>a&b #1=%41': hostileSample() }));
  const { page, complaints, requests } = await visit(browser, fileUrl(built), {
    viewport: { width: 390, height: 800 },
  });
  await page.locator('.samples a').click();
  const shown = HOSTILE.replace('\u202e', '\\u202e');
  await texts(page.locator('.path .code')).toEqual(['main', shown]);
  await texts(page.getByRole('dialog').locator('h2')).toEqual(['samples/go/<b>a&b #1=%41']);
  expect(await page.locator('img, b').count()).toBe(0);
  expect(await page.locator('body').innerText()).not.toContain('\u202e');
  expect(await overflowsSideways(page)).toBe(false);
  expect([complaints, [...requests]]).toEqual([[], [fileUrl(built)]]);

  await expect(page.evaluate('document.body.innerHTML = "<b>"')).rejects.toThrow(/TrustedHTML/);
  await expect(page.evaluate(`fetch("${httpUrl()}", { mode: "no-cors" })`)).rejects.toThrow(
    /Failed to fetch/,
  );
});

describe.each([
  ['with every study', () => site],
  ['of an empty dataset', () => buildSite(Repository.create())],
])('the page %s', (_, build) => {
  test.each([
    [390, 'light'],
    [390, 'dark'],
    [1280, 'light'],
    [1280, 'dark'],
  ])('fits %i pixels in %s, with no finding of axe-core', async (width, colorScheme) => {
    const options = { viewport: { width, height: 800 }, colorScheme };
    const { page, complaints } = await visit(browser, fileUrl(await build()), options);
    for (const fold of await page.locator('summary').all()) await fold.click();
    expect([await violations(page), await overflowsSideways(page), complaints]).toEqual([[], false, []]);
  });
});
