import { Webhook } from 'standardwebhooks';
import { useBank } from '../harness/stand-ins/bank';
import type { useMessenger } from '../harness/stand-ins/messengers/channels';
import { ask, chatOf, flow } from '../harness/clients/chat';
import { Client, eventually, publish, storeSecret, unique, visitorOf } from '../harness/clients/client';

const [OLD, NEW] = ['old', 'new'].map((name) => `${name}-master-key-`.repeat(3));

/** The three steps of a rotation, and then the old key gone. */
export const ROTATION = [
  { WAKIL_MASTER_KEY: OLD, WAKIL_OTHER_MASTER_KEYS: '' },
  { WAKIL_MASTER_KEY: OLD, WAKIL_OTHER_MASTER_KEYS: NEW },
  { WAKIL_MASTER_KEY: NEW, WAKIL_OTHER_MASTER_KEYS: OLD },
  { WAKIL_MASTER_KEY: NEW, WAKIL_OTHER_MASTER_KEYS: '' },
];

/** A conversation that is in the inbox, with an operator's answer, a note and a rating. Gives its transcript's path. */
async function storeHandoff(admin: Client): Promise<string> {
  const agentId = await publish(flow(ask('person'), { id: 'person', type: 'handoff' }), undefined, admin);
  const visitor = await visitorOf(agentId, admin);
  const { state } = await chatOf(visitor, agentId, 'help').say('Help');
  const path = `/v1/conversations/${agentId}/transcripts/${state.conversationId}`;
  await admin.ok('POST', `${path}/notes`, { text: 'A note' });
  const { messages } = await admin.ok('POST', `${path}/messages`, { text: 'Here' });
  const rating = { messageId: messages.at(-1).id, verdict: 'good', remark: 'Quick' };
  await visitor.ok('PUT', `/v1/conversations/${agentId}/threads/help/ratings`, rating);
  return path;
}

/** Gives a check that the webhook still signs with its secret. Paused, its row stays the same while it is backed up. */
async function storeWebhook({ api }: ReturnType<typeof useBank>, admin: Client) {
  const id = unique('hook');
  const path = `/v1/webhooks/${id}`;
  const { secret } = await admin.ok('PUT', path, {
    url: api.on(`/${id}`, () => ({})),
    types: ['wakil.sync.error'],
  });
  await admin.ok('POST', `${path}/pause`);
  return async (url: string) => {
    const test = await new Client(admin.token, url).ok('POST', `${path}/test`);
    const { body, headers } = api.requests(`/${id}`).at(-1)!;
    expect(new Webhook(secret).verify(body, headers as Record<string, string>)).toMatchObject({
      id: test.id,
    });
  };
}

/** A chat with a refused message. Gives a check that the inbox still shows that, and that the chat goes on where it was. */
async function storeChat(channel: ReturnType<typeof useMessenger>, admin: Client) {
  const question = (id: string, text: string, next: string) => ({ id, type: 'question', text, next });
  const nodes = [question('a', 'First?', 'b'), question('b', 'Second?', 'c'), question('c', 'Third?', 'd')];
  const agentId = await channel.connect(flow(...nodes, question('d', 'You said {{b.text}}.', 'a')), admin);
  const person = channel.platform.person();
  await person.say('one');
  await person.until('Second?');
  channel.platform.misbehave('refuse', { to: person.id });
  await person.say('two');
  const refused = (url: string) =>
    eventually(async () => {
      const list = await new Client(admin.token, url).ok(
        'GET',
        `/v1/channels/undelivered?agentId=${agentId}`,
      );
      expect(list.items).toMatchObject([{ status: 'failed', text: 'Third?' }]);
    });
  await refused(admin.url);
  return async (url: string) => {
    await refused(url);
    channel.platform.connect(`${url}/v1/channels/${agentId}/${channel.platform.type}`);
    await person.say('three');
    await person.until('You said two.');
  };
}

/** Stores something of each sealed kind, and gives a check that all of it still opens at a URL. */
export async function storeSealed(
  bank: ReturnType<typeof useBank>,
  channel: ReturnType<typeof useMessenger>,
  admin: Client,
): Promise<(url: string, confirmed?: object) => Promise<void>> {
  const headers = {
    Authorization: 'Bearer <token>',
    'X-API-Key': `{{secrets.${await storeSecret('marker-secret', undefined, admin)}}}`,
  };
  const agentId = await publish(
    bank.agent({}, bank.action('keyed', 'POST', '/users/<user_id>/keyed', { request: { headers } })),
    undefined,
    admin,
  );
  const { logIn, run, visitor, sent } = await bank.customer(agentId, {}, admin);
  await logIn();
  const [balance, waiting] = [await run('balance'), await run('keyed')];
  const transcriptPath = await storeHandoff(admin);
  const transcript = await admin.ok('GET', transcriptPath);
  const signs = await storeWebhook(bank, admin);
  const chats = await storeChat(channel, admin);
  return async (url, confirmed = { status: 'completed' }) => {
    await chats(url);
    await signs(url);
    expect(await new Client(admin.token, url).ok('GET', transcriptPath)).toEqual(transcript);
    const again = new Client(visitor.token, url);
    expect(await again.ok('GET', `/v1/runs/${balance.id}`)).toEqual(balance);
    expect(await again.ok('POST', `/v1/runs/${waiting.id}/confirm`)).toMatchObject(confirmed);
    expect(sent('keyed')).toMatchObject([{ headers: { 'x-api-key': 'marker-secret' } }]);
    await eventually(async () =>
      expect((await new Client(admin.token, url).ok('GET', `/v1/audit/runs/${balance.id}`)).result).toEqual(
        balance.result,
      ),
    );
  };
}

export const retirements = (output: string): number =>
  output.match(/no longer needs the old master key/g)?.length ?? 0;
