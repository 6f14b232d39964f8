import type { AddCommand } from './definition.js';

export const addCompareCommand: (add: AddCommand) => void = () => undefined;
