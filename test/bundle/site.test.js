import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { signedDataset } from '../support/samples.js';
import { readSite } from '../support/site.js';

test("the built CLI finds the page's script, which carries its licences and is the only one allowed", () => {
  const repository = signedDataset();
  expect(repository.bundle('site', 'public').status).toBe(0);
  const { html } = readSite(repository.path('public'));
  const [, script] = /<script>([^]*)<\/script>/.exec(html);
  const hash = createHash('sha256').update(script).digest('base64');
  expect(html).toContain(`default-src 'none'; script-src 'sha256-${hash}';`);
  expect(script).toMatch(/^\/\*![^]*\npreact\n\nThe MIT License/);
});
