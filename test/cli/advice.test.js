// What a message advises clears the red, and no command goes quiet where it has nothing to show.
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { BOTH, facts, folderOf, sample, sym, target } from '../support/samples.js';
import { analyzedBy, graphless, RIGHT, WRONG } from '../support/shell-analyzer.js';

describe.skipIf(process.platform === 'win32')('with an external analyzer', () => {
  test('a miss that runtime facts hide fails also where base cannot run, and the advice clears it', async () => {
    const repository = analyzedBy(
      { command: 'sh ignored.sh && sh tool.sh' },
      {
        '.gitignore': 'ignored.sh',
        'ignored.sh': 'true',
        'tool.sh': `if grep -q :x: "$REACH_REQUEST"; then ${WRONG} else ${RIGHT} fi`,
      },
    );
    const hidden = graphless('x', {
      manifest: { category: 'contested' },
      truth: { targets: [target('vuln', 'X', { bucket: 'runtime' }), target('dead', 'SU')] },
      'runtime-facts.ndjson': facts({ vuln: 3 }),
    });
    repository.write('README.md', 'Words').writeAll(folderOf('x'), hidden);
    const { errors, stdout } = await repository.sign([...BOTH, 'security-1'], folderOf('x')).check();
    expect(errors).toEqual(['target-mismatch']);
    expect(stdout).toContain("reach-groundtruth accept --base main --reason 'WHY'");
    await repository.cli('accept', '--base', 'main', '--reason', 'Reflection');
    expect((await repository.check()).status).toBe(0);
  });

  test.each([
    ['request', ['analyzer']],
    ['load', []],
  ])('a graph that lacks an entry point of the phase %s gives %j', async (phase, errors) => {
    const entryPoints = [{ symbolId: sym('main') }, { symbolId: sym('handler'), phase }];
    const command = `printf 'main vuln\\ndead vuln\\n' > "$REACH_OUTPUT"`;
    const samples = { a: graphless('a', { truth: { entryPoints } }) };
    expect((await analyzedBy({ format: 'digraph', command }, {}, samples).bench()).errors).toEqual(errors);
  });

  test('explain needs no graph for a compared analyzer, and says where that does not take the sample', async () => {
    const explain = (repository) => repository.cli('explain', folderOf('a'), '--analyzer', 'tool');
    const taken = await explain(analyzedBy({ command: RIGHT, role: 'compared' }));
    expect([taken.status, taken.stdout]).toEqual([0, expect.stringContaining('analyzer "tool"')]);
    const other = await explain(analyzedBy({ command: RIGHT, languages: ['java'] }, {}, { a: sample('a') }));
    expect([other.status, other.output]).toEqual([2, expect.stringContaining('does not take')]);
  });

  test('strength blames no dataset for faults that it could not try', async () => {
    const { stdout } = await analyzedBy({ command: RIGHT }).cli('strength');
    expect(stdout).toMatch(/^No valid sample has a committed graph/);
  });

  test('the cache is kept for a dataset that git ignores', async () => {
    const log = new Repository();
    const repository = analyzedBy(
      { command: `printf x >> "${log.path('runs')}"; ${RIGHT}` },
      { '.gitignore': 'datasets' },
    );
    const flags = ['--base', 'none', '--cache-dir', scratch()];
    await repository.cli('check', ...flags);
    const { stdout } = await repository.cli('check', ...flags);
    expect([log.text('runs'), stdout]).toEqual([
      'x',
      expect.stringContaining('1 of 1 answer came from the cache'),
    ]);
  });

  test('a commit that cannot be checked out is a gap in the history', async () => {
    const repository = analyzedBy({ command: 'sh tool.sh', paths: ['tool.sh'] }, { 'tool.sh': WRONG });
    repository.write('tool.sh', RIGHT).git('add', '-A');
    const tooLong = `100644,${repository.git('rev-parse', 'HEAD:tool.sh')},${'n'.repeat(300)}`;
    repository.git('update-index', '--add', '--cacheinfo', tooLong);
    repository.git('commit', '-q', '-m', 'Fix the tool');
    repository.git('read-tree', '--empty');
    repository.writeAll(folderOf('b'), graphless('b')).commit('Add a sample');
    await repository.cli('history', '--output', 'history.json');
    expect(repository.json('history.json').points.map(({ metrics, gap }) => metrics?.f1 ?? gap)).toEqual([
      0,
      expect.stringContaining('"git worktree" failed'),
      1,
    ]);
  });
});
