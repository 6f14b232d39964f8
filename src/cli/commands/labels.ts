import type { AddCommand } from './definition.js';

export const addLabelCommands: (add: AddCommand) => void = () => undefined;
