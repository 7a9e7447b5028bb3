import type { ChatEvent } from '@wakil/contracts';
import { request } from 'undici';
import type { Server } from '../retrieval/server';
import { eventsOf } from './event-stream';

/** What a visitor was shown in answer to a message. */
export interface Shown {
  texts: string[];
  /** The code of the error that ended the turn, if one did. */
  error?: string;
}

/** Opens a session, and returns the way to send a message in it. This visitor confirms every card unread. */
export async function newVisitor(server: Server, agentId: string): Promise<(text: string) => Promise<Shown>> {
  const { token } = await server.send<{ token: string }>('POST', '/v1/sessions', { agentId });

  async function takeTurn(input: object): Promise<ChatEvent[]> {
    const { statusCode, body } = await request(`${server.url}/v1/conversations/${agentId}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ threadId: 'evaluation', ...input }),
      bodyTimeout: 0,
    });
    const stream = await body.text();
    if (statusCode !== 200) throw new Error(`A turn was refused: ${stream}`);
    return eventsOf<ChatEvent>(stream);
  }

  return async (content) => {
    const texts: string[] = [];
    for (let input: object = { messages: [{ role: 'user', content }] }; ;) {
      const events = await takeTurn(input);
      for (const event of events) {
        if (event.type === 'TEXT_MESSAGE_START') texts.push('');
        if (event.type === 'TEXT_MESSAGE_CONTENT') texts.push(`${texts.pop()}${event.delta}`);
      }
      const end = events.at(-1);
      if (end?.type === 'RUN_ERROR') return { texts, error: end.code };
      if (end?.type !== 'RUN_FINISHED') throw new Error(`A turn broke off:\n${server.output()}`);
      if (end.outcome.type === 'success') return { texts };
      const yes = { status: 'resolved', payload: { approved: true } };
      input = { resume: end.outcome.interrupts.map(({ id }) => ({ interruptId: id, ...yes })) };
    }
  };
}
