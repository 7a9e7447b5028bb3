import { flushSync } from 'react-dom';

/** A host or an id is taken when its field is left. This takes the one that is being typed. */
export function commitTyping(): void {
  const input = document.activeElement;
  if (!(input instanceof HTMLInputElement)) return;
  flushSync(() => input.blur());
  input.focus();
}
