import type { SiteData, Summary } from '../model/site.js';
import { showRate } from '../report/figures.js';

const LABEL = 'reachability';
const COLOURS: Record<Summary['verdict'], string> = {
  passed: '#1a7f4b',
  failed: '#c0292f',
  'could not run': '#8a5a00',
};
const LETTER_WIDTH = 6.2;
const PADDING = 7;

/** It holds only words of our own, so there is nothing to escape. */
export function renderBadge(data: SiteData, mark: string): string {
  const { verdict } = data.summary;
  const message = messageOf(data);
  const [left, right] = [widthOf(LABEL), widthOf(message)];
  const width = String(left + right);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${LABEL}: ${message}">
${mark}
<title>${LABEL}: ${message}</title>
<clipPath id="round"><rect width="${width}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
${half(LABEL, 0, '#444c56')}
${half(message, left, COLOURS[verdict])}
</g>
</svg>
`;
}

function messageOf({ summary: { verdict, reasons, rates }, samples }: SiteData): string {
  const [reason] = reasons;
  if (verdict === 'failed' && reason !== undefined) return `failed: ${reason}`;
  const f1 = rates?.all.figures.f1?.rate ?? null;
  if (f1 === null) return verdict;
  return `${verdict}, F1 ${showRate(f1)}${samples.some(({ model }) => model !== undefined) ? ', model-labelled' : ''}`;
}

function widthOf(text: string): number {
  return Math.round(text.length * LETTER_WIDTH) + 2 * PADDING;
}

/** `textLength` makes the text fit in whatever font the reader has. */
function half(text: string, x: number, colour: string): string {
  const width = widthOf(text);
  return (
    `<rect x="${String(x)}" width="${String(width)}" height="20" fill="${colour}"/>` +
    `<text x="${String(x + PADDING)}" y="14" textLength="${String(width - 2 * PADDING)}" fill="#fff">${text}</text>`
  );
}
