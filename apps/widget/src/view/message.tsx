/** @jsxImportSource preact */
import type { ChatMessage } from '@wakil/contracts';
import { WIDGET_PHRASES } from '@wakil/phrases/browser';
import { Link, Markdown } from '../markdown/markdown';
import { CardView } from './card';
import type { ChatView } from './chat-view';
import { Choices } from './choices';
import { Icon } from './icon';

export function Message({ message, view }: { message: ChatMessage; view: ChatView }) {
  const phrases = WIDGET_PHRASES[view.language];
  if (message.role !== 'activity') {
    const { role, content, metadata, author } = message;
    const text = metadata?.markdown ?? content;
    if (!text) return null;
    return (
      <div class={`bubble ${role}${metadata?.errorCode ? ' bad' : metadata?.byOperator ? ' operator' : ''}`}>
        {metadata?.byOperator ? (
          <small>
            <Icon name="person" />
            {(author && view.nameOf?.(author)) ?? phrases.person}
          </small>
        ) : (
          <span class="unseen">{role === 'user' ? phrases.you : phrases.assistant}: </span>
        )}
        <div dir="auto">{role === 'user' ? content : <Markdown text={text} />}</div>
      </div>
    );
  }
  switch (message.activityType) {
    case 'wakil.card':
      return <CardView card={message.content} view={view} />;
    case 'wakil.references':
      return (
        <ul class="references" aria-label={phrases.references}>
          {message.content.items.map(({ kind, title, url }) => (
            <li>
              <Link to={url}>
                <Icon name={kind} />
                {title}
              </Link>
            </li>
          ))}
        </ul>
      );
    case 'wakil.choices':
      return <Choices {...message.content} view={view} isOpen={message === view.messages.at(-1)} />;
  }
}
