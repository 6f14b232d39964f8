import { groupBy } from '../model/collections.js';
import { describeLoss } from '../model/describe.js';
import type { PathChange, Report } from '../model/generated/report.js';
import { describePath, plural, quote } from '../model/text.js';
import { capped, code, fenced, folded, htmlCode, prose } from './markdown-text.js';
import { pathDiagram } from './mermaid.js';

interface Moved {
  sampleId: string;
  change: PathChange;
  failing: boolean;
}

interface Cause {
  sentence: string;
  targets: [Moved, ...Moved[]];
}

const TARGETS_OF_A_CAUSE = 5;

/** Targets whose path came or went, by cause: failing before harmless, lost before gained, many before few. */
export function findCauses({ samples }: Report): Cause[] {
  const moved: Moved[] = [];
  for (const { sampleId, targets } of samples) {
    for (const { pathChange: change, standing } of targets) {
      if (change) moved.push({ sampleId, change, failing: standing === 'failing' });
    }
  }
  const groups = groupBy(moved, ({ change }) =>
    change.kind === 'lost'
      ? `lost: ${describeLoss(change)}`
      : `newly reached from ${quote(change.path[0] ?? '')}`,
  );
  const weight = ({ targets }: Cause): number =>
    (targets.some(({ failing }) => failing) ? 2 : 0) + (targets[0].change.kind === 'lost' ? 1 : 0);
  return [...groups]
    .map(([what, targets]) => ({ sentence: `${plural(targets.length, 'target')} ${what}`, targets }))
    .sort((a, b) => weight(b) - weight(a) || b.targets.length - a.targets.length);
}

export function causesSection(report: Report, rows: number): string {
  const causes = findCauses(report);
  const [worst] = causes;
  if (!worst) return '';
  const drawn = worst.targets.find(({ failing }) => failing) ?? worst.targets[0];
  const others = causes.length > 1 ? `, and ${plural(causes.length - 1, 'other cause')}` : '';
  return folded(`<b>Why:</b> ${prose(worst.sentence, htmlCode)}${others}`, [
    `The path ${drawn.change.kind === 'lost' ? 'at base' : 'at head'}, in ${code(drawn.sampleId)}:`,
    fenced(pathDiagram(drawn.change), 'mermaid'),
    capped(causes, rows, (shown) => shown.map(describeCause).join('\n\n')),
  ]);
}

function describeCause({ sentence, targets }: Cause): string {
  const item = ({ sampleId, change }: Moved): string =>
    `- In ${code(sampleId)}: ${describePath(change.path, code)}`;
  const paths = capped(targets, TARGETS_OF_A_CAUSE, (shown) => shown.map(item).join('\n'));
  return `${prose(sentence)}.\n\n${paths}`;
}
