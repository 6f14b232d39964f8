// Fails if generating and bundling changed anything. `git status` also sees new files, which `git diff` would not.
import { execFileSync } from 'node:child_process';

const GENERATED = ['dist', 'src/model/generated', 'docs/action.md'];
const changed = execFileSync('git', ['status', '--porcelain', '--', ...GENERATED], { encoding: 'utf8' });
if (changed !== '') {
  console.error(`These differ from what is committed. Commit them:\n${changed}`);
  process.exitCode = 1;
}
