import { readFileSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const MODULE_WRAPPER = /^\/\*\*\*\/ \(\((.*)\) => \{$/gm;

/**
 * Takes a quarter off a short run of one of ncc's bundles. V8 scans the whole file at each start, and it scans a
 * module again as it loads if that is wrapped in an arrow function.
 */
export function minify(file) {
  const code = readFileSync(file, 'utf8').replaceAll(MODULE_WRAPPER, '(function ($1) {');
  writeFileSync(file, transformSync(code, { minify: true, lineLimit: 500 }).code);
}
