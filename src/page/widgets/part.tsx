import type { ComponentChildren, JSX } from 'preact';
import type { Study } from '../../model/site.js';
import { FILTERS, hrefOf, showPart, useView, type PageState } from '../view.js';
import { capitalized } from '../words.js';
import { Message } from './text.js';

export const PARTS = ['comparison', 'samples', 'audit', 'trend', 'agreement', 'strength'] as const;
type PartName = (typeof PARTS)[number];

interface PartProps {
  name: PartName;
  /** The question that the part answers. */
  question: string;
  children: ComponentChildren;
}

export function Part({ name, question, children }: PartProps): JSX.Element {
  return (
    <section id={`part-${name}`} class="part" tabIndex={-1} aria-label={capitalized(name)}>
      <h2>{question}</h2>
      {children}
    </section>
  );
}

export function PartLink({
  to,
  children,
}: {
  to: PageState & { part: PartName };
  children: ComponentChildren;
}): JSX.Element {
  // For a link to the present view, which changes nothing. It waits, so that the browser has noted the place for Back.
  const onClick = (): void => void setTimeout(showPart, 0, to.part);
  return (
    <a href={hrefOf({ ...useView(), ...to })} onClick={onClick}>
      {children}
    </a>
  );
}

/** Goes to the samples that pass these filters and no others. The rest of the page stays as it is. */
export function FilterLink({ to, children }: { to: PageState; children: ComponentChildren }): JSX.Element {
  const cleared = Object.fromEntries([...FILTERS, 'rows'].map((key) => [key, undefined]));
  return <PartLink to={{ ...cleared, ...to, part: 'samples' }}>{children}</PartLink>;
}

interface SampleLinkProps {
  /** Its folder or its id. */
  sample: string;
  target?: string;
  advisory?: string;
  children: ComponentChildren;
}

/** Opens a sample over the present view. */
export function SampleLink({ children, ...to }: SampleLinkProps): JSX.Element {
  return <a href={hrefOf({ ...useView(), ...to })}>{children}</a>;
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
