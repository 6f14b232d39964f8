// WITHHELD_CASES and LAW_SEED give more cases, or others.
import { test } from 'vitest';
import { casesOf, expectSameOutputs } from '../support/withheld.js';

const cases = casesOf(Number(process.env.WITHHELD_CASES ?? 18), Number(process.env.LAW_SEED ?? 1));

test.each(cases)(
  'law 5: no output tells what is withheld of $way, with $opinions opinions, case %#',
  expectSameOutputs,
);
