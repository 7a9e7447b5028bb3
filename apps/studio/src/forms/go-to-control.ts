import { isWithin } from './field';

/** A tab may load its code before it draws its controls. */
const WAIT_MS = 3000;

/** The input for this path, or the first inside it, or the innermost that holds it. */
function controlFor(path: string): HTMLElement | undefined {
  const controls = [...document.querySelectorAll<HTMLElement>('[data-path]:not([data-path=""])')];
  const pathOf = (control: HTMLElement) => control.dataset.path ?? '';
  const inside = controls.filter((control) => isWithin(pathOf(control), path));
  return (
    inside.find((control) => control.ariaInvalid === 'true') ??
    inside[0] ??
    controls.findLast((control) => isWithin(path, pathOf(control)))
  );
}

/** Brings the control of a fault into view and gives it the focus, as soon as it is drawn. */
export function goToControl(path: string, until = performance.now() + WAIT_MS): void {
  const control = controlFor(path);
  if (!control) {
    if (performance.now() < until) requestAnimationFrame(() => goToControl(path, until));
    return;
  }
  const closed = control.closest('details');
  if (closed) closed.open = true;
  control.scrollIntoView({ block: 'center' });
  // A condition is a group of menus.
  (control.querySelector<HTMLElement>('input, textarea') ?? control).focus({ preventScroll: true });
}
