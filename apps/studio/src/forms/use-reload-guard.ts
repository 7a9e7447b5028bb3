import { useEffect } from 'react';

/** Has the browser ask before it reloads or closes the page. */
export function useReloadGuard(isOn: boolean): void {
  useEffect(() => {
    const hold = (event: Event) => event.preventDefault();
    if (isOn) addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [isOn]);
}
