// Needs chromium on the PATH. .ci/run installs it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { ANALYZERS } from '../support/external.js';
import { GitHub } from '../support/github.js';
import { draft, FIRST, label, SECOND } from '../support/labelling.js';
import { mustRun, ROOT } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';
import {
  BOTH,
  CALLS,
  contestedSample,
  folderOf,
  graph,
  revise,
  sample,
  signedDataset,
  target,
} from '../support/samples.js';
import { RIGHT, WRONG } from '../support/shell-analyzer.js';
import { buildSite, HOSTILE, hostileSample, missedSample, ranSample, readSite } from '../support/site.js';
import { overflowsSideways, violations, visit } from '../support/visit.js';

const SUB_PATH = '/org/dataset/';
const CHAIN = ['main', ...Array.from({ length: 18 }, (_, at) => `step${at}`), 'vuln'];

let browser, server, site;
const fileUrl = ({ folder } = site) => pathToFileURL(join(folder, 'index.html')).href;
const httpUrl = () => `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
const texts = (locator) => expect.poll(() => locator.allInnerTexts(), { timeout: 10_000 });
const listed = (page) => texts(page.locator('.samples a'));
const scrollOf = (page) => expect.poll(() => page.evaluate('scrollY'), { timeout: 10_000 });

function deepSample() {
  const calls = CHAIN.slice(1).map((name, at) => `${CHAIN[at]}>${name}`);
  const truth = { targets: [target('vuln', 'SR', { bucket: 'unknown' }), target('dead', 'SU')] };
  return sample('deep', { truth, 'richgraph-v1.json': graph([...calls, 'dead']) });
}

/** A Node sample whose analyzer finds the function but gives no path. Its committed graph has one. */
function nodeSample() {
  const files = ranSample('ran');
  const manifest = { ...files['manifest.json'], language: 'node' };
  return { ...files, 'manifest.json': manifest, 'richgraph-v1.json': graph(CALLS) };
}

/** 29 samples, with data for every part of the page. */
async function studiedDataset() {
  const plain = Object.fromEntries(Array.from({ length: 24 }, (_, at) => [`s${at}`, sample(`s${at}`)]));
  const analyzers = [
    ...Object.entries({ right: RIGHT, wrong: WRONG, broken: 'exit 3' }).map(([name, command]) => ({
      name,
      role: 'compared',
      command,
    })),
    { name: 'ours', languages: ['node'], command: RIGHT },
  ];
  const repository = signedDataset(
    { ...plain, deep: deepSample(), disputed: contestedSample('disputed'), ran: nodeSample() },
    { [ANALYZERS]: { analyzers } },
  );
  repository
    .writeAll(folderOf('missed'), missedSample('missed'))
    .sign(BOTH, folderOf('missed'))
    .commit(HOSTILE);
  await label(repository, FIRST, { vuln: true, dead: false }, folderOf('s0'));
  await label(repository, SECOND, { vuln: true, dead: true }, folderOf('s0'));
  await label(repository, FIRST, { vuln: true, dead: false }, folderOf('s1'));
  for (const dead of [true, false]) await label(repository, SECOND, { vuln: true, dead }, folderOf('s1'));
  return repository.writeAll(folderOf('draft'), draft('draft'));
}

beforeAll(async () => {
  const github = await GitHub.start();
  const { workspace } = await runAction(
    await studiedDataset(),
    github,
    'push',
    {},
    { inputs: { site: 'public' }, bundle: true },
  ).finally(() => github.stop());
  site = readSite(workspace.path('public'));
  // As Pages serves the folder that was uploaded.
  const files = {
    [SUB_PATH]: ['text/html', site.html],
    [`${SUB_PATH}badge.svg`]: ['image/svg+xml', site.badge],
  };
  server = createServer(({ url }, response) => {
    const [type = 'text/plain', body] = files[url] ?? [];
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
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
  ["a sub-path that serves the action's site", httpUrl],
])('from %s', (_, urlOf) => {
  test('a reader goes from the worst problem to its path, searches, filters, reloads and goes back', async () => {
    const { page, complaints, requests } = await visit(browser, urlOf());
    const sheet = page.getByRole('dialog');
    await texts(page.locator('.verdict')).toEqual([
      expect.stringMatching(/^The audit failed[^]*sample:go:missed:001/),
    ]);

    await page.getByRole('link', { name: 'Open the sample' }).click();
    await page.reload();
    await texts(sheet.locator('.target').first().locator('.path .code')).toEqual(['main', 'helper', 'vuln']);
    expect(await sheet.innerText()).toMatch(
      /annotator-1, annotator-2[^]*The helper calls it through an interface/,
    );
    expect(await violations(page)).toEqual([]);
    await page.goBack();
    await texts(sheet).toEqual([]);

    await page.getByLabel('Search').pressSequentially('INTERFACE helper');
    await listed(page).toEqual(['samples/go/missed']);
    await page.getByLabel('Result', { exact: true }).selectOption('Correct');
    await texts(page.getByRole('status')).toEqual(['0 of 29 samples']);
    await page.getByLabel('Search').fill('security-1');
    await page.reload();
    await listed(page).toEqual(['samples/go/disputed']);
    expect(await page.getByLabel('Result', { exact: true }).inputValue()).toBe('correct');

    await page.goBack();
    await listed(page).toEqual(['samples/go/missed']);
    await page.goBack();
    await texts(page.getByRole('status')).toEqual(['29 samples']);
    expect(await page.getByLabel('Search').inputValue()).toBe('');
    expect([complaints, [...requests]]).toEqual([[], [urlOf()]]);
  });
});

test('the badge is an image that gives the reason', async () => {
  const { page } = await visit(browser, `${httpUrl()}badge.svg`);
  expect(await page.locator('text').allTextContents()).toEqual([
    'reachability',
    'failed: 1 reachable function missed',
  ]);
});

test("each language shows what a tool clears and misses, and a count leads to that tool's answer", async () => {
  const { page } = await visit(browser, fileUrl());
  // The language with a miss that a run proves stands first.
  const [node, go] = [0, 1].map((at) => page.locator('.language').nth(at));
  await texts(node.locator('tr', { hasText: 'wrong' }).locator('td .whole, .ran')).toEqual([
    '1 of 1',
    '1 of 1',
    ' 1 ran',
  ]);
  await texts(node.locator('.model-mark')).toEqual(['Model-labelled: some-model']);
  await texts(go.locator('.model-mark')).toEqual([]);
  expect(await go.innerText()).toContain('broken is not ranked: it gave no verdict on any go sample');

  expect(await page.locator('#part-comparison .lead').innerText()).toContain('with uncommitted changes');

  await page.getByLabel('Compare in').selectOption('node');
  await texts(page.locator('.misses li')).toEqual([
    expect.stringMatching(
      /^CVE-2099-2 in samples\/go\/ran\s+vuln ran. Missed by wrong.\s+reach-groundtruth replay datasets\/reachability\/samples\/go\/ran$/,
    ),
  ]);
  await page.locator('.ranking tr', { hasText: 'wrong' }).getByRole('link').click();
  await listed(page).toEqual(['samples/go/ran']);
  await texts(page.locator('.samples .tag')).toEqual(['Missed']);
  await page.locator('.samples a').click();
  await texts(page.locator('.vulnerabilities li').nth(1).locator('dt, dd')).toEqual([
    'built-in',
    'Correct',
    'right',
    'Correct',
    'wrong',
    'Missed',
    'broken',
    'Not scored',
    'ours',
    'Correct',
  ]);
});

test("a search for an advisory puts its function first, with the graph's path and the run", async () => {
  const { page } = await visit(browser, `${fileUrl()}#q=cve-2099-2`);
  await page.locator('.samples a').click();
  await texts(page.locator('.target h3')).toEqual([
    expect.stringMatching(/^vuln\s+CVE-2099-2,/),
    expect.stringMatching(/^dead\s+CVE-2099-21,/),
  ]);
  expect(await page.locator('.target').first().innerText()).toMatch(
    /It ran in the recorded run\s+reach-groundtruth replay [^]*the committed graph\s+main\s+helper\s+vuln/,
  );
});

