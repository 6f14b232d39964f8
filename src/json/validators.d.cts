// The types of what scripts/generate-validators.js writes beside this file.
import type { DefinedError } from 'ajv';

type Errors = (DefinedError | null)[];

/** Adds to a validator's errors, and returns the list. */
export type Append = (errors: Errors | null, more: Errors) => Errors;

export interface Validate {
  (value: unknown): boolean;
  errors: Errors | null;
}

/** By the title of each schema. */
export const validators: Partial<Record<string, (append: Append) => Validate>>;
