// Writes src/model/generated/ from schema/, so that types cannot drift from what is validated.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const style = JSON.parse(readFileSync('.prettierrc.json', 'utf8'));
mkdirSync('src/model/generated', { recursive: true });

for (const file of readdirSync('schema')) {
  const schema = JSON.parse(readFileSync(`schema/${file}`, 'utf8'));
  const types = await compile(schema, schema.title, {
    bannerComment: `// Generated from schema/${file} by \`npm run generate\`.`,
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    style,
  });
  writeFileSync(`src/model/generated/${file.replace('.schema.json', '.ts')}`, types);
}
