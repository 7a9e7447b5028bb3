import { Injectable } from '@nestjs/common';
import { ERROR_CODES, type Problem } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { escapeMarkdown } from '@wakil/flow';
import { Transport } from '@wakil/messaging';
import { Replica } from '@wakil/service';
import type { Aside, TurnInput } from '../../current-turn/input';
import { type Notice, noticeIn } from '../../messages/notices';
import { deliveriesFor } from '../../outgoing/deliveries';
import { Participants } from '../../participants/participants';
import { isWithPerson } from '../../state/handoff';
import { problemOfTurn } from '../../turns/turn-taker';
import { Turns } from '../../turns/turns';
import { ChatStore } from './chat-store';
import { type ChatVisitor, ChatVisitors } from './chat-visitors';
import { DeliveryStore } from './delivery-store';
import { beginsAnew, holdsCode, openCards, readArrival, staysAtLogin, triesCode } from './read-arrival';
import { backoffMs, type Chat, type WaitingArrival } from './work';

const MAX_WAIT_MS = 5000;
/** With those waits, about ten minutes. */
const OUTAGE_TRIES = 120;
const FAULT_TRIES = 3;

const POSTPONE = `UPDATE conversation.arrivals SET tries = tries + 1, next_at = now() + $2 * interval '1 ms' WHERE id = $1`;

function mostTriesAfter({ code }: Problem): number {
  if (code === 'internal_error') return FAULT_TRIES;
  const mayPass =
    ['rate_limited', 'conflict', 'not_published'].includes(code) || ERROR_CODES[code].status >= 500;
  return mayPass ? OUTAGE_TRIES : 1;
}

/** An outage may have struck after a write left, so its notice does not say that nothing was done. */
function noticeOf({ code }: Problem): Notice {
  if (code === 'request_too_large') return 'tooLongToRead';
  if (code === 'rate_limited') return 'tooMany';
  return code === 'invalid_request' ? 'notUnderstood' : 'brokeOff';
}

function remarkAtLogin(input: TurnInput, { conversation, participant }: ChatVisitor): Aside | undefined {
  if (input.kind !== 'message' || conversation?.state.card?.content.waitingFor !== 'login') return undefined;
  const isRemark =
    !isWithPerson(conversation.handoff) && staysAtLogin(input.message.text, !!participant.view.awaitsCode);
  return isRemark ? { kind: 'aside', said: input.message, notice: 'sendCode' } : undefined;
}

/** Takes the turn for one event. A turn that breaks off is taken again, and goes on from what it had stored. */
@Injectable()
export class Hearing {
  constructor(
    private readonly visitors: ChatVisitors,
    private readonly participants: Participants,
    private readonly turns: Turns,
    private readonly store: ChatStore,
    private readonly deliveries: DeliveryStore,
    private readonly transport: Transport,
    private readonly replica: Replica,
    private readonly db: Database,
  ) {}

  async hear(chat: Chat, arrival: WaitingArrival): Promise<void> {
    if (this.replica.isReplaced(chat)) return this.leaveUnanswered(chat, arrival);
    if (arrival.content.kind === 'group') return this.answerAlone(chat, arrival, 'notInGroups');
    try {
      if (arrival.content.kind === 'moved') await this.logOutSilently(chat, arrival);
      else await this.takeTurn(chat, arrival);
    } catch (error) {
      const problem = problemOfTurn(error);
      const tries = arrival.tries + 1;
      if (tries < mostTriesAfter(problem))
        await this.db.rows(POSTPONE, [arrival.id, backoffMs(tries, MAX_WAIT_MS)]);
      else await this.answerAlone(chat, arrival, noticeOf(problem));
    }
  }

  private async takeTurn(chat: Chat, arrival: WaitingArrival): Promise<void> {
    const { visitor, input } = await this.read(chat, arrival);
    const { participant, threadId } = visitor;
    const { finished } = await this.turns.start({ participant, threadId, input, arrivalId: arrival.id });
    await finished;
  }

  private async read(
    chat: Chat,
    arrival: WaitingArrival,
  ): Promise<{ visitor: ChatVisitor; input: TurnInput }> {
    let visitor = await this.visitors.findOrOpen(chat);
    const { content } = arrival;
    const atLogin = content.kind === 'text' ? await this.readCode(chat, visitor, content.text) : undefined;
    if (atLogin) return atLogin;
    const idleMs = arrival.time - chat.updatedAt.getTime();
    if (visitor.conversation && beginsAnew(arrival, visitor.conversation, idleMs))
      visitor = await this.visitors.inNewThread(chat, visitor);
    const input = readArrival(arrival, visitor.conversation, this.replica.find(chat.agentId)?.agent);
    return { visitor, input: remarkAtLogin(input, visitor) ?? input };
  }

  /** A login on a link's page counts once its code comes through the chat that the link was made for. */
  private async readCode(
    chat: Chat,
    before: ChatVisitor,
    text: string,
  ): Promise<{ visitor: ChatVisitor; input: TurnInput } | undefined> {
    if (!triesCode(text)) return undefined;
    const { sessionId, view } = before.participant;
    const isClaimed =
      !!view.awaitsCode &&
      holdsCode(text) &&
      (await this.transport.ask('session.claimLogin', { sessionId, code: text }));
    const visitor = isClaimed ? await this.visitors.findOrOpen(chat) : before;
    const state = visitor.conversation?.state;
    const card = state?.card?.content;
    // An earlier try at this event may have claimed the login, and then broken off.
    if (card?.waitingFor === 'login' && visitor.participant.view.loggedIn)
      return { visitor, input: { kind: 'cardAnswer', waitId: card.interruptId ?? '', answer: 'done' } };
    if (isClaimed) return { visitor, input: { kind: 'aside', notice: 'loggedIn', asksAgain: true } };
    const isAtLogin =
      !!state &&
      ((!!state.offersLogin && !!view.awaitsCode) ||
        openCards(state).some(({ waitingFor }) => waitingFor === 'login'));
    return isAtLogin ? { visitor, input: { kind: 'aside', notice: 'wrongCode' } } : undefined;
  }

  /** The number's next owner must get neither the login nor a message that was meant for this visitor. */
  private async logOutSilently(chat: Chat, arrival: WaitingArrival): Promise<void> {
    await this.deliveries.dropUnsent(chat.id);
    const visitor = await this.visitors.find(chat);
    if (visitor) await this.participants.logOut(visitor.participant);
    await this.leaveUnanswered(chat, arrival);
  }

  private leaveUnanswered(chat: Chat, arrival: WaitingArrival): Promise<void> {
    return this.store.queue(chat.id, { deliveries: [], arrivalId: arrival.id });
  }

  private answerAlone(chat: Chat, arrival: WaitingArrival, notice: Notice): Promise<void> {
    const language = this.replica.find(chat.agentId)?.agent.language;
    const text = noticeIn(language, notice);
    const deliveries = deliveriesFor(chat.type, [{ kind: 'text', markdown: escapeMarkdown(text) }], language);
    return this.store.queue(chat.id, { deliveries, arrivalId: arrival.id });
  }
}
