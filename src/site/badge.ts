import type { SiteData } from '../model/site.js';
import { plural } from '../model/text.js';
import { showRate } from '../report/figures.js';

const LABEL = 'reachability';
const [GREEN, RED, AMBER] = ['#1a7f4b', '#c0292f', '#8a5a00'];
const LETTER_WIDTH = 6.2;
const PADDING = 7;

/** It holds only words of our own, so there is nothing to escape. */
export function renderBadge(data: SiteData, mark: string): string {
  const [message, colour] = messageOf(data);
  const [left, right] = [widthOf(LABEL), widthOf(message)];
  const width = String(left + right);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img" aria-label="${LABEL}: ${message}">
${mark}
<title>${LABEL}: ${message}</title>
<clipPath id="round"><rect width="${width}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
${half(LABEL, 0, '#444c56')}
${half(message, left, colour)}
</g>
</svg>
`;
}

function messageOf({ summary, samples }: SiteData): [message: string, colour: string] {
  const { verdict, reasons, partial, unanswered, rates } = summary;
  if (verdict === 'could not run') return [verdict, AMBER];
  if (verdict === 'failed') return [[verdict, ...reasons.slice(0, 1)].join(': '), RED];
  // Silence in place of a false allow can pass the audit, and must not earn a green.
  if (unanswered > 0) return [`passed, ${plural(unanswered, 'function')} unanswered`, AMBER];
  // A figure for a part of the dataset would be read as the whole's.
  if (partial) return ['passed in part', GREEN];
  const f1 = rates?.all.figures.f1?.rate ?? null;
  const source = samples.some(({ model }) => model !== undefined) ? ', model-labelled' : '';
  return [f1 === null ? verdict : `passed, F1 ${showRate(f1)}${source}`, GREEN];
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
