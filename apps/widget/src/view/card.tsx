/** @jsxImportSource preact */
import type { Card } from '@wakil/contracts';
import { labelOf, statusOf } from '@wakil/display';
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { CardForm } from './card-form';
import type { ChatView } from './chat-view';
import { CardHead } from './card-head';
import { Icon } from './icon';
import { SteadyButton } from './steady-button';

export function CardView({ card, view }: { card: Card; view: ChatView }) {
  const phrases = WIDGET_PHRASES[view.language];
  const { name, confirmation, runId } = card;
  const waitingFor = card.status === 'waiting' && card.waitingFor;
  if (waitingFor === 'login' || waitingFor === 'context')
    return <CardForm key={waitingFor} card={card} view={view} />;

  const lines = card.lines.length > 0 && (
    <dl>
      {card.lines.map(({ label, value }) => (
        <div>
          <dt>{labelOf(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
  const button = (approved: boolean, label: string) => (
    <SteadyButton
      class={approved ? 'button primary' : 'button'}
      disabled={view.busy}
      onClick={() => view.actions.decide?.(card, approved)}
    >
      {label}
    </SteadyButton>
  );
  if (waitingFor === 'confirmation' && confirmation) {
    return (
      <div class="card asking" role="group" aria-label={confirmation.title}>
        <CardHead
          icon="shield"
          title={confirmation.title}
          note={confirmation.title.includes(name) ? undefined : name}
        />
        {lines}
        {confirmation.note && <p role="status">{confirmation.note}</p>}
        {confirmation.warning && (
          <p class="warning" role="alert">
            <Icon name="alert" />
            {confirmation.warning}
          </p>
        )}
        <div class="buttons" key={card.interruptId}>
          {button(false, confirmation.cancelLabel)}
          {button(true, confirmation.confirmLabel)}
        </div>
      </div>
    );
  }
  const { word, tone, icon } = statusOf(card);
  return (
    <div class={`card ${tone}`} role="group" aria-label={`${name}: ${phrases[word]}`}>
      <CardHead icon={icon} title={name} note={phrases[word]} />
      {card.isWrite && lines}
      {word === 'unknown' && <p>{phrases.unknownAdvice}</p>}
      {word === 'approval' && <div class="buttons">{button(false, phrases.cancel)}</div>}
      {card.isWrite && tone !== 'quiet' && (
        <p class="fine">
          {phrases.reference} {runId}
        </p>
      )}
    </div>
  );
}
