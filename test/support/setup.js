import fc from 'fast-check';
import { afterAll } from 'vitest';
import { removeScratch } from './processes.js';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });
afterAll(removeScratch);
