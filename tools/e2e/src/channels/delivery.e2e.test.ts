import { MESSENGERS, useMessenger } from '../harness/stand-ins/messengers/channels';
import { flow } from '../harness/clients/chat';
import { admin, eventually, keyFor } from '../harness/clients/client';

const echo = flow(
  { id: 'menu', type: 'question', next: 'echo' },
  { id: 'echo', type: 'message', text: 'Heard {{menu.text}}', next: 'menu' },
);

describe.each(MESSENGERS)('on %s', (type) => {
  const channel = useMessenger(type);
  let agentId: string;
  beforeAll(async () => void (agentId = await channel.connect(echo)));

  const shown = (person) => person.seen.map(({ text, template }) => template ?? text.split('\n').at(-1));
  const undelivered = (...expected: object[]) =>
    eventually(async () => {
      const { items } = await admin.ok('GET', `/v1/channels/undelivered?agentId=${agentId}`);
      expect(items).toMatchObject(expected);
      return items;
    });
  async function operatorWrites(text: string) {
    const { items } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`);
    await admin.ok('POST', `/v1/conversations/${agentId}/transcripts/${items[0].id}/messages`, { text });
  }

  it('says each thing once and in order, whatever befalls a request', async () => {
    const mishaps = [
      'rateLimit',
      'badToken',
      'errorBefore',
      'errorAfter',
      'dropBefore',
      'dropAfter',
    ] as const;
    const told = await Promise.all(
      mishaps.map(async (mishap) => {
        const person = channel.platform.person();
        channel.platform.misbehave(mishap, { to: person.id });
        await person.say('one');
        await person.say('two');
        await person.until('Heard two');
        return [mishap, shown(person)];
      }),
    );
    expect(told).toEqual(mishaps.map((mishap) => [mishap, ['Heard one', 'Heard two']]));
    await undelivered();
  });

  it('does the same for a message that nobody has asked for', async () => {
    const person = channel.platform.person();
    await person.say('hi');
    await person.until('Heard hi');
    channel.platform.misbehave('dropAfter');
    await operatorWrites('first');
    await operatorWrites('second');
    await person.until('second');
    expect(shown(person)).toEqual(['Heard hi', 'first', 'second']);
  });

  it('shows what was refused in the inbox, where an operator sends it again or gives it up', async () => {
    const person = channel.platform.person();
    channel.platform.misbehave('refuse', { times: 2 });
    for (const text of ['a', 'b', 'c']) await person.say(text);
    await person.until('Heard c');
    const failed = { status: 'failed', channel: type, message: expect.any(String) };
    const [b, a] = await undelivered({ ...failed, text: 'Heard b' }, { ...failed, text: 'Heard a' });
    const [operator, auditor] = [await keyFor('operator'), await keyFor('auditor')];
    const path = `/v1/channels/${agentId}/undelivered`;
    expect((await auditor.call('POST', `${path}/${a.id}/resend`)).status).toBe(403);
    await operator.ok('POST', `${path}/${a.id}/resend`);
    await operator.ok('DELETE', `${path}/${b.id}`);
    await person.until('Heard a');
    await undelivered();
    await eventually(async () =>
      expect((await operator.call('POST', `${path}/${a.id}/resend`)).status).toBe(404),
    );
    expect(shown(person)).toEqual(['Heard c', 'Heard a']);
    await eventually(async () => {
      const { items } = await auditor.ok('GET', `/v1/audit/events?subject=${a.conversationId}`);
      const changes = items
        .map((event) => event.type.split('.').at(-1))
        .filter((one) => !/turn|started/.test(one));
      expect(changes).toEqual(['undelivered', 'undelivered', 'resent', 'dismissed']);
      expect(JSON.stringify(items)).not.toContain(person.id);
    });
    const logged = `/v1/audit/entries?subject=${a.conversationId}&type=wakil.conversation.undelivered`;
    const cause = { detail: a.message, reason: a.reason };
    expect((await auditor.ok('GET', logged)).items).toMatchObject([cause, cause]);
  });

  if (type === 'line')
    it('answers with the reply token while it is fresh, and otherwise by a push with a retry key', async () => {
      const person = channel.platform.person();
      await person.say('old', { time: Date.now() - 30_000 });
      await person.until('Heard old');
      const spent = await person.say('spent', { hold: true });
      person.passDay();
      await channel.platform.deliver(spent);
      await person.until('Heard spent');
      await person.say('fresh');
      await person.until('Heard fresh');
      const requests = channel.platform.requests.slice(-4);
      expect(
        requests.map(({ path, status, headers }) => [
          path.split('/').at(-1),
          status,
          !!headers['x-line-retry-key'],
        ]),
      ).toEqual([
        ['push', 200, true],
        ['reply', 400, false],
        ['push', 200, true],
        ['reply', 200, false],
      ]);
    });

  if (type === 'whatsapp')
    it.each(['by the clock', 'as WhatsApp reports'])(
      'holds messages once the window has closed %s, and sends the template once',
      async (how) => {
        const person = channel.platform.person();
        if (how === 'by the clock') {
          await person.say('hi', { time: Date.now() - 25 * 3_600_000 });
        } else {
          await person.say('hi', { time: Date.now() - 2000 });
          await person.until('Heard hi');
          person.passDay();
        }
        await eventually(() => expect(person.seen).toHaveLength(1));
        await operatorWrites('first');
        await eventually(() => expect(shown(person)).toContain('news_for_you'));
        await operatorWrites('second');
        const texts = how === 'by the clock' ? ['second', 'first', 'Heard hi'] : ['second', 'first'];
        await undelivered(...texts.map((text) => ({ text, status: 'held' })));
        await person.say('I am here');
        await person.until('second');
        const opening = how === 'by the clock' ? ['news_for_you', 'Heard hi'] : ['Heard hi', 'news_for_you'];
        expect(shown(person)).toEqual([...opening, 'first', 'second']);
        await undelivered();
      },
    );
});

describe("the message that reopens WhatsApp's window", () => {
  const channel = useMessenger('whatsapp');

  it('does not answer a question that was held', async () => {
    await channel.connect(
      flow(
        { id: 'menu', type: 'question', text: 'Menu', choices: [{ label: 'Move', next: 'street' }] },
        { id: 'street', type: 'question', text: 'Which street?', next: 'done' },
        { id: 'done', type: 'message', text: 'Moved to {{street.text}}', next: 'menu' },
      ),
    );
    const person = channel.platform.person();
    await person.say('Move', { time: Date.now() - 25 * 3_600_000 });
    await eventually(() => expect(person.seen).toMatchObject([{ template: 'news_for_you' }]));
    await person.say('halo');
    await person.until('Which street?');
    await person.say('Jalan Melati');
    expect((await person.until('Moved to')).text).toBe('Moved to Jalan Melati');
  });

  it("brings a number's next owner nothing that was held for the last one", async () => {
    await channel.connect(
      flow(
        { id: 'ask', type: 'question', next: 'echo' },
        { id: 'echo', type: 'message', text: 'Heard {{ask.text}}', next: 'ask' },
      ),
    );
    const person = channel.platform.person();
    await person.say('my address', { time: Date.now() - 25 * 3_600_000 });
    await eventually(() => expect(person.seen).toMatchObject([{ template: 'news_for_you' }]));
    const { text, ...event } = await person.say('', { hold: true });
    await channel.platform.deliver({ ...event, type: 'system', system: { type: 'user_changed_number' } });
    await person.say('who is this');
    await person.until('Heard who is this');
    expect(person.seen.map((shown) => shown.text).join()).not.toContain('my address');
  });
});
