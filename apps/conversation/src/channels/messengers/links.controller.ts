import { Body, Controller, Res } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type ChatLink, expiredLink, openLink } from '@wakil/agent-calls';
import { type Agent, ChatLinkVisit, LinkedRun } from '@wakil/contracts';
import { hasForm } from '@wakil/messengers';
import { VisitorLimits } from '@wakil/limits';
import { CATALOGUES } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { Replica, Route, sendLinkPage } from '@wakil/service';
import { Settings } from '@wakil/settings';
import type { FastifyReply } from 'fastify';
import { Repository } from 'typeorm';
import { loginCard } from '../../messages/login-card';
import { LINK_PAGE } from '../../outgoing/deliveries';
import { awaitsSecret, lastWordsIn } from '../../secrets/awaits-secret';
import { ChatRow } from '../../storage/chat.entity';
import { checkText } from '../../turns/check-message';
import { type ChatVisitor, ChatVisitors } from './chat-visitors';
import { Intake } from './intake';
import { openCards } from './read-arrival';

/** What a link still asks for. Whoever holds the link sees it, so a card shows its form and none of its values. */
function askedBy(
  { asks }: ChatLink,
  visitor: ChatVisitor,
  agent: Agent,
): Pick<LinkedRun, 'card' | 'question'> {
  const { conversation, participant } = visitor;
  if (!conversation) return {};
  const { state, revision } = conversation;
  if ('revision' in asks) {
    const isAsked = revision === asks.revision && awaitsSecret(conversation);
    return isAsked ? { question: lastWordsIn(state).split('\n').at(-1) } : {};
  }
  const offered = state.offersLogin ? [loginCard(participant.view, agent.language)] : [];
  const card = [...openCards(state), ...offered].find(
    (one) => one.interruptId === asks.waitId && hasForm(one),
  );
  return { card: card && { ...card, lines: [], confirmation: undefined } };
}

/** The page on which a chat's visitor types what must not be typed into the chat. Opening it changes nothing. */
@Controller()
export class LinksController {
  constructor(
    @InjectRepository(ChatRow) private readonly chats: Repository<ChatRow>,
    private readonly visitors: ChatVisitors,
    private readonly intake: Intake,
    private readonly limits: VisitorLimits,
    private readonly replica: Replica,
    private readonly sealer: Sealer,
    private readonly settings: Settings,
  ) {}

  @Route('GET', LINK_PAGE, { allow: ['nobody'], summary: "The page of a chat's link", streams: 'text/html' })
  show(@Res() reply: FastifyReply): Promise<void> {
    return sendLinkPage(reply);
  }

  @Route('POST', '/v1/channels/links/visit', {
    allow: ['nobody'],
    summary: "Read or answer what a chat's link asks for",
    reply: LinkedRun,
  })
  async visit(@Body() { link: text, answer, secret }: ChatLinkVisit): Promise<LinkedRun> {
    const link = openLink(this.sealer, text);
    if (!('chatId' in link)) throw expiredLink();
    await this.limits.admitRequest(link.holder.visitor);
    const chat = await this.chats.findOneBy({ id: link.chatId, sessionId: link.holder.visitor.id });
    const visitor = chat && (await this.visitors.find(chat));
    if (!chat || visitor?.participant.view.stay !== link.holder.stay) throw expiredLink();

    const { agent } = this.replica.published(chat.agentId);
    const page = {
      agentName: agent.name,
      language: agent.language ?? 'en',
      oauth: agent.context?.oauth && true,
    };
    const asked = askedBy(link, visitor, agent);
    if (secret === undefined && !answer) return { ...page, ...asked };
    const { asks } = link;
    const name = JSON.stringify([visitor.conversation?.id, asks, link.until, answer]);
    if ('waitId' in asks && answer && asked.card)
      await this.intake.storeFromPage(chat, name, { kind: 'form', ...asks, answer });
    else if ('revision' in asks && secret !== undefined && asked.question !== undefined) {
      const typed = checkText(secret, this.settings.limits.messageLength, 'secret');
      await this.intake.storeFromPage(chat, name, { kind: 'secret', ...asks, text: typed });
    } else if ('revision' in asks && answer === 'cancel' && asked.question !== undefined) {
      const label = CATALOGUES[page.language].widget.cancel;
      await this.intake.storeFromPage(chat, name, { kind: 'secretRefused', ...asks, label });
    } else if (answer !== 'cancel') throw expiredLink();
    return page;
  }
}
