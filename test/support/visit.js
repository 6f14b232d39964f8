import axe from 'axe-core';

/** Opens a page, and notes all that it complains of or asks for. */
export async function visit(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const [complaints, requests] = [[], new Set()];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('request', (request) => requests.add(request.url().split('#')[0]));
  await page.goto(url);
  return { page, complaints, requests };
}

/** All that axe-core finds, serious or not. The debugger runs it, so the page's policy stays in force. */
export async function violations(page) {
  await page.evaluate(axe.source);
  // Otherwise axe-core fetches style sheets again, which the policy would refuse aloud.
  const results = await page.evaluate('axe.run({ preload: false })');
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

export function overflowsSideways(page) {
  return page.evaluate(
    '[...document.querySelectorAll("html, .sheet-body")].some((box) => box.scrollWidth > box.clientWidth)',
  );
}
