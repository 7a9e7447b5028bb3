// Has Wakil's platform code and a stand-in exchange everything that they can.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Channel, ChannelType } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { type Messenger, startMessenger } from '@wakil/messenger-stand-ins';
import { anyReplies } from '@wakil/messenger-stand-ins/replies';
import { type PlatformRequest, PLATFORMS, type Reply } from '@wakil/messengers';
import { LANGUAGES } from '@wakil/phrases';
import fc from 'fast-check';

const TURNS = 300;
const SEED = 1;

async function exchange(messenger: Messenger): Promise<void> {
  const [platform, channel] = [PLATFORMS[messenger.type], messenger.channel as Channel];
  async function call({ url, method, headers, body }: PlatformRequest) {
    const own = {
      authorization: `Bearer ${messenger.secrets[channel.token]}`,
      'content-type': 'application/json',
    };
    await (await fetch(url, { method, headers: { ...headers, ...own }, body: JSON.stringify(body) })).text();
  }
  async function send(to: string, all: JsonObject[], replyToken?: string) {
    while (all.length > 0) {
      const messages = all.splice(0, platform.messagesPerRequest);
      await call(platform.request(channel, { to, key: randomUUID(), messages, replyToken }));
      replyToken = undefined;
    }
  }
  const say = (to: string, ...replies: Reply[]) => send(to, platform.render(replies, 'en'));
  const hello: Reply = { kind: 'text', markdown: 'Hello' };

  for (const request of platform.accountRequests(channel)) await call(request);
  const person = messenger.person();
  for (const replies of fc.sample(anyReplies, { seed: SEED, numRuns: TURNS })) {
    const { replyToken } = (await person.say('こんにちは')) as { replyToken?: string };
    for (const [index, language] of LANGUAGES.entries())
      await send(person.id, platform.render(replies, language), index === 0 ? replyToken : undefined);
    await messenger.idle();
  }
  for (const count of [2, 5]) {
    const options = Array.from({ length: count }, (_, at) => ({ label: `Size ${at}`, key: `k${at}` }));
    await say(person.id, { kind: 'choices', options });
    await person.press('Size 1');
  }
  await messenger.deliver(
    await person.follow(),
    await person.sendPicture({ caption: 'This one' }),
    await person.sendVoice(),
  );
  await person.sayInGroup('Hello', { mention: false });
  await person.sayInGroup('Hello');
  await say(person.groupId, hello);
  person.passDay();
  await say(person.id, hello);
  await send(person.id, [platform.reopening(channel) ?? []].flat());
  if (messenger.type === 'whatsapp') {
    await messenger.person('ID.1349').say('Halo');
    await say('ID.1349', hello);
  }
  await messenger.idle();
}

/** The stand-in, closed, with its record of requests and webhooks. */
export async function trafficOf(type: ChannelType): Promise<Messenger> {
  const receiver = createServer((request, response) => request.resume().on('end', () => response.end()));
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const messenger = await startMessenger(type);
  messenger.connect(`http://127.0.0.1:${(receiver.address() as AddressInfo).port}`);
  try {
    await exchange(messenger);
  } finally {
    await messenger.close();
    receiver.close().closeAllConnections();
  }
  return messenger;
}
