/** @jsxImportSource preact */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatView } from './chat-view';
import { Composer } from './composer';
import { Message } from './message';
import { noteLayout } from './steady-button';
import { useKeptFocus } from './use-kept-focus';
import { WORDS } from './words';

/** Keeps the end in sight as it grows, unless the visitor has scrolled up since their last message. */
function useFollow(lastAsked?: string) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box?.firstElementChild) return;
    let [follows, top] = [true, 0];
    box.onscroll = () => {
      follows = box.scrollHeight - box.scrollTop - box.clientHeight < 40 || (follows && box.scrollTop >= top);
      top = box.scrollTop;
      noteLayout(true);
    };
    const observer = new ResizeObserver(() => {
      if (follows) box.scrollTop = box.scrollHeight;
      noteLayout();
    });
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, [lastAsked]);
  return scroller;
}

export function Conversation({ view }: { view: ChatView }) {
  const { messages, busy, notice, actions } = view;
  const words = WORDS[view.language];
  const scroller = useFollow(messages.findLast(({ role }) => role === 'user')?.id);
  const keepFocus = useKeptFocus(scroller);
  useLayoutEffect(() => noteLayout());
  return (
    <>
      <div
        class="scroller"
        ref={scroller}
        tabIndex={0}
        role="log"
        aria-label={words.conversation}
        aria-busy={!!busy}
        onClickCapture={keepFocus}
        onSubmitCapture={keepFocus}
      >
        <div class="messages">
          {messages.map((message) => (
            <Message key={message.id} message={message} view={view} />
          ))}
          {busy && (
            <div class="typing" role="img" aria-label={words.working}>
              <i />
              <i />
              <i />
            </div>
          )}
        </div>
      </div>
      {notice && (
        <div class="notice bad" role="alert">
          {words[notice]}
          {view.canRetry && <button onClick={actions.retry}>{words.retry}</button>}
        </div>
      )}
      {actions.send && (
        <Composer
          send={actions.send}
          words={words}
          expectsSecret={view.expectsSecret}
          visitor={view.visitor}
        />
      )}
    </>
  );
}
