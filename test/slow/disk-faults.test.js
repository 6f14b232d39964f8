import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { externalDataset } from '../support/external.js';
import { key } from '../support/keys.js';
import { CLI, ROOT, run, scratch } from '../support/processes.js';
import { DATASET } from '../support/repository.js';
import { folderOf, loseEdge, revise, signedDataset } from '../support/samples.js';

const KNOWN = `${DATASET}/known-failures.json`;
let template;
beforeAll(() => void (template = signedDataset()));

function withFault(fault, below, { root }, ...args) {
  const env = { WRITE_FAULT: fault, WRITE_FAULT_BELOW: below, TMPDIR: scratch() };
  return run(process.execPath, ['--require', join(ROOT, 'test/support/write-fault.cjs'), CLI, ...args], {
    cwd: root,
    env,
  });
}

describe.skipIf(process.platform === 'win32').each(['ENOSPC', 'SIGINT', 'SIGKILL'])(
  '%s in the middle of a write',
  (fault) => {
    // An interrupt is handled once the write is done. The other two must leave the old file.
    const expectOldOrNew = (result, before, after) => {
      expect(() => JSON.parse(after)).not.toThrow();
      expect(after === before).toBe(fault !== 'SIGINT');
      if (fault === 'ENOSPC')
        expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Free some disk space') });
    };

    test('damages no signature', () => {
      const repository = revise(template.copy(), 'a');
      const file = `${folderOf('a')}/signatures/annotator-1.json`;
      const before = repository.text(file);
      const result = withFault(
        fault,
        repository.root,
        repository,
        'sign',
        '--key',
        key('annotator-1').file,
        folderOf('a'),
      );
      expectOldOrNew(result, before, repository.text(file));
      if (fault !== 'SIGKILL')
        expect(readdirSync(repository.path(`${folderOf('a')}/signatures`))).toHaveLength(2);
    });

    test('damages no known failures', () => {
      const repository = loseEdge(template.copy().branch()).write(KNOWN, { knownFailures: [] });
      const before = repository.text(KNOWN);
      const result = withFault(
        fault,
        repository.root,
        repository,
        'accept',
        '--base',
        'main',
        '--reason',
        'Later',
      );
      expectOldOrNew(result, before, repository.text(KNOWN));
    });

    test('of the cache changes no verdict, now or later', async () => {
      const [{ repository }, cache] = [externalDataset(2), scratch()];
      repository.write('reachable', '');
      const result = withFault(fault, cache, repository, 'bench', '--cache-dir', cache);
      if (fault === 'ENOSPC')
        expect(result).toMatchObject({
          status: 1,
          stderr: expect.stringContaining('cache could not be written'),
        });
      expect(result.status).not.toBe(0);
      expect((await repository.bench('--cache-dir', cache)).text).toBe((await repository.bench()).text);
    });
  },
);

test('a report that cannot be written is no pass, and a run that cannot start leaves no old report', async () => {
  const repository = template.copy();
  expect(withFault('ENOSPC', repository.root, repository, 'bench', '--output', 'report.json').status).toBe(2);
  await repository.cli('bench', '--output', 'report.json');
  await repository.cli('check', '--base', 'no-such-branch', '--output', 'report.json');
  expect(repository.json('report.json')).toMatchObject({ passed: false, run: 'aborted' });
});
