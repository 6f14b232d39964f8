import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';

/**
 * What the reader has chosen, down to how far a list is unfolded. It lives in the URL's fragment, which also works
 * from `file://`, so that Back, a reload and a shared link all show the same.
 */
export type PageState = Partial<Record<string, string>>;

export const FILTERS = ['q', 'tool', 'status', 'language', 'kind'];

export const ViewContext = createContext<PageState>({});

function currentView(): PageState {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A link to exactly this view. */
export function hrefOf(view: PageState): string {
  const pairs = Object.entries(view).flatMap(([key, value]) => (value ? [[key, value]] : []));
  // A bare "#" would scroll to the top.
  return `#${new URLSearchParams(pairs).toString().replaceAll('%2F', '/').replaceAll('%3A', ':') || '/'}`;
}

/** The state of a history entry whose scroll position the browser keeps. A link makes one without it. */
const VISITED = 'visited';

/** Changes the view in place. With `replace`, Back skips the view that this leaves. */
export function go(change: PageState, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](VISITED, '', hrefOf({ ...currentView(), ...change }));
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useLocation(): PageState {
  const [view, setView] = useState(currentView);
  useEffect(() => {
    const update = (): void => void setView(currentView());
    addEventListener('popstate', update);
    // The URL may have changed since the first render.
    update();
    return () => void removeEventListener('popstate', update);
  }, []);
  useLayoutEffect(() => {
    if (history.state === VISITED) return;
    history.replaceState(VISITED, '');
    if (!view.sample) showPart(view.part ?? (FILTERS.some((key) => view[key]) ? 'samples' : undefined));
  }, [view]);
  return view;
}

/** Scrolls to a part, and lets the keyboard go on from there. */
export function showPart(name = ''): void {
  const part = document.getElementById(`part-${name}`);
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}

export function useView(): PageState {
  return useContext(ViewContext);
}
