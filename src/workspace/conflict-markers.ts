type Part = 'both' | 'ours' | 'base' | 'theirs';

// No line of JSON starts with one of these.
const MARKERS: [RegExp, Part][] = [
  [/^<{7}/, 'ours'],
  [/^\|{7}/, 'base'],
  [/^={7}/, 'theirs'],
  [/^>{7}/, 'both'],
];

/** The two texts that git's conflict markers interleave, each with its lines where they stand. Nothing without markers. */
export function sidesOfConflict(text: string): [ours: string, theirs: string] | undefined {
  if (!/^<{7}/m.test(text)) return undefined;
  const [ours, theirs]: [string[], string[]] = [[], []];
  let part: Part = 'both';
  for (const line of text.split('\n')) {
    const next = MARKERS.find(([marker]) => marker.test(line))?.[1];
    ours.push(!next && (part === 'both' || part === 'ours') ? line : '');
    theirs.push(!next && (part === 'both' || part === 'theirs') ? line : '');
    part = next ?? part;
  }
  return [ours.join('\n'), theirs.join('\n')];
}
