import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { parseRoster } from '../../src/signing/roster.ts';
import { readOpinions } from '../../src/signing/opinions.ts';
import { draft, FIRST, label, reasonOf, SECOND, team, THIRD } from '../support/labelling.js';
import { mutationsOf } from '../support/mutation.js';
import { folderOf, graph, ROSTER, sym } from '../support/samples.js';

const B = folderOf('b');
const opinionFile = (who, number) => `${B}/signatures/opinions/${who}.${number}.json`;

// The rows of test/unit/agreement.test.js, with the figures of NLTK and scikit-learn.
const ROWS = { [FIRST]: 'yynnuyny-nyyunny', [SECOND]: 'ynnnuyyyyn-ynnuy', [THIRD]: 'y-nuyyn--nyyu-nn' };
const ANSWERS = { y: true, n: false, u: null };

// No base is needed, and without git each run starts fewer processes.
const teamOnDisk = (options) => team(options).remove('.git');

async function agreement(repository) {
  const { status, stdout } = await repository.cli('agreement', '--output', 'agreement.json');
  expect(status).toBe(0);
  return { stdout, ...repository.json('agreement.json') };
}

test('three people who each skip some targets get the figures of NLTK and scikit-learn', async () => {
  const names = [...ROWS[FIRST]].map((_, at) => `f${at}`);
  const files = (targets) => draft('b', { targets, 'richgraph-v1.json': graph(['main', ...names]) });
  const repository = teamOnDisk();
  for (const [who, row] of Object.entries(ROWS)) {
    const answers = Object.fromEntries(
      names.map((name, at) => [name, ANSWERS[row[at]]]).filter(([, answer]) => answer !== undefined),
    );
    await label(repository.writeAll(B, files(Object.keys(answers))), who, answers);
  }
  const result = await agreement(repository.writeAll(B, files(names)));
  expect(result).toMatchObject({
    schema: 'reach-groundtruth-agreement-v1',
    items: 15,
    alpha: expect.closeTo(0.457364341, 8),
    pairs: [
      { a: FIRST, b: SECOND, items: 14, agreed: 10, kappa: expect.closeTo(0.533333333, 8) },
      { a: FIRST, b: THIRD, items: 12, agreed: 9, kappa: expect.closeTo(0.6, 8) },
      { a: SECOND, b: THIRD, items: 11, agreed: 5, kappa: expect.closeTo(0.142857143, 8) },
    ],
  });
  expect(result.stdout).toContain("Krippendorff's alpha: 0.457");
});

test('a dataset with no opinions has no figures, and says how to get some', async () => {
  const stdout = expect.stringContaining('reach-groundtruth label');
  expect(await agreement(teamOnDisk())).toMatchObject({
    items: 0,
    alpha: null,
    pairs: [],
    disagreements: [],
    stdout,
  });
});

let settled;
beforeAll(async () => {
  settled = teamOnDisk();
  await label(settled, FIRST);
  await label(settled, SECOND, { vuln: false, dead: false });
  await label(settled, SECOND);
});

test('the first opinion counts, also after a change of mind', async () => {
  expect((await agreement(settled.copy())).disagreements).toEqual([
    {
      sampleId: 'sample:go:b:001',
      symbolId: sym('vuln'),
      label: true,
      outcome: `It is settled: "${SECOND}" changed their mind.`,
      settled: true,
      later: [{ annotator: SECOND, reachable: true, reasoning: reasonOf(SECOND, 'vuln') }],
      opinions: [
        { annotator: FIRST, reachable: true, reasoning: reasonOf(FIRST, 'vuln') },
        { annotator: SECOND, reachable: false, reasoning: reasonOf(SECOND, 'vuln') },
      ],
    },
  ]);
});

const editPayload = (envelope) => {
  envelope.payload = btoa(atob(envelope.payload).replace('"reachable":false', '"reachable":true'));
};
const rename = (file) => (file.sampleId = 'sample:go:c:001');
const retire = ({ annotators: [first] }) => Object.assign(first, { keys: [], retiredKeys: first.keys });

test.each([
  ['moved', 2, (repository) => repository.move(B, folderOf('c'))],
  ['given by a key that is retired now', 2, (repository) => repository.edit(ROSTER, retire)],
  [
    'given by a key that is revoked now',
    0,
    (repository) => repository.edit(ROSTER, ({ annotators }) => annotators.shift()),
  ],
  [
    'edited, which leaves only the change of mind,',
    0,
    (repository) => repository.edit(opinionFile(SECOND, 2), editPayload),
  ],
  [
    'copied to a sample with another id',
    0,
    (repository) => repository.edit(`${B}/manifest.json`, rename).edit(`${B}/ground-truth.json`, rename),
  ],
  [
    "copied over the other person's",
    0,
    (repository) => repository.write(opinionFile(SECOND, 2), repository.text(opinionFile(FIRST, 1))),
  ],
])('opinions that are %s give %i items', async (_, items, change) => {
  expect((await agreement(change(settled.copy()))).items).toBe(items);
});

test('first opinions count after the sample changes, and judging it again does not undo a disagreement', async () => {
  const repository = settled.copy().write(`${B}/artifacts/main.go`, 'package main\n');
  expect(await agreement(repository)).toMatchObject({ items: 2, outdated: 2, pairs: [{ agreed: 1 }] });
  for (const who of [FIRST, SECOND]) await label(repository, who);
  expect(await agreement(repository)).toMatchObject({
    items: 2,
    pairs: [{ agreed: 1 }],
    disagreements: [{ settled: true }],
  });
});

test('a damaged opinion file gives the opinion as it was signed, or none', () => {
  const { keys } = parseRoster({ file: ROSTER, content: Buffer.from(settled.text(ROSTER)) });
  const file = opinionFile(FIRST, 1);
  const read = (content) =>
    readOpinions({ sampleId: 'sample:go:b:001', folder: { path: B }, signatures: [{ file, content }] }, keys);
  const signed = read(Buffer.from(settled.text(file)));
  expect(signed.map(({ reachable }) => reachable)).toEqual([true, false]);
  fc.assert(
    fc.property(
      mutationsOf(settled.text(file)),
      (bytes) => void expect([signed, []]).toContainEqual(read(bytes)),
    ),
  );
});
