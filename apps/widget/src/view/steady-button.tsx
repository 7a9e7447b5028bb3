/** @jsxImportSource preact */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The usual longest gap in a double click, and less than anybody needs to read and aim. */
const SETTLE_MS = 500;
/** More than a new message rises as it fades in. */
const MOVED_PX = 12;

const watchers = new Set<(isScroll: boolean) => void>();

/** Says that buttons may have moved. Where the visitor has scrolled them, they know where they are. */
export const noteLayout = (isScroll = false): void => watchers.forEach((watch) => watch(isScroll));

/** Where the pointer last pressed one of these, and whether that was in a card. */
export const lastPress = { x: 0, isOnCard: false };

interface Props {
  children: ComponentChildren;
  class?: string;
  type?: 'button';
  /** For a button that shows only an icon. */
  label?: string;
  disabled?: boolean;
  'aria-pressed'?: boolean;
  /** Like `disabled`, but it keeps the focus. */
  isBusy?: boolean;
  onClick?: () => void;
}

/** Ignores a press that was aimed at what stood there before. Give it a new key when its meaning changes. */
export function SteadyButton({ label, isBusy, onClick, ...rest }: Props) {
  const ref = useRef<HTMLButtonElement>(null);
  const [isSettling, setSettling] = useState(true);
  // `isKnown`: the visitor has had time to see it, or has tabbed to it. A key does not care where it stands.
  const now = useRef({ isSteady: false, isKnown: false, isEarly: false, timer: 0, x: NaN, y: NaN }).current;

  function unsettle() {
    now.isSteady = false;
    setSettling(true);
    clearTimeout(now.timer);
    now.timer = window.setTimeout(() => {
      now.isSteady = now.isKnown = true;
      setSettling(false);
    }, SETTLE_MS);
  }

  useLayoutEffect(() => {
    const watch = (isScroll: boolean) => {
      const { x = 0, y = 0 } = ref.current?.getBoundingClientRect() ?? {};
      const hasMoved = !(Math.hypot(x - now.x, y - now.y) < MOVED_PX);
      if (hasMoved || isScroll) Object.assign(now, { x, y });
      if (hasMoved && !isScroll) unsettle();
    };
    watchers.add(watch);
    watch(false);
    return () => {
      watchers.delete(watch);
      clearTimeout(now.timer);
    };
  }, []);

  function press(event: MouseEvent) {
    // A click that no pointer made comes from a key on this button, from Enter in its form, or from a screen reader.
    const isStale = event.detail
      ? event.detail > 1 || now.isEarly || !now.isSteady
      : !now.isKnown && ref.current?.matches(':focus');
    now.isEarly = false;
    Object.assign(lastPress, {
      x: event.clientX,
      isOnCard: !!event.detail && !!ref.current?.closest('.card'),
    });
    if (!isStale) return onClick?.();
    event.preventDefault();
    // Somebody who keeps pressing has not looked yet.
    unsettle();
  }

  return (
    <button
      {...rest}
      ref={ref}
      aria-label={label}
      title={label}
      aria-disabled={isSettling || !!isBusy}
      data-settling={isSettling && !isBusy ? '' : undefined}
      onPointerDown={() => (now.isEarly = !now.isSteady)}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onKeyUp={({ key }) => (now.isKnown ||= key === 'Tab')}
      onClick={press}
    />
  );
}
