// Analyzers that are a line of sh, for the two targets of `sample`.
import { chmodSync } from 'node:fs';
import { ANALYZERS } from './external.js';
import { Repository } from './repository.js';
import { sample, signedDataset } from './samples.js';

/** A command that says whether vuln is reachable, and that dead is not. `vuln` is a word of sh. */
export function answering(vuln) {
  const targets = '{"symbolId":"sym:go:vuln","reachable":%s},{"symbolId":"sym:go:dead","reachable":false}';
  return `printf '{"targets":[${targets}]}' ${vuln} > "$REACH_OUTPUT"\n`;
}

export const [RIGHT, WRONG] = [true, false].map(answering);

export const graphless = (name, files) => sample(name, { 'richgraph-v1.json': undefined, ...files });

export const analyzersFile = (entry) => ({ [ANALYZERS]: { analyzers: [{ name: 'tool', ...entry }] } });

/** A signed dataset that one analyzer takes, on a new branch. */
export function analyzedBy(entry, files = {}, samples = { a: graphless('a') }) {
  return signedDataset(samples, { ...analyzersFile(entry), ...files }).branch();
}

export function setExecutable(repository, file, isExecutable) {
  chmodSync(repository.path(file), isExecutable ? 0o755 : 0o644);
  return repository;
}

/** Adds a submodule with one commit for each content of a file, at the first. Returns the commits. */
export function addSubmodule(repository, folder, file, contents) {
  const upstream = Repository.create();
  const commits = contents.map((content) => upstream.write(file, content).commit());
  repository.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', upstream.root, folder);
  moveSubmodule(repository, folder, commits[0]);
  return commits;
}

export function moveSubmodule(repository, folder, commit) {
  repository.git('-C', folder, 'checkout', '-q', commit);
  return repository;
}
