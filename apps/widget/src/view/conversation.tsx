/** @jsxImportSource preact */
import type { ChatMessage } from '@wakil/contracts';
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { useLayoutEffect } from 'preact/hooks';
import { answersToRate } from './answers-to-rate';
import type { ChatView } from './chat-view';
import { Composer } from './composer';
import { DeliveryNote } from './delivery';
import { isWithPerson } from './handoff';
import { Icon } from './icon';
import { Message } from './message';
import { RatingRow } from './rating';
import { noteLayout } from './steady-button';
import { useScrollToEnd } from './use-scroll-to-end';
import { useKeptFocus } from './use-kept-focus';

const confirmationIn = (message: ChatMessage | undefined) =>
  message?.role === 'activity' &&
  message.activityType === 'wakil.card' &&
  message.content.waitingFor === 'confirmation'
    ? message.content.interruptId
    : undefined;

const isReferences = (message: ChatMessage | undefined) =>
  message?.role === 'activity' && message.activityType === 'wakil.references';

const HANDOFF_WORDS = { waiting: 'personAwaited', taken: 'personJoined', missed: 'personMissed' } as const;

export function Conversation({ view }: { view: ChatView }) {
  const { messages, busy, notice, handoff, deliveries, ratings = [], actions } = view;
  const phrases = WIDGET_PHRASES[view.language];
  const lastAsked = messages.findLast(({ role }) => role === 'user')?.id;
  const scroller = useScrollToEnd(lastAsked, confirmationIn(messages.findLast(confirmationIn)));
  const keepFocus = useKeptFocus(scroller);
  useLayoutEffect(() => noteLayout());

  const arrived = messages.filter(({ id }) => !deliveries?.[id]);
  const rated = [
    ...ratings.map(({ messageId }) => messageId),
    ...(actions.rate && !isWithPerson(handoff) ? answersToRate(arrived, !!view.isReplying) : []),
  ];
  /** A message, and what stands under it. A rating comes after the sources of its answer. */
  function draw(message: ChatMessage, index: number) {
    const { id } = message;
    const answerId = isReferences(message)
      ? messages[index - 1]?.id
      : !isReferences(messages[index + 1]) && id;
    return [
      <Message key={id} message={message} view={view} />,
      deliveries && (id in deliveries || id === lastAsked) && (
        <DeliveryNote key={`${id} delivery`} id={id} delivery={deliveries[id]} view={view} />
      ),
      answerId && rated.includes(answerId) && (
        <RatingRow key={`${answerId} rating`} messageId={answerId} view={view} />
      ),
    ];
  }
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
          {messages.flatMap(draw)}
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
          keep={actions.keepDraft}
          restored={view.draft}
          phrases={phrases}
          expectsSecret={view.expectsSecret}
          visitor={view.visitor}
        />
      )}
    </>
  );
}
