import type { PathChange } from '../model/generated/report.js';
import { clip } from '../model/text.js';
import { visible } from './log-text.js';

const LONGEST_LABEL = 60;

// Mermaid reads #35; as a character. Anything but letters and digits could be its syntax, Markdown or HTML.
function label(text: string): string {
  return (
    visible(clip(text, LONGEST_LABEL)).replace(
      /[^\p{L}\p{N} ]/gu,
      (char) => `#${String(char.codePointAt(0))};`,
    ) || ' '
  );
}

/** A path from top to bottom: its two ends and the call that is missing, with the rest counted. */
export function pathDiagram({ kind, path, missingAt }: PathChange): string[] {
  const last = path.length - 1;
  const broken = missingAt ?? -1;
  const wanted = path.length <= 6 ? [...path.keys()] : [0, 1, broken - 1, broken, last - 1, last];
  const shown = [...new Set(wanted)].filter((at) => at >= 0 && at <= last).sort((a, b) => a - b);
  const lines = ['flowchart TD', ...shown.map((at) => `  n${String(at)}["${label(path[at] ?? '')}"]`)];
  shown.slice(1).forEach((to, index) => {
    const from = shown[index] ?? 0;
    const arrow =
      to === broken ? '-.-x|call missing|' : to - from > 1 ? `-->|${String(to - from)} calls|` : '-->';
    lines.push(`  n${String(from)} ${arrow} n${String(to)}`);
    if (to === broken) lines.push(`  linkStyle ${String(index)} stroke:#cf222e,stroke-width:2px`);
  });
  const marked = kind === 'lost' ? shown.filter((at) => at >= (missingAt ?? last)) : [last];
  const colour = kind === 'lost' ? '#cf222e,stroke-dasharray:4' : '#1a7f37';
  return [...lines, ...marked.map((at) => `  style n${String(at)} stroke:${colour},stroke-width:2px`)];
}
