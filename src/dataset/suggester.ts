import { suggestion } from '../model/text.js';

const MOST_SUGGESTIONS = 20;

/** Suggests near names for the first few misses only, since each costs a pass over all candidates. */
export function suggester(candidates: Iterable<string>): (name: string) => string {
  let left = MOST_SUGGESTIONS;
  return (name) => (left-- > 0 ? suggestion(name, candidates) : '');
}
