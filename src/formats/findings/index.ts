import type { Format } from '../format.js';

export const FINDINGS_READERS = {} satisfies Record<string, Format>;
