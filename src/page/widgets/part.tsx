import type { ComponentChildren, JSX } from 'preact';
import type { Study } from '../../model/site.js';
import { hrefOf, useView, type View } from '../view.js';
import { capitalized } from '../words.js';
import { Message } from './text.js';

export const PARTS = ['summary', 'trend', 'comparison', 'samples', 'agreement', 'strength'] as const;
type PartName = (typeof PARTS)[number];

/** Scrolls to a part, and lets the keyboard go on from there. */
export function showPart(name: string | undefined): void {
  const part = document.getElementById(`part-${name ?? ''}`);
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}

interface PartProps {
  name: PartName;
  /** The question that the part answers. */
  question?: string;
  children: ComponentChildren;
}

export function Part({ name, question, children }: PartProps): JSX.Element {
  return (
    <section id={`part-${name}`} class="part" tabIndex={-1} aria-label={capitalized(name)}>
      {question && (
        <h2>
          <span class="eyebrow">{name}</span> {question}
        </h2>
      )}
      {children}
    </section>
  );
}

export function PartLink(props: { to: View & { part: PartName }; children: ComponentChildren }): JSX.Element {
  return (
    <a href={hrefOf(props.to)} onClick={() => void showPart(props.to.part)}>
      {props.children}
    </a>
  );
}

/** Opens a sample, by its folder or its id, over the present view. */
export function SampleLink(props: {
  sample: string;
  target?: string;
  children: ComponentChildren;
}): JSX.Element {
  return <a href={hrefOf({ ...useView(), sample: props.sample, target: props.target })}>{props.children}</a>;
}

/** Stands in for a part that has no data, and says how to get some. */
export function Empty({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="empty">
      <p>
        <strong>{title}</strong>
      </p>
      <p>{children}</p>
    </div>
  );
}

export function WithResult<T>({
  of,
  children,
}: {
  of: Study<T>;
  children: (result: T) => JSX.Element;
}): JSX.Element {
  if ('result' in of) return children(of.result);
  return (
    <Empty title={<Message text={of.missing.message} />}>
      <Message text={of.missing.fix} />
    </Empty>
  );
}
