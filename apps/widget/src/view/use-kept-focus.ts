import { useLayoutEffect, useRef } from 'preact/hooks';
import { FIELD } from './composer';

/** A button or form that was used goes away, and would take the keyboard's place in the page with it. */
export function useKeptFocus(scroller: { current: HTMLElement | null }): () => void {
  const used = useRef<Element | null>(null);
  const root = () => scroller.current?.getRootNode() as ShadowRoot;
  useLayoutEffect(() => {
    const element = used.current;
    if (!element || (element.isConnected && !element.matches(':disabled'))) return;
    used.current = null;
    // The visitor, or a page's function, has put it somewhere else since.
    if (
      (root().activeElement ?? document.activeElement) !== element &&
      document.activeElement !== document.body
    )
      return;
    // On a phone, focus in the field would raise the keyboard over the answer.
    const field = matchMedia('(pointer: coarse)').matches ? null : root().querySelector<HTMLElement>(FIELD);
    (field ?? scroller.current)?.focus({ preventScroll: true, focusVisible: !!field });
  });
  return () => (used.current = root().activeElement);
}