test("each study is drawn in the terminal's words, and a draft shows no label", async () => {
  const { page, complaints } = await visit(browser, fileUrl());
  const part = (name) => page.getByRole('region', { name });
  await texts(part('Trend').locator('.lead')).toEqual([
    expect.stringMatching(
      /^On the 27 samples that are the same in .* the analyzer moved F1 by 0, from 1.000 to 1.000/,
    ),
  ]);
  // 27 reachable targets were found, and then a 28th was not: F1 goes from 1 to 54/55.
  await texts(part('Trend').locator('td')).toEqual(['0.982', '0', '-0.018', expect.any(String)]);
  const [open, settled] = ['s0', 's1'].map((name) =>
    part('Agreement').locator('.card', { hasText: `:${name}:` }),
  );
  await texts(open.locator('.tag, .claims strong')).toEqual(['Open', 'Unreachable', 'Reachable']);
  await texts(settled.locator('.tag, .claims strong')).toEqual([
    'Settled',
    'Unreachable',
    'Reachable',
    'Unreachable',
  ]);
  await texts(part('Agreement').locator('.outcome')).toEqual(
    site.data.studies.agreement.result.disagreements.map(({ outcome }) => outcome.replaceAll('"', '')),
  );
  await texts(part('Strength').locator('.problems .code')).toContain('follows-test-entries');

  await page.getByRole('link', { name: 'samples/go/draft' }).click();
  await texts(page.getByRole('dialog').locator('.empty strong, .facts, .target')).toEqual([
    'It shows no label yet.',
  ]);
  expect(complaints).toEqual([]);
});

