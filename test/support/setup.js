import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { afterAll, vi } from 'vitest';
import { removeScratch } from './processes.js';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

// GITHUB_API_URL for a test that starts no stand-in, since the default is a public host.
const noGitHub = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
await once(noGitHub.unref(), 'listening');
process.env.REACH_TEST_API_URL = `http://127.0.0.1:${noGitHub.address().port}`;

afterAll(() => {
  noGitHub.close();
  vi.unstubAllEnvs();
  removeScratch();
  globalThis.gc?.();
});
