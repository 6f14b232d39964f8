import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SiteData } from '../model/site.js';

/** This file and each bundle lie two folders below the package, so one path serves them all. */
const BUILT_PAGE = resolve(fileURLToPath(import.meta.url), '../../../dist/page');

/** One file that holds its script, style and data, and whose policy lets it load and run nothing else. */
export function renderPage(data: SiteData, mark: string): string {
  const [script, style] = [builtFile('index.js'), builtFile('index.css')];
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  // Users' text stands only in the data. Without a "<" nothing in it can end its element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<!doctype html>
${mark}
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Reachability benchmark</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>The audit ${data.summary.verdict}. The rest of this page needs JavaScript.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}

function builtFile(name: string): string {
  return readFileSync(resolve(BUILT_PAGE, name), 'utf8');
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
