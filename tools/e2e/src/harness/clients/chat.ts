import { EventSourceParserStream } from 'eventsource-parser/stream';
import { randomUUID } from 'node:crypto';
import { admin, Client } from './client';

function turnOf(stream: string) {
  const events = [...stream.matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data));
  const ofType = (wanted: string) => events.filter(({ type }) => type === wanted);
  const shown = (kind: string) =>
    events.filter((event) => event.activityType === `wakil.${kind}`).map(({ content }) => content);
  const deltas = ofType('TEXT_MESSAGE_CONTENT');
  return {
    stream,
    events,
    texts: ofType('TEXT_MESSAGE_START').map(({ messageId }) =>
      deltas
        .filter((part) => part.messageId === messageId)
        .map(({ delta }) => delta)
        .join(''),
    ),
    card: shown('card').at(-1),
    choices: shown('choices').at(-1)?.labels,
    references: shown('references').flatMap(({ items }) => items),
    debug: ofType('CUSTOM').map(({ value }) => value),
    state: ofType('STATE_SNAPSHOT').at(-1)?.snapshot,
    end: events.at(-1),
  };
}

/** One thread of a conversation, as a client with no memory of its own drives it. */
export function chatOf(who: Client, agentId: string, threadId: string = randomUUID(), preview?: object) {
  const path = `/v1/conversations/${agentId}`;
  const post = (input: object) =>
    who.call('POST', preview ? `${path}/preview` : path, { threadId, forwardedProps: preview, ...input });
  const take = async (input: object) => {
    const reply = await post(input);
    if (reply.status !== 200) throw new Error(`The turn was refused: ${reply.text}`);
    return turnOf(reply.text);
  };
  const resume = ({ card }, status: string, payload?: object) =>
    take({ resume: [{ interruptId: card.interruptId, status, payload }] });
  return {
    threadId,
    post,
    take,
    start: () => take({ messages: [] }),
    say: (content: string, id = randomUUID()) => take({ messages: [{ id, role: 'user', content }] }),
    resolve: (turn, payload?: object) => resume(turn, 'resolved', payload),
    confirm: (turn) => resume(turn, 'resolved', { approved: true }),
    cancel: (turn) => resume(turn, 'cancelled'),
    read: () => who.ok('GET', `${path}/threads/${threadId}`),
    /** `next` gives each change that the server tells of. */
    async changes() {
      const headers = { authorization: `Bearer ${who.token}` };
      const { body } = await fetch(`${who.url}${path}/threads/${threadId}/changes`, { headers });
      const events = body!
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream())
        .getReader();
      return {
        next: async () => JSON.parse((await events.read()).value!.data).value,
        close: () => events.cancel(),
      };
    },
  };
}

/** A chat whose turns all go to one process, for a test of what a replica remembers for itself. */
export const chatWithOneReplica = (who: Client, agentId: string) =>
  chatOf(new Client(who.token, process.env.E2E_CONVERSATION_REPLICA_URL ?? who.url), agentId);

export const previewOf = (agentId: string, setting: object = {}) =>
  chatOf(admin, agentId, undefined, setting);

/** A flow of these nodes, which starts at the first. */
export const flow = (...nodes: any[]) => ({ flow: { start: nodes[0].id, nodes } });

export const ask = (next: string, more = {}) => ({ id: 'q', type: 'question', text: 'What?', next, ...more });
export const tell = (id: string, text: string, more = {}) => ({
  id,
  type: 'message',
  text,
  next: 'q',
  ...more,
});
