// A preview's messages, as a messenger would have been sent them. It cannot change one, so a card that changes comes again.
import type { Card, ChannelType, ChatMessage, Language } from '@wakil/contracts';
import { type JsonObject, stringifyJson } from '@wakil/json';
import { hasForm, isNews, RENDERERS, repeats, type Reply } from '@wakil/messengers/render';

/** A link to a page that a preview does not have. The id of what waits follows it, or nothing for a secret answer. */
export const PREVIEW_LINK = 'https://preview.invalid/#';

/** The conversation as it stood after a turn. */
export interface Snapshot {
  messages: ChatMessage[];
  expectsSecret?: boolean;
}

export type Sent = { own: string } | { message: JsonObject };

export const cardsIn = (messages: ChatMessage[]): Card[] =>
  messages.flatMap((message) =>
    message.role === 'activity' && message.activityType === 'wakil.card' ? message.content : [],
  );

/** The choices that can still be pressed, by their keys. */
export function openChoices(messages: ChatMessage[]): Map<string, string> {
  const last = messages.findLast(
    (message) =>
      message.role === 'user' || (message.role === 'activity' && message.activityType === 'wakil.choices'),
  );
  const labels =
    last?.role === 'activity' && last.activityType === 'wakil.choices' ? last.content.labels : [];
  return new Map(labels.map((label, place) => [keyOf(last as ChatMessage, place), label]));
}

const keyOf = ({ id }: ChatMessage, place: number) => `${id.slice(-12)}-${place}`;

function replyOf(message: ChatMessage, later: ChatMessage[]): Reply | [] {
  if (message.role !== 'activity') {
    const { markdown = message.content, byOperator } = message.metadata ?? {};
    return message.role === 'user' ? [] : { kind: 'text', markdown, byOperator };
  }
  switch (message.activityType) {
    case 'wakil.references':
      return { kind: 'references', items: message.content.items };
    case 'wakil.choices': {
      const { labels, items } = message.content;
      const options = labels.map((label, place) => ({
        label,
        key: keyOf(message, place),
        item: items?.[place],
      }));
      return { kind: 'choices', options };
    }
    case 'wakil.card': {
      const card = message.content;
      const link = hasForm(card) ? PREVIEW_LINK + encodeURIComponent(card.interruptId ?? '') : undefined;
      return isNews(card, cardsIn(later)) ? { kind: 'card', card, link } : [];
    }
  }
}

/** What one turn adds to the chat. */
export function sentBetween(
  before: Snapshot | undefined,
  after: Snapshot,
  type: ChannelType,
  language: Language,
): Sent[] {
  const known = new Map(before?.messages.map((message) => [message.id, message]));
  const news = after.messages.filter((message) => {
    const old = known.get(message.id);
    const [was, now] = old ? cardsIn([old, message]) : [];
    if (was && now && repeats(now, was)) return false;
    return !old || (old.role === 'activity' && stringifyJson(old.content) !== stringifyJson(message.content));
  });
  const replies = news.flatMap((message, index) => replyOf(message, news.slice(index + 1)));
  if (after.expectsSecret && replies.length) replies.push({ kind: 'secretLink', link: PREVIEW_LINK });
  // A secret is typed on the link's page, so the chat shows nothing of it.
  const own = before?.expectsSecret
    ? []
    : news.flatMap((one) => (one.role === 'user' ? { own: one.content } : []));
  return [...own, ...RENDERERS[type](replies, language).map((message) => ({ message }))];
}