test('on a phone, a regression is named, a tap shows a commit, and a known failure counts as wrong', async () => {
  const repository = signedDataset();
  repository.write(ANALYZERS, { analyzers: [{ name: 'tool', command: WRONG }] }).commit('Break the analyzer');
  await repository.cli('accept', '--base', 'none', '--reason', 'It is broken.');
  revise(repository, 'b').commit('Raise a version');
  const built = await buildSite(repository);
  const { page } = await visit(browser, `${fileUrl(built)}#status=wrong`, {
    viewport: { width: 390, height: 800 },
    hasTouch: true,
  });
  await texts(page.locator('.samples li:has-text("go/a") .tag')).toEqual(['Known failure']);
  const subjects = () => texts(page.getByRole('region', { name: 'Trend' }).locator('tbody th > bdi'));
  await subjects().toEqual(['Raise a version', 'Break the analyzer']);
  await page.locator('.chart rect').first().tap();
  await subjects().toEqual(['Add the dataset', 'Break the analyzer']);

  await page.getByRole('link', { name: 'samples/go/b', exact: true }).click();
  await texts(page.locator('.facts div:has-text("Signatures") dd').last()).toEqual([
    expect.stringMatching(/chang|earlier|no longer/),
  ]);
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
  await press('Tab', 'Tab', 'Enter');
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Samples');
  await press('Tab');
  await page.keyboard.type('deep');
  await listed(page).toEqual(['samples/go/deep']);
  // Past the four filters and "Show all".
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await texts(page.locator(':focus')).toEqual(['Close']);
  await press('Tab', 'Tab', 'Enter');
  await texts(page.locator('.path').first().locator('.code')).toEqual(CHAIN);
  await press('Escape');
  await texts(page.locator(':focus')).toEqual(['samples/go/deep']);
  expect(page.url()).toBe(`${fileUrl()}#part=samples&q=deep`);
  await page.goBack();
  await texts(page.getByRole('dialog').locator('h2')).toEqual(['samples/go/deep']);
});

test('Back returns to where the menu or a count was clicked', async () => {
  const { page } = await visit(browser, fileUrl());
  const count = page.locator('.counts').getByRole('link', { name: 'Wrong answer' });
  await count.scrollIntoViewIfNeeded();
  const place = await page.evaluate('scrollY');
  const menu = page.getByRole('link', { name: 'Comparison' });
  for (const link of [count, menu]) {
    await link.dispatchEvent('click');
    await scrollOf(page).toBeLessThan(place - 300);
    await page.goBack();
    await scrollOf(page).toBe(place);
  }
  // The second click leaves the URL as it is.
  for (let click = 0; click < 2; click++) {
    await page.evaluate(`scrollTo(0, ${place})`);
    await menu.dispatchEvent('click');
    await scrollOf(page).toBeLessThan(200);
  }
});

test('a shared link opens at its list, a reload keeps the place in it, and a stale link says so', async () => {
  const { page, complaints } = await visit(browser, `${fileUrl()}#status=correct&language=go`);
  expect((await page.getByLabel('Search').boundingBox()).y).toBeLessThan(400);
  await listed(page).toHaveLength(20);
  await page.getByRole('button', { name: 'Show 6 more' }).click();
  const inOrder = ['deep', 'disputed', ...Array.from({ length: 24 }, (_, at) => `s${at}`)].map(
    (name) => `samples/go/${name}`,
  );
  await listed(page).toEqual(inOrder);
  const place = await page.evaluate('scrollY');
  await page.reload();
  await listed(page).toEqual(inOrder);
  await scrollOf(page).toBe(place);
  await page.goto(`${fileUrl()}#sample=gone&language=%E0%A4%A&tool=constructor&compare=x&rows=NaN`);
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

test.each([
  ['with every study', 390, 'light', () => site],
  ['with every study', 1280, 'dark', () => site],
  ['of an empty dataset', 1280, 'light', () => buildSite(Repository.create())],
  ['of an audit that could not run', 390, 'dark', () => buildSite(Repository.create(), '--jobs', 'many')],
])('the page %s fits %i pixels in %s, with no finding of axe-core', async (_, width, colorScheme, build) => {
  const options = { viewport: { width, height: 800 }, colorScheme };
  const { page, complaints } = await visit(browser, fileUrl(await build()), options);
  for (const fold of await page.locator('summary').all()) await fold.click();
  expect([await violations(page), await overflowsSideways(page), complaints]).toEqual([[], false, []]);
});
