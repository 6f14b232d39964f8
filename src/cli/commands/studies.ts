import type { AddCommand } from './definition.js';

export const addStudyCommands: (add: AddCommand) => void = () => undefined;
