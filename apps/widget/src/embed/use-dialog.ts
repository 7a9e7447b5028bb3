import { useLayoutEffect, useRef } from 'preact/hooks';
import { FIELD } from '../view/composer';

/** Floats beside the page where there is room. On a phone it is modal. */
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
    const closing = new AbortController();
    small.addEventListener('change', show, { signal: closing.signal });
    show();
    // On a phone, focus in the field would raise the keyboard over the greeting.
    // Elsewhere a form that waits comes before the field, or a password would be typed into the chat.
    if (takesFocus)
      dialog
        .querySelector<HTMLElement>(small.matches ? '.scroller' : `form.asking :is(input, select), ${FIELD}`)
        ?.focus();
    return () => {
      closing.abort();
      dialog.close();
    };
  }, [isOpen, placement]);
  return ref;
}
