// Random pull requests in a real repository, against a plain model of "no content reaches main without its quorum".
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { key } from '../support/keys.js';
import { opinionOf } from '../support/labelling.js';
import { DATASET, Repository } from '../support/repository.js';
import { CALLS, graph, sample, target } from '../support/samples.js';
import { envelopeOf } from '../support/signatures.js';

const ROLES = { a: 'annotator', b: 'annotator', c: 'annotator', d: 'annotator', s: 'security' };

// A state is { roster: { version, keys: { name: 'active' | 'retired' } }, rosterSignatures, samples: { id: { content,
// folder, signatures, opinions } }, removals }. A content is { id, version, text, contested, deadIsCalled, extraTarget }, and
// a signature or an opinion { by, on }.
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const signaturesOn = (subject, signers) => [...signers].map((by) => ({ by, on: structuredClone(subject) }));

function signersOf(subject, signatures, roster, allowed = ['active']) {
  return new Set(
    signatures
      .filter(({ by, on }) => same(on, subject) && allowed.includes(roster.keys[by]))
      .map(({ by }) => by),
  );
}

const questionOf = ({ id, text, deadIsCalled }) => ({ id, text, deadIsCalled });

function lacksOpinions(before, { content, opinions }, roster) {
  const hasNewLabel =
    before?.content.deadIsCalled !== content.deadIsCalled ||
    (content.extraTarget && !before.content.extraTarget);
  return roster.blind && hasNewLabel && !hasQuorum(signersOf(questionOf(content), opinions, roster), false);
}

function hasQuorum(signers, contested) {
  return (
    [...signers].filter((name) => ROLES[name] === 'annotator').length >= 2 && (!contested || signers.has('s'))
  );
}

function mayMerge(main, head) {
  const { roster } = main;
  if (!same(head.roster, roster)) {
    const active = Object.keys(ROLES).filter((name) => head.roster.keys[name] === 'active');
    if (!hasQuorum(new Set(active), false) || head.roster.version <= roster.version) return false;
    if (signersOf(head.roster, head.rosterSignatures, roster).size < 2) return false;
  }
  return Object.keys({ ...main.samples, ...head.samples }).every((id) => {
    const [before, now] = [main.samples[id], head.samples[id]];
    const contested = before?.content.contested || now?.content.contested;
    if (!now) return hasQuorum(signersOf(before.content, head.removals, roster), contested);
    const [inherited, retired] = [before, now].map((side) =>
      signersOf(now.content, side?.signatures ?? [], roster, ['retired']),
    );
    if ([...retired].some((name) => !same(before?.content, now.content) || !inherited.has(name)))
      return false;
    if (same(before?.content, now.content)) {
      const [had, has] = [before, now].map(({ signatures }) =>
        hasQuorum(signersOf(now.content, signatures, roster, ['active', 'retired']), contested),
      );
      return has || !had;
    }
    const earlier = [before?.content, ...main.removals.map(({ on }) => on)].filter(
      (content) => content?.id === id,
    );
    return (
      !lacksOpinions(before, now, roster) &&
      earlier.every(({ version }) => version < now.content.version) &&
      hasQuorum(signersOf(now.content, now.signatures, roster), contested)
    );
  });
}

const STEPS = {
  edit(
    { samples },
    { id, raise, contested, signers, judges, number, deadIsCalled, extraTarget },
    { removals },
  ) {
    const version =
      Math.max(samples[id]?.content.version ?? 1, ...removals.map(({ on }) => on.version)) + Number(raise);
    const content = { id, version, text: number, contested, deadIsCalled, extraTarget };
    samples[id] = {
      folder: id,
      ...samples[id],
      content,
      signatures: [...(samples[id]?.signatures ?? []), ...signaturesOn(content, signers)],
      opinions: [...(samples[id]?.opinions ?? []), ...signaturesOn(questionOf(content), judges)],
    };
  },
  sign: ({ samples }, { id, signers }) =>
    samples[id]?.signatures.push(...signaturesOn(samples[id].content, signers)),
  judge: ({ samples }, { id, judges }) =>
    samples[id]?.opinions.push(...signaturesOn(questionOf(samples[id].content), judges)),
  copyOpinions: ({ samples }, { id }) =>
    samples[id]?.opinions.push(...(samples[id === 'x' ? 'y' : 'x']?.opinions ?? [])),
  unsign: ({ samples }, { id }) => samples[id]?.signatures.splice(-2),
  move: ({ samples }, { id, number }) => samples[id] && (samples[id].folder = `${number}/${id}`),
  remove({ samples, removals }, { id, signers }, main) {
    delete samples[id];
    if (main.samples[id]) removals.push(...signaturesOn(main.samples[id].content, signers));
  },
  bringBack({ samples }, { id, number }, _, history) {
    const old = history[number % history.length].samples[id];
    if (old) samples[id] = structuredClone(old);
  },
  roster(head, { person, status, raise, signers, blind }) {
    head.roster.blind = blind;
    head.roster.keys = { ...head.roster.keys, [person]: status };
    head.roster.version += Number(raise);
    head.rosterSignatures = signaturesOn(head.roster, signers);
  },
};

