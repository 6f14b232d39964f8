// npm run site [-- DIR]. Builds the site of the example dataset, which ships unsigned and without a history.
import { cpSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { copyExamples, signExamples } from '../test/support/examples.js';
import { removeScratch, scratch } from '../test/support/processes.js';
import { DATASET, Repository } from '../test/support/repository.js';

try {
  console.error('Committing the examples one by one to a scratch repository, signed with throwaway keys.');
  const repository = new Repository(join(scratch(), 'example'));
  cpSync(Repository.create().root, repository.root, { recursive: true });
  signExamples(copyExamples(repository));
  const manifests = readdirSync(repository.path(DATASET), { recursive: true }).filter((name) =>
    name.endsWith('manifest.json'),
  );
  for (const folder of manifests.map(dirname).sort().reverse()) {
    repository.git('add', `${DATASET}/${folder}`);
    repository.git('commit', '-q', '-m', `Add ${folder}`);
  }
  repository.commit("Add the dataset's own files");

  const { status, output } = repository.bundle('site', resolve(process.argv[2] ?? 'reports/site'));
  process.stdout.write(output);
  process.exitCode = status;
} finally {
  removeScratch();
}
