import { test } from 'vitest';
import { casesOf, expectSameOutputs } from '../support/withheld.js';

test.each(casesOf(1, 2))(
  'law 5: no output tells what is withheld of $way, with $opinions opinions',
  expectSameOutputs,
);