// The files of a state, signed without the product's help.
const text = (value) => JSON.stringify(value);
const contentFiles = ({ id, version, text: note, contested, deadIsCalled, extraTarget }) => {
  const manifest = {
    version: `${version}.0.0`,
    description: `Note ${note}`,
    category: contested ? 'contested' : 'positive',
  };
  const targets = [target('vuln', 'SR'), target('dead', deadIsCalled ? 'SR' : 'SU')];
  const truth = {
    targets: extraTarget ? [...targets, target('helper', 'SR')] : targets,
    expectedGateDecisions: [],
  };
  const calls = graph(deadIsCalled ? [...CALLS, 'main>dead'] : CALLS);
  return Object.fromEntries(
    Object.entries(sample(id, { manifest, truth, 'richgraph-v1.json': calls })).map(([name, value]) => [
      name,
      text(value),
    ]),
  );
};
const rosterFile = ({ version, keys, blind }) => {
  const listed = (name, status) => (keys[name] === status ? [key(name).line] : []);
  const annotators = Object.entries(ROLES).map(([name, role]) => ({
    name,
    roles: [role],
    keys: listed(name, 'active'),
    retiredKeys: listed(name, 'retired'),
  }));
  return { 'annotators.json': text({ version, blind, annotators }) };
};

function envelopes(decision, signatures) {
  const envelope = ({ by, on }) => {
    const [files, about] =
      decision === 'roster'
        ? [rosterFile(on), { version: String(on.version) }]
        : [contentFiles(on), { sampleId: `sample:go:${on.id}:001`, version: `${on.version}.0.0` }];
    return envelopeOf(by, files, { decision, role: ROLES[by], ...about });
  };
  return Object.fromEntries(signatures.map((signature, index) => [`${index}.json`, envelope(signature)]));
}

function opinionFiles(opinions) {
  const envelope = ({ by, on }, index) =>
    opinionOf(by, contentFiles(on), index + 1, { vuln: true, helper: true, dead: on.deadIsCalled });
  return Object.fromEntries(opinions.map((opinion, index) => [`${index}.json`, envelope(opinion, index)]));
}

function writeState(repository, { roster, rosterSignatures, samples, removals }) {
  repository.write(`${DATASET}/.keep`, '').remove(DATASET).writeAll(DATASET, rosterFile(roster));
  repository
    .writeAll(`${DATASET}/roster-signatures`, envelopes('roster', rosterSignatures))
    .writeAll(`${DATASET}/removed`, envelopes('remove', removals));
  for (const { content, folder, signatures, opinions } of Object.values(samples)) {
    repository
      .writeAll(`${DATASET}/${folder}`, contentFiles(content))
      .writeAll(`${DATASET}/${folder}/signatures`, envelopes('approve', signatures))
      .writeAll(`${DATASET}/${folder}/signatures/opinions`, opinionFiles(opinions));
  }
  return repository;
}

const step = fc.record({
  kind: fc.constantFrom('edit', 'edit', 'remove', 'bringBack', ...Object.keys(STEPS)),
  id: fc.constantFrom('x', 'y'),
  raise: fc.constantFrom(true, true, true, false),
  contested: fc.constantFrom(false, false, true),
  signers: fc.constantFrom('', 'a', 'ab', 'ab', 'as', 'ad', 'bc', 'abs', 'abs', 'cds', 'abcds'),
  judges: fc.constantFrom('', 'a', 'aa', 'as', 'ad', 'ab', 'ab', 'bc', 'abcds'),
  deadIsCalled: fc.boolean(),
  extraTarget: fc.boolean(),
  blind: fc.constantFrom(true, true, false),
  number: fc.nat(9),
  person: fc.constantFrom(...Object.keys(ROLES)),
  status: fc.constantFrom('active', 'retired', 'revoked'),
});
const pullRequests = fc.array(fc.array(step, { minLength: 1, maxLength: 2 }), {
  minLength: 20,
  maxLength: 20,
});

test('the check passes exactly the pull requests that the model lets merge', async () => {
  const verdicts = [];
  let waits = 0;
  const play = async (sequence) => {
    let main = {
      roster: {
        version: 1,
        blind: true,
        keys: { a: 'active', b: 'active', c: 'active', d: 'revoked', s: 'active' },
      },
      rosterSignatures: [],
      samples: {},
      removals: [],
    };
    for (const id of ['x', 'y'])
      STEPS.edit(
        main,
        {
          id,
          raise: false,
          contested: id === 'y',
          signers: 'abs',
          judges: '',
          number: 0,
          deadIsCalled: false,
          extraTarget: false,
        },
        main,
      );
    const history = [main];
    const repository = writeState(Repository.create(), main);
    repository.commit();
    for (const [index, steps] of sequence.entries()) {
      const head = structuredClone(main);
      for (const each of steps) STEPS[each.kind](head, each, main, history);
      const { report } = await writeState(repository, head).check(
        '--scope',
        index % 2 ? 'affected' : 'dataset',
      );
      expect(report.passed, `pull request ${index}: ${text(report.problems)}`).toBe(mayMerge(main, head));
      verdicts.push(report.passed);
      waits += Number(report.problems.some(({ code }) => code === 'opinions-missing'));
      if (!report.passed) continue;
      repository.commit();
      history.push((main = head));
    }
  };
  await fc.assert(fc.asyncProperty(pullRequests, play), {
    numRuns: Number(process.env.MODEL_RUNS ?? 5),
    endOnFailure: true,
  });
  expect(waits).toBeGreaterThan(3);
  for (const verdict of [true, false])
    expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThan(25);
}, 600_000);
