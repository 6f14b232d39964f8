// Writes the tables of inputs and outputs in docs/action.md from action.yml.
import { readFileSync, writeFileSync } from 'node:fs';
import { markdownTable } from 'markdown-table';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';

const PAGE = 'docs/action.md';
const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'));
const code = (text) => (text === undefined ? '' : `\`${text}\``);
const tables = {
  inputs: [
    ['Input', 'Default', 'Meaning'],
    ...Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
  ],
  outputs: [
    ['Output', 'Meaning'],
    ...Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
  ],
};

const page = readFileSync(PAGE, 'utf8').replace(
  /<!-- (inputs|outputs) -->[^]*?<!-- \/\1 -->/g,
  (_, name) => `<!-- ${name} -->\n\n${markdownTable(tables[name])}\n\n<!-- /${name} -->`,
);
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
