import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nextSteps } from '../../src/report/next-steps.ts';
import { key, roster } from '../support/keys.js';
import {
  draft,
  FIRST,
  label,
  manifestOf,
  reasonOf,
  RIGHT,
  SECOND,
  team,
  THIRD,
} from '../support/labelling.js';
import {
  BOTH,
  facts,
  folderOf,
  graph,
  revise,
  ROSTER,
  sample,
  signedDataset,
  target,
} from '../support/samples.js';

const [A, B] = [folderOf('a'), folderOf('b')];
const WRONG = { vuln: false, dead: false };
const commandsOf = ({ report }) => nextSteps(report, { base: 'main' }).flatMap(({ commands }) => commands);
const audit = (repository) => repository.check('--base', 'none');
const sentenceOf = ({ report }) =>
  /\. (It is .*)/.exec(report.problems.find(({ code }) => code === 'annotators-disagree').message)[1];

async function agreementOf(repository) {
  const { stdout } = await repository.cli('agreement', '--output', 'agreement.json');
  return { stdout, ...repository.json('agreement.json') };
}

/** `check` and `agreement` say how it ended in the same words. */
async function expectEnding(repository, checked, sentence) {
  expect([sentenceOf(checked), (await agreementOf(repository)).disagreements[0].outcome]).toEqual([
    sentence,
    sentence,
  ]);
}

test.each([false, true])(
  'nobody can sign a label that their opinion rejects, with blind %s',
  async (blind) => {
    const truth = { targets: [target('vuln', 'SU'), target('dead', 'SU')], expectedGateDecisions: [] };
    const repository = team({ blind, files: sample('b', { manifest: { category: 'negative' }, truth }) });
    for (const who of BOTH) await label(repository, who);
    const refused = await repository.cli('sign', '--key', key(FIRST).file, B);
    expect([refused.status, refused.stdout]).toEqual([1, expect.stringContaining(`label --relabel ${B}`)]);
    const checked = await repository.sign(BOTH, B).check();
    expect(checked.errors).toContain('signatures-missing');
    expect(commandsOf(checked).filter((line) => / (sign|label) /.test(line))).toEqual([
      `reach-groundtruth label --relabel ${B} --base main`,
    ]);
    for (const who of BOTH) await label(repository, who, {}, '--relabel');
    expect((await repository.check()).errors).toEqual([]);
  },
);

test('signers who turn against a merged label are heard in every audit, until it is replaced', async () => {
  const repository = team({ files: {} });
  await label(repository, FIRST, RIGHT, A);
  for (const who of BOTH) await label(repository, who, WRONG, A);
  const open = await audit(repository.merge());
  expect(open.errors).toEqual([]);
  await expectEnding(
    repository,
    open,
    `It is not settled: the label is signed by "${FIRST}" and "${SECOND}", whose opinion is now against it.`,
  );
  for (const who of BOTH) await label(repository, who, {}, '--relabel', A);
  await expectEnding(
    repository,
    await repository.check(),
    `It is settled: "${FIRST}" changed their mind, and it was relabelled from reachable.`,
  );
  expect((await audit(repository)).warnings).not.toContain('annotators-disagree');
});

test.each([
  [false, { items: 4, alpha: 0.125, withheld: { samples: 0, disputed: 0 } }],
  [true, { items: 2, alpha: 1, withheld: { samples: 1, disputed: 1 } }],
])(
  'agreement and the site give one figure beside a disputed draft, with blind %s',
  async (blind, figures) => {
    const repository = team({ blind });
    for (const who of BOTH) await label(repository, who, RIGHT, A);
    await label(repository, FIRST, RIGHT);
    await label(repository.writeAll(B, draft('b')), SECOND, { vuln: false, dead: true });
    const { stdout, ...agreement } = await agreementOf(repository);
    await repository.cli('site', 'site');
    const page = JSON.parse(/id="data">(.*)<\/script>/.exec(repository.text('site/index.html'))[1]);
    expect([agreement, stdout.includes('Left out')]).toMatchObject([figures, blind]);
    expect(page.studies.agreement.result).toMatchObject(agreement);
  },
);

