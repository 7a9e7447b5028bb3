import { type ChatLink, sealLink } from '@wakil/agent-calls';
import type { Card, ChannelType, Language, VisitorCaller } from '@wakil/contracts';
import { inGroups, passagesOf, PLATFORMS, type Reply } from '@wakil/messengers';
import type { Sealer } from '@wakil/sealing';
import type { Turn } from '../current-turn/turn';
import { loginCard } from '../messages/login-card';
import { awaitsSecret } from '../secrets/awaits-secret';
import type { ChatRef } from '../state/chat-ref';
import type { NewDelivery } from '../state/conversation';
import { repliesOf } from './replies';

export const LINK_PAGE = '/v1/channels/links/page';
const LINK_MS = 10 * 60_000;
const SHOWN_CHARACTERS = 200;

/** As few requests as the platform allows. Each has the start of its own text, for the list of what was not delivered. */
export function deliveriesFor(type: ChannelType, replies: Reply[], language: Language = 'en'): NewDelivery[] {
  const platform = PLATFORMS[type];
  const all = passagesOf(replies).flatMap((passage) =>
    platform.render(passage.replies, language).map((message) => ({ message, passage })),
  );
  return inGroups(all, platform.messagesPerRequest).map((group) => {
    const summaries = [...new Set(group.map(({ passage }) => passage))].map(({ summary }) => summary);
    return {
      messages: group.map(({ message }) => message),
      text: summaries.join('\n').slice(0, SHOWN_CHARACTERS).toWellFormed(),
    };
  });
}

/** What a turn that is about to commit has to send. `revision` is the one that it will commit. */
export function deliveriesOf(turn: Turn, chat: ChatRef, revision: number, sealer: Sealer): NewDelivery[] {
  const { state, visitor, agent, conversation } = turn;
  const { unsent = [], offersLogin } = state;
  if (!unsent.length) return [];
  const linkFor = (asks: ChatLink['asks']) => {
    const holder = {
      visitor: turn.participant.caller as VisitorCaller,
      stay: visitor.stay,
      replacesLogin: offersLogin,
    };
    const link = sealLink(sealer, { chatId: chat.id, holder, asks, until: Date.now() + LINK_MS });
    return `${chat.origin}${LINK_PAGE}#${link}`;
  };
  const linkTo = ({ interruptId = '' }: Card) => linkFor({ waitId: interruptId });
  const replies = repliesOf(unsent, state, linkTo);
  if (offersLogin && visitor.loginForm && !conversation.isUnprompted) {
    const card = loginCard(visitor, agent.language);
    replies.push({ kind: 'card', card, link: linkTo(card) });
  }
  if (awaitsSecret(conversation)) replies.push({ kind: 'secretLink', link: linkFor({ revision }) });
  return deliveriesFor(chat.type, replies, agent.language);
}
