import { useLayoutEffect, useRef } from 'preact/hooks';
import { noteLayout } from './steady-button';

const ABOVE_CARD_PX = 8;
const ROOM_FOR_QUESTION_PX = 90;

/**
 * Keeps the end in sight as it grows, unless the visitor has scrolled up since their last message.
 * It stops at the top of a card that asks for a yes, so that only the visitor scrolls a tall one to its buttons.
 * A long list of choices is shown from its top too.
 */
export function useScrollToEnd(lastAsked?: string, confirmationId?: string) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    let [follows, top, isNew] = [true, 0, true];
    box.onscroll = () => {
      follows = box.scrollHeight - box.scrollTop - box.clientHeight < 40 || (follows && box.scrollTop >= top);
      top = box.scrollTop;
      noteLayout(true);
    };
    const observer = new ResizeObserver(() => {
      const card = box.querySelector<HTMLElement>('.asking[role=group]');
      const first = card ?? box.querySelector('.choices button')?.parentElement;
      const end = first
        ? Math.max(first.offsetTop - (card ? ABOVE_CARD_PX : ROOM_FOR_QUESTION_PX), isNew ? 0 : box.scrollTop)
        : box.scrollHeight;
      if (follows) box.scrollTop = end;
      isNew = false;
      noteLayout();
    });
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, [lastAsked, confirmationId]);
  return scroller;
}
