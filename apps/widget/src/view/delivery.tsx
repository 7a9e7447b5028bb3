/** @jsxImportSource preact */
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import type { ChatView, Delivery } from './chat-view';
import { Icon } from './icon';
import { SteadyButton } from './steady-button';

const WORDS = { waiting: 'sending', held: 'held', failed: 'unsent', lost: 'lost' } as const;

/** Under a visitor's message. With no `delivery`, it has been sent. */
export function DeliveryNote({ id, delivery, view }: { id: string; delivery?: Delivery; view: ChatView }) {
  const phrases = WIDGET_PHRASES[view.language];
  const { sendNow, remove } = view.actions;
  return (
    <div class={`delivery ${delivery ?? 'sent'}`}>
      {!delivery && <Icon name="check" />}
      <span>{phrases[delivery ? WORDS[delivery] : 'sent']}</span>
      {delivery === 'held' && <SteadyButton onClick={() => sendNow?.(id)}>{phrases.sendNow}</SteadyButton>}
      {delivery && delivery !== 'waiting' && (
        <SteadyButton onClick={() => remove?.(id)}>{phrases.remove}</SteadyButton>
      )}
    </div>
  );
}
