import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DATASET, Repository } from './repository.js';

/** Main has the fixture's `before`, and the work tree, on a branch, its `after`. */
export function frozenChange(format) {
  const frozen = join(import.meta.dirname, '../fixtures', format);
  const repository = Repository.create();
  cpSync(join(frozen, 'before'), repository.path(DATASET), { recursive: true });
  repository.commit();
  cpSync(join(frozen, 'after'), repository.branch().remove(DATASET).path(DATASET), { recursive: true });
  return repository;
}
