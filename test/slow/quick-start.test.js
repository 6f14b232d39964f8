// Runs the README's quick start in a shell: two people, each with a home and a clone, and Go's real callgraph.
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { goAdvisory } from '../support/advisories.js';
import { key } from '../support/keys.js';
import { CLI, mustRun, ROOT, run, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const section = readFileSync(join(ROOT, 'README.md'), 'utf8')
  .split(/^## /m)
  .find((each) => each.startsWith('From an empty repository'));
// package.test.js runs the line that installs.
const [first, second] = [...section.matchAll(/```sh\n([^]*?)```/g)].map(([, block]) =>
  block.replace(/^npm install .*\n/, ''),
);

test.skipIf(process.platform === 'win32')('the quick start ends in a green check', () => {
  const targets = [
    { symbolId: 'sym:go:example.com/app/lib.Empty', reachable: true, reasoning: 'main calls it.' },
  ];
  const tools = new Repository().write('answers.json', { targets });
  const answers = `[ "$1" = label ] && set -- "$@" --answers '${tools.path('answers.json')}'`;
  tools.write('reach-groundtruth', `#!/bin/sh\n${answers}\nexec '${process.execPath}' '${CLI}' "$@"\n`);
  chmodSync(tools.path('reach-groundtruth'), 0o755);
  const origin = scratch();
  mustRun('git', ['init', '-q', '--bare', '-b', 'main', origin]);
  const clone = () => {
    const copy = new Repository();
    copy.git('-c', 'init.defaultBranch=main', 'clone', '-q', origin, '.');
    return copy;
  };
  const follow = (who, { root }, commands) => {
    const HOME = scratch();
    cpSync(key(who).file, join(HOME, '.ssh/id_ed25519'));
    const env = { HOME, PATH: tools.root + delimiter + process.env.PATH, GOPROXY: 'off' };
    const { status, output } = run('sh', ['-ec', commands], { cwd: root, env });
    expect(status, output).toBe(0);
    return output;
  };

  const own = clone().write('osv.json', goAdvisory({ 'example.com/app/lib': ['Empty'] }));
  cpSync(join(ROOT, 'test/fixtures/go'), own.path('app'), { recursive: true });
  cpSync(`${key('annotator-1').file}.pub`, own.path('first.pub'));
  cpSync(`${key('annotator-2').file}.pub`, own.path('second.pub'));
  expect(follow('annotator-1', own, first)).not.toContain('Untracked');
  expect(follow('annotator-2', clone(), second)).toMatch(/Bucket accuracy +1\.000[^]*Check passed: 1 sample/);
  expect(clone().bundle('check', '--base', 'none').status).toBe(0);
});
