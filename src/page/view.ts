import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

const KEYS = ['part', 'metric', 'compare', 'q', 'status', 'language', 'kind', 'sample', 'target'] as const;

/** What the reader has chosen. It lives in the URL's fragment, which also works from `file://`. */
export type View = Partial<Record<(typeof KEYS)[number], string>>;

export const ViewContext = createContext<View>({});

function currentView(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A link to exactly this view. */
export function hrefOf(view: View): string {
  const pairs = KEYS.flatMap((key) => (view[key] ? [[key, view[key]]] : []));
  // A bare "#" would scroll to the top.
  return `#${new URLSearchParams(pairs).toString().replaceAll('%2F', '/').replaceAll('%3A', ':') || '/'}`;
}

/** Changes the view. With `replace`, Back skips the view that this leaves. */
export function go(change: View, { replace = false } = {}): void {
  const href = hrefOf({ ...currentView(), ...change });
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useLocation(): View {
  const [view, setView] = useState(currentView);
  useEffect(() => {
    const update = (): void => void setView(currentView());
    addEventListener('popstate', update);
    // The URL may have changed since the first render.
    update();
    return () => void removeEventListener('popstate', update);
  }, []);
  return view;
}

export function useView(): View {
  return useContext(ViewContext);
}
