import { roster } from './keys.js';
import { DATASET, Repository } from './repository.js';
import { ROSTER, sample, target } from './samples.js';

/** A sample whose program has these files. `targets` says of each id whether the facts claim that it ran. */
export function programSample(name, { language = 'node', files, program, targets, purl, entry }) {
  const states = Object.entries(targets).map(([id, ran]) => ({ ...target(id, ran ? 'RO' : 'RU'), purl }));
  const artifacts = Object.entries(files).map(([path, content]) => [`artifacts/${path}`, content]);
  const facts = Object.entries(targets).map(([symbolId, ran]) => ({ symbolId, hitCount: Number(ran) }));
  return sample(name, {
    manifest: {
      language,
      program,
      category: Object.values(targets).includes(true) ? 'positive' : 'negative',
    },
    truth: {
      targets: states,
      entryPoints: [{ symbolId: entry, phase: 'runtime' }],
      expectedGateDecisions: undefined,
    },
    'richgraph-v1.json': undefined,
    'runtime-facts.ndjson': facts.map((fact) => `${JSON.stringify(fact)}\n`).join(''),
    ...Object.fromEntries(artifacts),
  });
}

export function datasetOf(samples, language = 'node') {
  const repository = Repository.create()
    .write(ROSTER, roster())
    .write(`${DATASET}/analyzers.json`, { analyzers: [{ name: 'tool', command: 'exit 1', required: true }] });
  for (const [name, files] of Object.entries(samples))
    repository.writeAll(`${DATASET}/samples/${language}/${name}`, files);
  return repository;
}
