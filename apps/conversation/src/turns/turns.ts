import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { AgentCalls } from '@wakil/agent-calls';
import { actorOf, type RunAgentInput } from '@wakil/contracts';
import { Database } from '@wakil/database';
import { RateLimit, VisitorLimits } from '@wakil/limits';
import { Transport } from '@wakil/messaging';
import { problemOf, Replica } from '@wakil/service';
import { Settings } from '@wakil/settings';
import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { Models } from '../models/models';
import { ConversationStore } from '../storage/conversation-store';
import { agentOf } from '../versions/agent-of';
import { EventStream } from './event-stream';
import { Parties, threadOf } from './parties';
import type { Party } from './party';
import { type Parts, Sitting } from './sitting';
import { takeTurn } from './take-turn';
import { userMessageOf } from './user-message';

/** Admits a turn, and sees that its conversation is let go however it ends. */
@Injectable()
export class Turns implements OnModuleDestroy {
  private readonly parts: Parts;
  private readonly messages: RateLimit;
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    store: ConversationStore,
    replica: Replica,
    models: Models,
    parties: Parties,
    calls: AgentCalls,
    transport: Transport,
    db: Database,
    private readonly visitorLimits: VisitorLimits,
    { limits }: Settings,
  ) {
    this.parts = { store, replica, models, parties, calls, transport, limits };
    const limit = limits.messagesPerMinute;
    this.messages = new RateLimit(db, {
      id: 'messages',
      limit,
      seconds: 60,
      wording: `${limit} messages a minute`,
    });
  }

  /** Refuses, or gives the turn's stream. */
  async begin(arrived: Party, input: RunAgentInput): Promise<Readable> {
    const { store, replica, parties, limits } = this.parts;
    const { caller, agentId, sessionId, preview } = arrived;
    const message = userMessageOf(input, limits.messageLength, arrived.view);
    if (message && !preview) await this.messages.take(actorOf(caller));
    // Even an input with no message may start a conversation, which is stored.
    await this.visitorLimits.admitInput(caller, message?.text);
    // Whoever chats on after a token has died, without logging in again, may be somebody else.
    const party = arrived.view.isLocked ? await parties.logOut(arrived) : arrived;
    const agentVersion = preview ? 0 : replica.published(agentId).version;
    const held = await store.claim(threadOf(party, input.threadId), { agentId, agentVersion, sessionId });
    const stream = new EventStream();
    let turn: Sitting | undefined;
    const work = (async () => {
      turn = new Sitting(
        held,
        party,
        await agentOf(held, party, replica),
        input.threadId,
        stream.emit,
        this.parts,
      );
      await takeTurn(
        turn,
        { ...input, runId: input.runId ?? randomUUID() },
        message,
        stream.emit,
        this.parts,
      );
    })()
      .catch(async (error: unknown) => {
        // If this fails too, the lease runs out.
        await store.release(turn?.held ?? held).catch(() => undefined);
        const { code, message } = problemOf(error, 'a turn of a conversation');
        stream.emit({ type: 'RUN_ERROR', code, message });
      })
      .finally(() => {
        stream.end();
        this.underWay.delete(work);
      });
    this.underWay.add(work);
    return stream.body;
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.underWay);
  }
}
