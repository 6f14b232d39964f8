// Compiles the schemas to src/json/validators.cjs, so that no command carries Ajv's compiler or waits for it.
// The file is not committed: the tests and the bundle run this first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

const OPTIONS = { allErrors: true, verbose: true, messages: false, strict: false, code: { source: true } };

/**
 * Ajv keeps every error, and copies the whole list at each failing `$ref`, so ours go through `append` instead.
 * The two fields of an error that we never read are a quarter of the code that each start has to scan.
 */
function trimmed(code) {
  return code
    .replaceAll(
      /if\(vErrors === null\)\{vErrors = (\[\w+\]);\}else \{.*?\}/g,
      'vErrors = append(vErrors, $1);',
    )
    .replaceAll(/vErrors === null \? ([\w.]+) : vErrors\.concat\(\1\)/g, 'append(vErrors, $1)')
    .replaceAll(/,schemaPath:"[^"]*"|,schema:schema\d+[\w.]*(?=,parentSchema)/g, '');
}

const ajv = new Ajv(OPTIONS);
const all = ['schema', 'src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
const source = all.filter((file) => file.endsWith('.ts')).map((file) => readFileSync(file, 'utf8'));
// A schema that no code imports describes a file that we only write.
const files = all
  .filter(
    (file) => file.endsWith('.schema.json') && source.some((text) => text.includes(`/${basename(file)}'`)),
  )
  .sort();
const factories = new Map();

for (const file of files) {
  const definition = JSON.parse(readFileSync(file, 'utf8'));
  const { title } = definition;
  if (!title || factories.has(title)) throw new Error(`${file} needs a title that no other schema has.`);
  const code = trimmed(standaloneCode(ajv, ajv.compile(definition)));
  // V8 scans the body of an arrow function again as its module loads, but skips that of a function.
  factories.set(title, `function (append) {\nconst module = {};\n${code}\nreturn module.exports;\n}`);
}

const entries = [...factories].map(([title, factory]) => `${JSON.stringify(title)}: ${factory},\n`);
writeFileSync(
  'src/json/validators.cjs',
  `/* eslint-disable */\n'use strict';\nexports.validators = {\n${entries.join('')}};\n`,
);
