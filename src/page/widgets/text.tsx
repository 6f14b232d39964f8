import type { JSX } from 'preact';
import { visible } from '../../report/log-text.js';

/** A user's name for something. No character in it is hidden, or turns the text around it. */
export function Name({ text, code = false }: { text: string; code?: boolean }): JSX.Element {
  // A long symbol or path may break between its parts.
  const parts = visible(text).split(/(?<=[\w)][./])(?=[a-z(])/i);
  return <bdi class={code ? 'code' : undefined}>{parts.map((part, at) => [at > 0 && <wbr />, part])}</bdi>;
}

export function Names({ texts }: { texts: readonly string[] }): JSX.Element {
  return <span class="names">{texts.map((text, at) => [at > 0 && ', ', <Name text={text} />])}</span>;
}

/** A user's sentences, with their line breaks. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <p class="prose" dir="auto">
      {text.split(/\r?\n/).map(visible).join('\n')}
    </p>
  );
}

const QUOTED = /("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4})*")/u;

/** A message of ours, in which what `quote` marked is set apart. */
export function Message({ text }: { text: string }): JSX.Element {
  const pieces = text.split(QUOTED);
  return (
    <>
      {pieces.map((piece, at) =>
        at % 2 ? <Name code text={JSON.parse(piece) as string} /> : visible(piece),
      )}
    </>
  );
}

/** Sentences that the terminal prints too. */
export function Notes({ texts }: { texts: readonly (string | undefined)[] }): JSX.Element | null {
  const given = texts.filter((text) => text !== undefined);
  return given.length === 0 ? null : (
    <p class="note">{given.map((text) => [<Message text={text} />, ' '])}</p>
  );
}

/** One click selects all of it. */
export function Command({ text }: { text: string }): JSX.Element {
  return (
    <code class="command">
      <Name text={text} />
    </code>
  );
}
