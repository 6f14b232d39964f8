import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/processes.js';

const recipes = [...readFileSync(join(ROOT, 'docs/action.md'), 'utf8').matchAll(/```yaml\n([^]*?)```/g)].map(
  ([, text]) => parse(text),
);

test('each recipe that checks pull requests also audits main', () => {
  const audited = recipes.filter(({ on }) => 'pull_request' in on).map(({ on }) => JSON.stringify(on.push));
  expect([...new Set(audited)]).toEqual(['{"branches":["main"]}']);
});

test('only main saves the cache', () => {
  const steps = recipes.flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps));
  expect(steps.filter(({ uses }) => /^actions\/cache(\/save)?@/.test(uses))).toMatchObject([
    { if: "always() && github.ref == 'refs/heads/main'" },
  ]);
});
