import { unwrap } from '@wakil/client';
import assert from 'node:assert/strict';
import { load } from '../measuring/load';
import { publish } from '../works/wakil';
import type { Part } from './part';
import { say } from './say';
import { inStudio } from './studio';

const TIMES = 21;
const TRANSCRIPT = '/v1/conversations/{agentId}/transcripts/{id}';

const DESK = {
  name: 'Desk',
  flow: {
    start: 'what',
    nodes: [
      { id: 'what', type: 'question', next: 'person' },
      { id: 'person', type: 'handoff', text: 'I will fetch someone.', waitSeconds: 3600, next: 'what' },
    ],
  },
};

export const inbox: Part = {
  title: 'conversations in the inbox',
  sizes: [500, 5000],
  async measure({ table, install }, sizes) {
    const wakil = await install();
    const { api, url } = wakil;
    await publish(api, 'desk', DESK);
    const list = () => unwrap(api.GET('/v1/conversations/inbox'));
    async function callPerson(n: number): Promise<void> {
      const { token } = await unwrap(api.POST('/v1/sessions', { body: { agentId: 'desk' } }));
      await say(
        `${url}/v1/conversations/desk`,
        token,
        `荷物 ${n} が届きません。Tolong dicek.`,
        'I will fetch someone.',
      );
    }

    for (const size of sizes) {
      const { total } = await list();
      await load(callPerson, 8, (called) => total + called < size - TIMES);
      await table.time('open a session, and call a person', 'chat', callPerson, TIMES);
      await table.time('list', 'API', async () => assert.equal((await list()).total, size), TIMES);
      await inStudio(wakil, (open) => table.time('list', 'studio', () => open('inbox', 'Tolong dicek.'), 3));
      const { items } = await list();
      const of = (n: number) => ({ params: { path: { agentId: 'desk', id: items[n]?.id as string } } });
      await table.time('read one', 'API', (n) => unwrap(api.GET(TRANSCRIPT, of(n))), TIMES);
      const body = { text: 'It is on its way.' };
      await table.time(
        'answer',
        'API',
        (n) => unwrap(api.POST(`${TRANSCRIPT}/messages`, { ...of(n), body })),
        TIMES,
      );
      await table.time(
        'give it back',
        'API',
        (n) => unwrap(api.POST(`${TRANSCRIPT}/resolve`, { ...of(n), body: {} })),
        TIMES,
      );
    }
  },
};
