import { expect, test } from 'vitest';
import { analyzerFiles } from '../../src/analyzer/files.ts';

const entries = ['src/a', 'tools/go/main.go', 'tools/run-linux.sh', 'README.md'].map((path) => ({
  path,
  kind: 'file',
}));
const dataset = { folders: [], snapshot: { dataset: 'data', allEntries: async () => entries } };
const TOOLS = ['tools/go/main.go', 'tools/run-linux.sh'];

test.each([
  ['sh tools/run-linux.sh', ['tools/run-linux.sh']],
  ['go run ./tools/go', ['tools/go/main.go']],
  ['sh tools/run*.sh', TOOLS],
  ['sh "$REACH_ROOT/tools/run-$OS.sh"', TOOLS],
  ['cd tools/go && sh ../run-linux.sh', TOOLS],
  ['cd src && go run ../go', ['tools/go/main.go']],
  ['scan ./... "$REACH_SAMPLE_DIR"/artifacts/*.go', []],
])('beside its paths, the files of %s are %j', async (command, named) => {
  const files = await analyzerFiles({ command, paths: ['src'] }, dataset, []);
  expect(files.map(({ path }) => path).sort()).toEqual(['src/a', ...named]);
});
