// Signs examples/dataset in place with throwaway keys, so that CI can audit it with `uses: ./`.
import { signExamples } from '../test/support/examples.js';
import { removeScratch, ROOT } from '../test/support/processes.js';
import { Repository } from '../test/support/repository.js';

try {
  signExamples(new Repository(ROOT), 'examples/dataset');
} finally {
  removeScratch();
}
