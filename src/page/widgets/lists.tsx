import type { ComponentChildren, JSX } from 'preact';
import { grouped } from '../../model/text.js';
import { go, useView } from '../view.js';

interface PagedProps<T> {
  /** Where the view keeps how many are shown. */
  name: string;
  items: readonly T[];
  first: number;
  children: (shown: T[]) => ComponentChildren;
}

/** Draws the first items and offers more, so that the page is as quick with thousands as with ten. */
export function Paged<T>({ name, items, first, children }: PagedProps<T>): JSX.Element {
  const most = Math.max(first, Number(useView()[name]) || 0);
  const left = items.length - most;
  const more = Math.min(left, Math.max(most, 25));
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > first && (
        // It stays when nothing is left, or the keyboard would lose its place.
        <button
          class="more"
          onClick={() => void go({ [name]: left > 0 ? String(most + more) : undefined }, { replace: true })}
        >
          {left > 0 ? `Show ${grouped(more)} more${more < left ? ` of ${grouped(left)}` : ''}` : 'Show fewer'}
        </button>
      )}
    </>
  );
}

interface TableProps {
  title: string;
  /** The columns before this one hold words, and the others figures. */
  figuresFrom?: number;
  head: readonly string[];
  rows: readonly ComponentChildren[][];
}

/** On a narrow screen it scrolls by itself, also by keyboard. */
export function Table({ title, head, rows, figuresFrom = 1 }: TableProps): JSX.Element {
  const classOf = (column: number): string | undefined => (column >= figuresFrom ? 'figure' : undefined);
  return (
    <div class="table" role="group" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((text, column) => (
              <th scope="col" class={classOf(column)}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td class={classOf(at + 1)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface FoldProps {
  /** Where the view keeps whether it is open. */
  name: string;
  title: string;
  children: ComponentChildren;
}

export function Fold({ name, title, children }: FoldProps): JSX.Element {
  const isOpen = useView()[name] === 'open';
  const toggle = (event: Event): void => {
    event.preventDefault();
    go({ [name]: isOpen ? undefined : 'open' }, { replace: true });
  };
  return (
    <details open={isOpen}>
      <summary onClick={toggle}>{title}</summary>
      {isOpen && children}
    </details>
  );
}
