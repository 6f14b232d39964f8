// Runs the README's quick start in a shell: two people, each with a home and a clone, npm's registry and the real Jelly.
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { NPM, withMailer } from '../support/npm-programs.js';
import { CLI, mustRun, ROOT, run, scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';

const section = readFileSync(join(ROOT, 'README.md'), 'utf8')
  .split(/^## /m)
  .find((each) => each.startsWith('From an empty repository'));
// package.test.js runs the line that installs.
const [first, second] = [...section.matchAll(/```sh\n([^]*?)```/g)].map(([, block]) =>
  block.replace(/^npm install .*\n/, ''),
);

const SET_KEY = 'sym:node:node_modules/minimist/index.js:69:5:86:6';

test.skipIf(process.platform === 'win32')('the quick start ends in a green check', () => {
  const targets = [{ symbolId: SET_KEY, reachable: true, reasoning: 'minimist stores each option with it.' }];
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
    const env = { ...NPM, HOME, PATH: tools.root + delimiter + process.env.PATH };
    const { status, output } = run('sh', ['-ec', commands], { cwd: root, env });
    expect(status, output).toBe(0);
    return output;
  };

  const own = withMailer(clone(), '1.2.0');
  cpSync(`${key('annotator-1').file}.pub`, own.path('first.pub'));
  cpSync(`${key('annotator-2').file}.pub`, own.path('second.pub'));
  expect(follow('annotator-1', own, first)).not.toContain('Untracked');
  expect(follow('annotator-2', clone(), second)).toMatch(/Check passed: 1 sample/);
  expect(follow('annotator-1', clone(), 'reach-groundtruth check --base none')).toMatch(/Recall +1\.000/);
});
