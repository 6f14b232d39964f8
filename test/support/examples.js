import { join } from 'node:path';
import { cpSync } from 'node:fs';
import { roster } from './keys.js';
import { ROOT } from './processes.js';
import { DATASET } from './repository.js';

/** The examples ship unsigned. This enrols three throwaway keys and signs every sample with them. */
export function signExamples(repository, dataset = DATASET) {
  repository.write(`${dataset}/annotators.json`, roster());
  repository.sign(['annotator-1', 'annotator-2'], '--all', '--dataset', dataset);
  return repository.sign('security-1', `${dataset}/corpus/contested`);
}

export function copyExamples(repository) {
  cpSync(join(ROOT, 'examples/dataset'), repository.path(DATASET), { recursive: true });
  return repository;
}
