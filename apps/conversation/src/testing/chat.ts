import { randomUUID } from 'node:crypto';
import { Turn } from '../current-turn/turn';
import { threadKeyOf } from '../storage/thread-key';
import { agentOf } from '../versions/agent-of';
import { MemoryStore } from './memory-store';
import { Surroundings } from './surroundings';

/** One visitor's conversation with a flow, with no server and no database. */
export class Chat extends Surroundings {
  readonly store = new MemoryStore();
  /** The conversation's state after the last turn. */
  state: any;
  private readonly taker = this.turnTakerOn(this.store);

  constructor(...nodes: object[]) {
    super();
    this.publish(nodes);
  }

  async take(input, how = 'take') {
    const participant = await this.visitor();
    const fresh = { ...participant, agentVersion: this.replica.published().version } as any;
    const conversation = await this.store.claim(threadKeyOf(participant, 'thread'), fresh);
    const turn = new Turn(
      conversation,
      participant,
      await agentOf(conversation, participant, this.replica),
      'thread',
    );
    const result = await this.taker[how](turn, input);
    this.state = turn.state;
    return { ...result, texts: result.messages.flatMap((one) => (one.kind === 'text' ? one.text : [])) };
  }

  /** For an operator's input or the timer's. */
  async unprompted(input) {
    return (await this.take({ actor: 'staff:ana', ...input }, 'takeUnprompted')).texts;
  }

  /** Lets this much time pass, and the timer come. */
  async wait(seconds: number) {
    jest.useFakeTimers({ now: Date.now() + seconds * 1000, doNotFake: ['performance'] });
    return this.unprompted({ kind: 'timer' }).finally(() => jest.useRealTimers());
  }

  start() {
    return this.take({ kind: 'start' });
  }

  /** Gives the texts that the agent answers with. */
  async say(text: string, id: string = randomUUID()) {
    return (await this.take({ kind: 'message', message: { id, text } })).texts;
  }

  async answerCard(answer: string) {
    return (await this.take({ kind: 'cardAnswer', answer, waitId: this.state.card.content.interruptId }))
      .texts;
  }
}

export const ask = (id: string, text: string, next?: string, more = {}) => ({
  id,
  type: 'question',
  text,
  next,
  ...more,
});
export const tell = (id: string, text: string, next?: string) => ({ id, type: 'message', text, next });

export const CONFIRMING = { status: 'waiting', waitingFor: 'confirmation' };
export const failing = (code: string, more = {}) => ({
  status: 'error',
  error: { code, message: 'No' },
  ...more,
});
