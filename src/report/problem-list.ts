import type { Problem } from '../model/problem.js';
import { clip } from '../model/text.js';
import { code, fenced, prose } from './markdown-text.js';

const DETAIL_LINES = 20;

/** A message's sentence, and the verbatim lines below it. */
export function splitMessage({ message }: Pick<Problem, 'message'>): [sentence: string, detail: string[]] {
  const [sentence = '', ...detail] = message.split('\n');
  return [sentence, detail.slice(-DETAIL_LINES).map((line) => clip(line, 2000))];
}

export function placeOf({ file, line }: Problem): string | undefined {
  return file !== undefined && line !== undefined ? `${file}:${String(line)}` : file;
}

/** Each fix is given once, where it is first needed, unless it is given elsewhere. */
export function problemList(
  problems: readonly Problem[],
  dataset: string,
  hasFixElsewhere?: (problem: Problem) => boolean,
): string {
  const given = new Set<string>();
  const items = problems.map((problem) => {
    const [sentence, detail] = splitMessage(problem);
    const place = placeOf(problem);
    const short = place?.startsWith(`${dataset}/`) ? place.slice(dataset.length + 1) : place;
    const fix =
      !hasFixElsewhere?.(problem) && given.size < given.add(problem.fix).size ? ` ${prose(problem.fix)}` : '';
    const item = `- **${problem.code}**${short === undefined ? '' : ` ${code(short)}`}: ${prose(sentence)}${fix}`;
    return detail.length === 0 ? item : `${item}\n${fenced(detail).replace(/^/gm, '  ')}`;
  });
  return items.join('\n');
}

export function reviewCommentBody(problem: Problem): string {
  const [sentence, detail] = splitMessage(problem);
  const blocks = [
    `**${problem.code}**: ${prose(sentence)}`,
    detail.length > 0 ? fenced(detail) : '',
    `**Fix:** ${prose(problem.fix)}`,
  ];
  return blocks.filter(Boolean).join('\n\n');
}
