import { isWithin } from './field';

/** A tab may load its code before it draws its controls. */
const WAIT_MS = 3000;

/** The control at this path, or one inside it, or the innermost that holds it. */
function controlFor(path: string): HTMLElement | undefined {
  const controls = [...document.querySelectorAll<HTMLElement>('[data-path]:not([data-path=""])')];
  const pathOf = (control: HTMLElement) => control.dataset.path ?? '';
  const inside = controls.filter((control) => isWithin(pathOf(control), path));
  const around = controls.filter((control) => isWithin(path, pathOf(control)));
  return (
    inside.find((control) => pathOf(control) === path) ??
    inside.find((control) => control.ariaInvalid === 'true') ??
    inside[0] ??
    around.sort((one, other) => pathOf(other).length - pathOf(one).length)[0]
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
