import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Tells the styles which part of the page is in sight. On a phone a fixed element is placed by the whole page, which
 * may be wider than the screen, or half under the keyboard.
 */
export function useVisibleArea() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      // A visitor who has zoomed in wants to move over the panel.
      if (!visualViewport || visualViewport.scale > 1.01) return;
      const { width, height, offsetLeft: left, offsetTop: top } = visualViewport;
      for (const [name, value] of Object.entries({ width, height, left, top }))
        ref.current?.style.setProperty(`--${name}`, `${value}px`);
    };
    fit();
    for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, fit);
  }, []);
  return ref;
}
