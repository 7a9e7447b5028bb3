import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { actorOf, type RunAgentInput } from '@wakil/contracts';
import { Transport } from '@wakil/messaging';
import { AgentCalls, problemOf, RateLimit, Replica } from '@wakil/service';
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

/** Inputs with no message answer cards and catch up, and a message can lead to several. */
const INPUTS_PER_MESSAGE = 5;

/** Admits a turn, and sees that its conversation is let go however it ends. */
@Injectable()
export class Turns implements OnModuleDestroy {
  private readonly parts: Parts;
  private readonly messages: RateLimit;
  private readonly inputs: RateLimit;
  private readonly underWay = new Set<Promise<void>>();

  constructor(
    store: ConversationStore,
    replica: Replica,
    models: Models,
    parties: Parties,
    calls: AgentCalls,
    transport: Transport,
    { limits }: Settings,
  ) {
    this.parts = { store, replica, models, parties, calls, transport, limits };
    this.messages = new RateLimit(limits.messagesPerMinute, 60_000, 'messages a minute');
    this.inputs = new RateLimit(limits.messagesPerMinute * INPUTS_PER_MESSAGE, 60_000, 'inputs a minute');
  }

  /** Refuses, or gives the turn's stream. */
  async begin(party: Party, input: RunAgentInput): Promise<Readable> {
    const { store, replica, limits } = this.parts;
    const { agentId, sessionId, preview } = party;
    const message = userMessageOf(input, limits.messageLength);
    if (!preview) {
      this.inputs.take(actorOf(party.caller));
      if (message) this.messages.take(actorOf(party.caller));
    }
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
