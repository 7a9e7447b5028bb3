import { Injectable } from '@nestjs/common';
import type { Resume, RunAgentInput, Thread } from '@wakil/contracts';
import type { Readable } from 'node:stream';
import { toChatMessage } from '../../messages/chat-message';
import type { Participant } from '../../participants/participant';
import { Threads } from '../../turns/threads';
import { problemOfTurn } from '../../turns/turn-taker';
import { Turns } from '../../turns/turns';
import { EventStream } from './event-stream';
import { EventWriter } from './event-writer';
import { messagePathOf, turnInputOf, visitorMessageOf } from './read-input';

/** The channel of the widget, the studio's preview and any other AG-UI client. */
@Injectable()
export class AgUiChannel {
  constructor(
    private readonly turns: Turns,
    private readonly threads: Threads,
  ) {}

  /** Refuses, or gives the turn as a stream of events. */
  async takeTurn(participant: Participant, given: RunAgentInput): Promise<Readable> {
    const message = visitorMessageOf(given);
    const input = turnInputOf(message, await this.resumeOf(participant, given));
    const stream = new EventStream();
    const events = new EventWriter(given, stream.emit);
    const { finished } = await this.turns.start({
      participant,
      threadId: given.threadId,
      input,
      messagePath: messagePathOf(given),
      listener: events,
    });
    void finished
      .then((result) => events.finish(result))
      .catch((error: unknown) => events.fail(problemOfTurn(error)))
      .finally(() => stream.end());
    return stream.body;
  }

  async readThread(participant: Participant, threadId: string): Promise<Thread> {
    const thread = await this.threads.read(participant, threadId);
    return { ...thread, messages: thread.messages.map(toChatMessage) };
  }

  /** AG-UI lets a client answer several interrupts at once, and only one card can be waiting. */
  private async resumeOf(participant: Participant, given: RunAgentInput): Promise<Resume | undefined> {
    const { resume = [], threadId } = given;
    if (resume.length <= 1) return resume[0];
    const card = await this.threads.waitingCard(participant, threadId);
    return resume.find(({ interruptId }) => interruptId === card?.interruptId);
  }
}
