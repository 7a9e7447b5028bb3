import { useLayoutEffect, useRef } from 'preact/hooks';
import { FIELD } from '../view/composer';

/** Floats beside the page where there is room. On a phone it is modal, and fills what the keyboard leaves. */
export function useDialog(isOpen: boolean, takesFocus: boolean, placement: number) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog || !isOpen) return;
    const small = matchMedia('(max-width: 520px), (max-height: 480px)');
    const show = () => {
      dialog.close();
      if (small.matches) {
        dialog.showModal();
        // That has focused the first button, which may be Log out.
        dialog.querySelector<HTMLElement>('.scroller')?.focus();
      }
      // Unlike `show()`, this leaves the focus where it is.
      else dialog.open = true;
    };
    const fit = () => {
      if (visualViewport?.scale !== 1) return;
      dialog.style.setProperty('--height', `${visualViewport.height}px`);
      dialog.style.setProperty('--top', `${visualViewport.offsetTop}px`);
    };
    const closing = new AbortController();
    small.addEventListener('change', show, { signal: closing.signal });
    for (const type of ['resize', 'scroll'])
      visualViewport?.addEventListener(type, fit, { signal: closing.signal });
    show();
    fit();
    // On a phone, focus in the field would raise the keyboard over the greeting.
    if (takesFocus) dialog.querySelector<HTMLElement>(small.matches ? '.scroller' : FIELD)?.focus();
    return () => {
      closing.abort();
      dialog.close();
    };
  }, [isOpen, placement]);
  return ref;
}
