// Builds dist/page/, the script and style that `site` puts in its page. scripts/bundle.js runs this too.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const OUT = 'dist/page';

function licenceOf(name) {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8').trim().replaceAll('\r', '')}\n`;
}

const { outputFiles, metafile } = await build({
  entryPoints: { index: 'src/page/main.tsx' },
  outdir: OUT,
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox115', 'safari16.4'],
  legalComments: 'none',
  metafile: true,
  write: false,
});

const bundled = Object.entries(metafile.outputs[`${OUT}/index.js`].inputs)
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([path]) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
const licences = [...new Set(bundled)].sort().map(licenceOf);

mkdirSync(OUT, { recursive: true });
for (const { path, text } of outputFiles) {
  // The licences go inside the script, so that every published page carries them.
  const content = path.endsWith('.js') ? `/*!\n${licences.join('\n')}*/\n${text}` : text;
  if (/<!--|<\/(script|style)|\r/i.test(content)) throw new Error(`${path} cannot stand inside HTML.`);
  writeFileSync(path, content);
}
