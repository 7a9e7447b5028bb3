/** @jsxImportSource preact */
import type { ChatMessage } from '@wakil/contracts';
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { useLayoutEffect } from 'preact/hooks';
import type { ChatView } from './chat-view';
import { Composer } from './composer';
import { isWithPerson } from './handoff';
import { Icon } from './icon';
import { Message } from './message';
import { noteLayout } from './steady-button';
import { useScrollToEnd } from './use-scroll-to-end';
import { useKeptFocus } from './use-kept-focus';

const confirmationIn = (message: ChatMessage | undefined) =>
  message?.role === 'activity' &&
  message.activityType === 'wakil.card' &&
  message.content.waitingFor === 'confirmation'
    ? message.content.interruptId
    : undefined;

const HANDOFF_WORDS = { waiting: 'personAwaited', taken: 'personJoined', missed: 'personMissed' } as const;

export function Conversation({ view }: { view: ChatView }) {
  const { messages, busy, notice, handoff, actions } = view;
  const phrases = WIDGET_PHRASES[view.language];
  const scroller = useScrollToEnd(
    messages.findLast(({ role }) => role === 'user')?.id,
    confirmationIn(messages.findLast(confirmationIn)),
  );
  const keepFocus = useKeptFocus(scroller);
  useLayoutEffect(() => noteLayout());
  return (
    <>
      <div
        class="scroller"
        ref={scroller}
        tabIndex={0}
        role="log"
        aria-label={phrases.conversation}
        aria-busy={!!busy}
        onClickCapture={keepFocus}
        onSubmitCapture={keepFocus}
      >
        <div class="messages">
          {messages.map((message) => (
            <Message key={message.id} message={message} view={view} />
          ))}
          {busy && !isWithPerson(handoff) && (
            <div class="typing" role="img" aria-label={phrases.working}>
              <i />
              <i />
              <i />
            </div>
          )}
        </div>
      </div>
      <div role="status">
        {handoff && (
          <p class={`handoff ${handoff}`}>
            <Icon name="person" />
            {phrases[HANDOFF_WORDS[handoff]]}
          </p>
        )}
      </div>
      {view.endNotice && (
        <div class="notice ended" role="status">
          {phrases[view.endNotice]}
        </div>
      )}
      {notice && (
        <div class="notice bad" role="alert">
          {phrases[notice]}
          {view.canRetry && <button onClick={actions.retry}>{phrases.retry}</button>}
        </div>
      )}
      {actions.send && (
        <Composer
          send={actions.send}
          phrases={phrases}
          expectsSecret={view.expectsSecret}
          visitor={view.visitor}
        />
      )}
    </>
  );
}