describe('with a blind roster', () => {
  test('a draft on which two differ is said to be left out, and counts once a third has spoken', async () => {
    const repository = team({ blind: true });
    await label(repository, FIRST);
    await label(repository, SECOND, WRONG);
    const { text } = await repository.check();
    expect(text).toContain('waits for a third');
    expect(text).not.toContain('read the callers');
    expect(await agreementOf(repository)).toMatchObject({
      items: 0,
      withheld: { samples: 1, disputed: 1 },
      stdout: expect.stringContaining('likely too high'),
    });
    await label(repository, THIRD);
    const sentence = `It is settled as reachable, which "${FIRST}" and "${THIRD}" signed, against the opinion of "${SECOND}": "${THIRD}" gave a third opinion.`;
    await expectEnding(repository, await repository.check(), sentence);
  });

  test('the first answer on an upgrade is withheld until the second is in', async () => {
    const repository = revise(team({ blind: true, files: {} }), 'a', {
      'richgraph-v1.json': graph(['main>helper', 'vuln', 'dead']),
    });
    await label(repository, FIRST, WRONG, '--relabel', A);
    const { errors, text } = await repository.check();
    expect([errors, text.includes(reasonOf(FIRST, 'vuln'))]).toEqual([['opinions-missing'], false]);
    await label(repository, SECOND, WRONG, '--relabel', A);
    expect((await (await repository.signByCommand(FIRST, A)).check()).errors).toEqual([]);
  });

  test('a signed sample that a move makes valid is analyzed', async () => {
    const misfiled = 'datasets/reachability/corpus/negative/b';
    const files = sample('b', { 'richgraph-v1.json': graph(['main', 'vuln', 'dead']) });
    const repository = team({ blind: true, files }).sign(BOTH, B).move(B, misfiled).merge().move(misfiled, B);
    expect((await repository.check()).errors).toContain('false-allow');
  });

  test('a removal shows no label that nobody had signed', async () => {
    const repository = team({ blind: true, files: sample('b') })
      .merge()
      .remove(B);
    await repository.signByCommand(BOTH, '--remove', '--base', 'main', B);
    expect(await repository.check()).toMatchObject({ errors: [], report: { labelChanges: [] } });
  });
});

test('a roster of two is told its ways out of a run that missed the target, and they work', async () => {
  const repository = signedDataset(
    { a: sample('a') },
    { [ROSTER]: { ...roster(), annotators: roster().annotators.slice(0, 2) } },
  )
    .branch()
    .writeAll(B, draft('b', { 'runtime-facts.ndjson': facts({ vuln: 0, dead: 0 }) }));
  await label(repository, FIRST);
  const { stdout } = await label(repository, SECOND);
  const checked = await repository.check();
  for (const said of [stdout, checked.report.problems[0].fix])
    expect(said).toMatch(/roster add[^]*update --run[^]*runtime-facts\.ndjson[^]*label --relabel/);
  expect(commandsOf(checked)).toEqual(['reach-groundtruth roster add NAME KEY.pub --role security']);
  expect(manifestOf(repository).subcategory).toBe('static-reach-runtime-miss');

  repository.write(`${B}/runtime-facts.ndjson`, facts({ dead: 0 }));
  for (const who of BOTH) await label(repository, who, RIGHT, '--relabel');
  expect([(await repository.check()).errors, manifestOf(repository).subcategory]).toEqual([
    [],
    'direct-call',
  ]);
});

test('the offered commands take the revert of a removal to green', async () => {
  const repository = team({ files: sample('b') })
    .sign(BOTH, B)
    .merge();
  repository.sign(BOTH, '--remove', '--base', 'main', B).remove(B).merge().git('revert', '--no-edit', 'HEAD');
  for (const line of commandsOf(await repository.check())) {
    const [program, ...args] = line.split(' ');
    if (program === 'git') repository.git(...args);
    else if (args[0] === 'sign') await repository.signByCommand(BOTH, ...args.slice(1));
    else await repository.cli(...args);
  }
  expect((await repository.check()).errors).toEqual([]);
});

test('an edit of the roster is refused while another is under way', async () => {
  const repository = team({ files: {} });
  const before = repository.text(ROSTER);
  mkdirSync(repository.path(`${ROSTER}.lock`));
  const { status, stderr } = await repository.cli('roster', 'add', 'newcomer', key('newcomer').file);
  expect([status, stderr, repository.text(ROSTER)]).toEqual([
    2,
    expect.stringContaining('Another command'),
    before,
  ]);
});

test.each([
  ['', 'is empty'],
  [Buffer.from('ssh-ed25519 AAAA\n', 'utf16le'), 'UTF-16'],
  [Buffer.from('ssh-ed25519 AAAA\n', 'utf16le').swap16(), 'UTF-16'],
])('key file %# is refused with its cause', async (content, cause) => {
  const { status, stderr } = await team({ files: {} })
    .write('new.pub', content)
    .cli('roster', 'add', 'newcomer', 'new.pub');
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
