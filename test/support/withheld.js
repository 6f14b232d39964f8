// Law 5: pairs of repositories that differ only in what is withheld, and all that is published of each.
import { basename } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { key } from './keys.js';
import { draft, FIRST, label, openTarget, SECOND, team } from './labelling.js';
import { madeOnce, scratch } from './processes.js';
import { Repository } from './repository.js';
import { CALLS, facts, folderOf, gate, graph, revise, sample, sym, target } from './samples.js';

const B = folderOf('b');
/** What main has of "b", where it has it. */
const MERGED = { vuln: true, dead: false };
const isMerged = ({ vuln, dead }) => vuln === MERGED.vuln && dead === MERGED.dead;

function labelled(labels, ran) {
  const names = Object.keys(labels);
  const stateOf = (name) => (ran ? (labels[name] ? 'X' : 'CU') : labels[name] ? 'SR' : 'SU');
  const decisionOf = (name) => (labels[name] ? 'block' : ran ? 'allow' : 'warn');
  const isPositive = Object.values(labels).includes(true);
  return sample('b', {
    manifest: { category: isPositive ? (ran ? 'contested' : 'positive') : 'negative' },
    truth: {
      targets: names.map((name) => ({ ...target(name, stateOf(name)), reasoning: `It is ${labels[name]}.` })),
      expectedGateDecisions: names.map((name) => gate(name, decisionOf(name))),
    },
    'runtime-facts.ndjson': ran ? facts({ vuln: 0, dead: 0 }) : undefined,
  });
}

const fresh = () => team({ blind: true, files: {} });

/** Main has "b", labelled by two people. */
async function withMerged() {
  const make = async () => {
    const repository = team({ blind: true });
    for (const who of [FIRST, SECOND]) await label(repository, who, MERGED);
    return repository.merge();
  };
  return (await madeOnce('b is merged', make)).copy();
}

/** Each way in which a sample comes to wait. */
const WAYS = {
  'a draft': async (_, ran) =>
    fresh().writeAll(
      B,
      draft('b', { 'runtime-facts.ndjson': ran ? facts({ vuln: 0, dead: 0 }) : undefined }),
    ),
  'a draft whose earlier labels are in the history': async (labels) =>
    fresh().writeAll(B, labelled(labels, false)).merge().writeAll(B, draft('b')),
  'labels written by hand': async (labels, ran) => fresh().writeAll(B, labelled(labels, ran)),
  'merged labels flipped by hand': async (labels, ran) =>
    revise(await withMerged(), 'b', labelled(labels, ran)),
  'an upgrade': async (labels, ran) =>
    revise(await withMerged(), 'b', {
      ...labelled(labels, ran),
      'richgraph-v1.json': graph([...CALLS, 'other']),
    }),
  'a target added to merged labels': async (labels) =>
    revise(await withMerged(), 'b', labelled(labels, false)).edit(`${B}/ground-truth.json`, ({ targets }) =>
      targets.push(openTarget('helper')),
    ),
};

const answers = fc.record({ vuln: fc.boolean(), dead: fc.boolean() });
const secret = fc.record({
  labels: answers.filter((each) => !isMerged(each)),
  first: answers,
  second: answers,
});

/** Eighteen cases have every way with 0, 1 and 2 opinions. The two secrets of a case differ in both the labels and the first person's answer. */
export function casesOf(count, seed) {
  const cases = fc.record({
    ran: fc.boolean(),
    reachesMain: fc.boolean(),
    secrets: fc
      .tuple(secret, secret)
      .filter(([a, b]) => a.labels.vuln !== b.labels.vuln && a.first.vuln !== b.first.vuln),
  });
  const ways = Object.keys(WAYS);
  return fc.sample(cases, { numRuns: count, seed, unbiased: true }).map((each, at) => ({
    way: ways[(at + seed) % ways.length],
    opinions: (Math.floor(at / ways.length) + 1) % 3,
    ...each,
  }));
}

async function build({ way, opinions, ran, reachesMain }, { labels, first, second }) {
  const repository = await WAYS[way](labels, ran);
  // Two people who differ leave it waiting.
  const given = [first, { ...second, vuln: !first.vuln }].slice(0, opinions);
  for (const [at, own] of given.entries()) {
    const more = way.startsWith('a target added') ? { helper: own.vuln } : {};
    const targets = Object.entries({ ...own, ...more }).map(([name, reachable]) => ({
      symbolId: sym(name),
      reachable,
      reasoning: `I say ${reachable}.`,
    }));
    const file = new Repository().write('answers.json', { targets }).path('answers.json');
    await repository.cli('label', '--key', key([FIRST, SECOND][at]).file, '--answers', file, B);
  }
  return reachesMain ? repository.merge() : (repository.commit(), repository);
}

async function published(repository) {
  const out = new Repository(scratch());
  const shown = {};
  const run = async (name, ...args) => {
    const { status, stdout, stderr } = await repository.cli(...args);
    shown[name] = { status, stdout, stderr };
  };
  for (const base of ['main', 'none']) {
    await run(
      `check ${base}`,
      'check',
      '--base',
      base,
      '--output',
      out.path('report'),
      '--junit',
      out.path('junit'),
    );
    const report = out.json('report');
    shown[`reports ${base}`] = [report, out.text('junit').replace(/ time="[^"]*"/g, '')];
    shown[`comment ${base}`] = renderMarkdown(report, { base }, 60_000);
  }
  const { samples } = shown['reports none'][0];
  expect(samples.filter(({ withheld }) => withheld).map(({ path }) => path)).toEqual([B]);
  for (const study of ['compare', 'history', 'strength', 'agreement']) {
    await run(study, study, '--output', out.path(study));
    expect(shown[study].status, study).toBe(0);
    shown[`${study} file`] = out.json(study);
  }
  await run('site', 'site', out.path('site'));
  shown.page = [
    JSON.parse(/id="data">(.*)<\/script>/.exec(out.text('site/index.html'))[1]),
    out.text('site/badge.svg'),
  ];
  await run('accept', 'accept', '--base', 'none', '--reason', 'Later');
  shown.accepted = repository.git('diff') + repository.git('status', '--porcelain');

  let text = JSON.stringify(shown)
    .replaceAll(basename(repository.root), 'ROOT')
    .replaceAll(basename(out.root), 'OUT');
  for (const commit of repository.git('rev-list', '--all').split('\n'))
    text = text.replace(new RegExp(`${commit.slice(0, 7)}[0-9a-f]*`, 'g'), 'COMMIT');
  return JSON.parse(text.replace(/\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+))?/g, 'DATE'));
}

export async function expectSameOutputs(each) {
  const [one, other] = each.secrets;
  expect(await published(await build(each, other))).toEqual(await published(await build(each, one)));
}
