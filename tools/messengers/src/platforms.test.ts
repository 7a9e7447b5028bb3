// Each platform's functions against its stand-in, with no Wakil between them.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { PLATFORMS } from '@wakil/messengers';
import fc from 'fast-check';
import { startMessenger } from './messenger';

describe.each(['line', 'whatsapp'])('%s', (type) => {
  const platform = PLATFORMS[type];
  let messenger, arrivals, reports, outages;
  const receiver = createServer(async (request, response) => {
    const body = await buffer(request);
    if (outages-- > 0) return response.writeHead(503).end();
    if (!platform.isSigned(body, request.headers, messenger.secrets[messenger.channel.secret]))
      return response.writeHead(401).end();
    const read = platform.read(JSON.parse(body.toString()), messenger.channel);
    arrivals.push(...read.arrivals);
    reports.push(...read.reports);
    response.end();
  });

  async function send(to: string, more = {}) {
    const sending = {
      to,
      key: randomUUID(),
      messages: platform.render([{ kind: 'text', markdown: 'Hi' }], 'en'),
      ...more,
    };
    const { url, method, headers, body } = platform.request(messenger.channel, sending);
    const authorization = `Bearer ${messenger.secrets[messenger.channel.token]}`;
    const response = await fetch(url, {
      method,
      headers: { ...headers, authorization, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const answer = {
      status: response.status,
      headers: {},
      body: await response.json().catch(() => undefined),
    };
    await messenger.idle();
    return platform.judge(answer, sending);
  }

  async function known(id?: string) {
    const person = messenger.person(id);
    await person.say('Hello');
    return person;
  }

  beforeAll(async () => {
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    messenger = await startMessenger(type);
    messenger.connect(`http://127.0.0.1:${receiver.address().port}`);
  });
  beforeEach(() => void ([arrivals, reports, outages] = [[], [], 0]));
  afterEach(() => expect(messenger.violations).toEqual([]));
  afterAll(async () => {
    await messenger.close();
    receiver.close().closeAllConnections();
  });

  test('reads what a person does, and in a group only that it was addressed', async () => {
    const person = messenger.person();
    await person.follow();
    await person.say('wakil:yes:r1.2 返品');
    await person.sendPicture();
    await person.sendVoice();
    await person.sayInGroup('my password', { mention: false });
    await person.sayInGroup('my order');
    expect(arrivals.map(({ from, content }) => [from, content])).toEqual([
      [person.id, { kind: 'start' }],
      [person.id, { kind: 'text', text: 'wakil:yes:r1.2 返品' }],
      [person.id, { kind: 'unreadable', what: 'picture' }],
      [person.id, { kind: 'unreadable', what: 'voice' }],
      [person.groupId, { kind: 'group' }],
    ]);
    expect(await send(person.groupId)).toEqual({ kind: 'sent' });
    await messenger.person(person.groupId).until('Hi');
  });

  test.each([2, 5])('reads a press on one of %i choices', async (count) => {
    const person = await known();
    const options = Array.from({ length: count }, (_, at) => ({ label: `Size ${at}`, key: `k${at}` }));
    await send(person.id, { messages: platform.render([{ kind: 'choices', options }], 'en') });
    await person.press('Size 1');
    expect(arrivals.at(-1).content).toEqual({ kind: 'press', press: { kind: 'choice', key: 'k1' } });
  });

  test("a button of the company's own is no press", async () => {
    await messenger.person().press('Help', { buttons: [{ label: 'Help', data: 'menu=help' }] });
    expect(arrivals[0].content).toEqual(type === 'line' ? { kind: 'start' } : { kind: 'text', text: 'Help' });
  });

  test('an event keeps its id and its time when it comes again, and needs the right signature', async () => {
    outages = 2;
    const event = await messenger.person().say('Hello', { time: 1_700_000_000_000 });
    await messenger.deliver(event);
    expect(await messenger.post([event], { secret: 'another' })).toBe(401);
    expect(arrivals).toEqual([arrivals[0], { ...arrivals[0], time: 1_700_000_000_000 }]);
  });

  test('leaves out what needs no answer, and what is for somebody else', async () => {
    const event = await messenger.person().say('Hello', { hold: true });
    const changes =
      type === 'line'
        ? [{ mode: 'standby' }, { type: 'unsend' }, { type: 'unfollow' }]
        : [{ type: 'reaction' }, { type: 'system' }];
    await messenger.deliver(...changes.map((change) => ({ ...event, ...change })));
    expect(arrivals).toEqual([]);
  });

  test('no odd body throws', async () => {
    const person = await known();
    await person.sayInGroup('Hello');
    await send(person.id);
    const bodies = messenger.webhooks.slice(-4).map(({ body }) => JSON.stringify(body));
    const oddBody = fc
      .tuple(fc.constantFrom(...bodies), fc.nat(30), fc.jsonValue())
      .map(([body, place, odd]) => {
        let at = 0;
        return JSON.parse(body, (_, value) => (at++ === place ? odd : value));
      });
    const isWhole = ({ id, from, time }) =>
      typeof id === 'string' && typeof from === 'string' && Number.isSafeInteger(time);
    fc.assert(
      fc.property(oddBody, (body) => platform.read(body, messenger.channel).arrivals.every(isWhole)),
      { seed: 24, numRuns: 1000 },
    );
  });

  test.each([
    ['rateLimit', 'later', 0],
    ['badToken', 'later', 0],
    ['refuse', 'failed', 0],
    ['errorBefore', 'unknown', 0],
    ['errorAfter', 'unknown', 1],
  ])('%s is judged %s', async (misbehaviour, kind, shown) => {
    const person = await known();
    messenger.misbehave(misbehaviour);
    expect(await send(person.id)).toMatchObject({ kind });
    expect(person.seen).toHaveLength(shown);
  });

  if (type === 'line') {
    test('a reply token works once, and so does a retry key', async () => {
      const person = await known();
      const [{ replyToken }, key] = [arrivals[0], randomUUID()];
      expect([await send(person.id, { replyToken }), await send(person.id, { replyToken })]).toEqual([
        { kind: 'sent' },
        { kind: 'staleToken' },
      ]);
      messenger.misbehave('dropAfter');
      await expect(send(person.id, { key })).rejects.toThrow();
      expect(await send(person.id, { key })).toEqual({ kind: 'sent' });
      expect(person.seen).toHaveLength(2);
    });
  } else {
    test('a closed window is reported afterwards, and the template passes it', async () => {
      const [person, key] = [await known(), randomUUID()];
      person.passDay();
      expect(await send(person.id, { key })).toEqual({ kind: 'sent' });
      expect(reports).toEqual([{ key, refusal: { kind: 'closed' } }]);
      await send(person.id, { key, messages: [platform.reopening(messenger.channel)] });
      expect(reports.at(-1)).toEqual({ key });
      expect(person.seen).toMatchObject([{ template: 'news_for_you' }]);
    });

    test('somebody with no phone number is heard and answered, but not on another number', async () => {
      const person = await known('ID.1349');
      expect(platform.read(messenger.webhooks.at(-1).body, { phoneNumberId: '1' }).arrivals).toEqual([]);
      await send(arrivals[0].from);
      await person.until('Hi');
    });
  }
});

test.each([
  [400, 131056, { kind: 'later', afterMs: 6000 }],
  [400, 131047, { kind: 'closed' }],
  [503, 131016, { kind: 'later' }],
  [500, 1, { kind: 'unknown' }],
  [404, 132001, { kind: 'failed' }],
  [200, undefined, { kind: 'unknown' }],
])("WhatsApp's HTTP %i with the code %s is %j", (status, code, verdict) => {
  expect(PLATFORMS.whatsapp.judge({ status, headers: {}, body: { error: { code } } }, {})).toMatchObject(
    verdict,
  );
});
