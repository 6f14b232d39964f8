import type { AddCommand } from './definition.js';

export const addSiteCommand: (add: AddCommand) => void = () => undefined;
