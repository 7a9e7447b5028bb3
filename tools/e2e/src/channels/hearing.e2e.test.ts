import { MESSENGERS, useMessenger } from '../harness/stand-ins/messengers/channels';
import { flow } from '../harness/clients/chat';
import { admin, eventually, nobody } from '../harness/clients/client';

const echo = flow(
  {
    id: 'menu',
    type: 'question',
    choices: [
      { label: 'Pick', next: 'pick' },
      { label: 'Person', next: 'person' },
      { label: 'Page', next: 'page' },
    ],
    onOther: 'echo',
  },
  { id: 'echo', type: 'message', text: 'Heard {{menu.text}}.', next: 'menu' },
  { id: 'pick', type: 'question', text: 'Which colour?', choices: [{ label: 'Red', next: 'why' }] },
  { id: 'why', type: 'question', text: 'Why?', next: 'noted' },
  { id: 'noted', type: 'message', text: 'Because {{why.text}}.', next: 'menu' },
  { id: 'person', type: 'handoff', next: 'menu' },
  { id: 'page', type: 'action', action: 'open', next: 'menu' },
);
const actions = [{ id: 'open', type: 'page', name: 'Open', function: 'open' }];

describe.each(MESSENGERS)('on %s', (type) => {
  const channel = useMessenger(type);
  let agentId: string;
  beforeAll(async () => void (agentId = await channel.connect({ ...echo, actions })));

  const heardBy = (person) => person.seen.flatMap(({ text }) => /Heard (.*)\./.exec(text)?.[1] ?? []);
  const transcripts = async () => (await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`)).items;
  const newest = async () =>
    admin.ok('GET', `/v1/conversations/${agentId}/transcripts/${(await transcripts())[0].id}`);

  it('refuses a webhook that is not signed with its secret, or is for no channel', async () => {
    const person = channel.platform.person();
    expect(
      await channel.platform.post([await person.say('forged', { hold: true })], { secret: 'another' }),
    ).toBe(401);
    expect((await nobody.call('POST', `/v1/channels/${agentId}/${type}`)).status).toBe(401);
    expect((await nobody.call('POST', `/v1/channels/nobody/${type}`, {})).body.reason.code).toBe(
      'channel.not_connected',
    );
    await person.say('届いた?');
    await person.until('Heard');
    expect(heardBy(person)).toEqual(['届いた?']);
  });

  it("hears each event once, in its sender's order", async () => {
    const [one, other] = [channel.platform.person(), channel.platform.person()];
    const events: object[] = [];
    for (const n of [1, 2, 3])
      for (const person of [one, other])
        events.push(await person.say(`m${n}`, { hold: true, time: Date.now() - 4000 + n * 1000 }));
    await Promise.all([
      channel.platform.deliver(...events.toReversed(), events[0]),
      channel.platform.deliver(...events),
    ]);
    await one.until('Heard m3');
    await channel.platform.deliver(...events);
    for (const person of [one, other]) {
      await person.say('last');
      await person.until('Heard last');
      expect(heardBy(person)).toEqual(['m1', 'm2', 'm3', 'last']);
    }
  });

  it('does not take a message that was overtaken for the answer to a later question', async () => {
    const person = channel.platform.person();
    const early = await person.say('hello', { hold: true, time: Date.now() - 3000 });
    await person.say('Pick');
    await person.say('Red');
    await person.until('Why?');
    await channel.platform.deliver(early);
    await person.until('only just reached me');
    await person.say('I like it');
    await person.until('Because I like it.');
    expect((await newest()).messages.map(({ content }) => content)).toContain('hello');
  });

  it('takes a button only for the question that offered it', async () => {
    const person = channel.platform.person();
    await person.follow();
    await person.until('Pick');
    await person.press('Pick');
    await person.until('Red');
    await person.press('Red');
    await person.until('Why?');
    await person.press('Red');
    await person.until('no longer works');
    await person.say('so');
    await person.until('Because so.');
    await person.press('Pick', person.seen[0]);
    await person.until('Which colour?');
  });

  it('answers a picture, a voice message and a text that is too long, and keeps its place', async () => {
    const person = channel.platform.person();
    await person.say('Pick');
    await person.sendPicture();
    await person.until('cannot see pictures');
    await person.sendVoice();
    await person.until('cannot listen');
    await person.say('x'.repeat(8001));
    await person.until('too long');
    await person.press('Red');
    await person.until('Why?');
    expect(await newest()).toMatchObject({
      channel: type,
      messages: expect.arrayContaining([expect.objectContaining({ role: 'user', content: '[picture]' })]),
    });
  });

  it('holds no conversation in a group', async () => {
    const person = channel.platform.person();
    const before = (await transcripts()).length;
    await person.sayInGroup('among ourselves', { mention: false });
    await person.sayInGroup('my balance');
    const group = channel.platform.person(person.groupId);
    await group.until('only in a private chat');
    expect([group.seen.length, person.seen.length, (await transcripts()).length]).toEqual([1, 0, before]);
  });

  it('runs no page action', async () => {
    const person = channel.platform.person();
    await person.say('Page');
    await person.until('no longer available');
  });

  it('carries a hand-off both ways', async () => {
    const person = channel.platform.person();
    await person.say('Person');
    await person.until('asked a person');
    await person.say('My parcel is wet');
    const [item] = await eventually(async () => {
      const { items } = await admin.ok('GET', `/v1/conversations/inbox?agentId=${agentId}`);
      expect(items).toMatchObject([{ channel: type, lastMessage: 'My parcel is wet' }]);
      return items;
    });
    const path = `/v1/conversations/${agentId}/transcripts/${item.id}`;
    await admin.ok('POST', `${path}/messages`, { text: 'We will send another' });
    await person.until('We will send another');
    await admin.ok('POST', `${path}/resolve`);
    await person.until('Pick');
    expect(heardBy(person)).toEqual([]);
  });

  it("erases a visitor by the platform's id, and does not hear their old events again", async () => {
    const person = channel.platform.person();
    const event = await person.say('forget me');
    await person.until('Heard forget me');
    const { id, sessionId } = await newest();
    const erase = () =>
      admin.ok('POST', '/v1/sessions/erasures', { agentId, channel: type, account: person.id });
    expect(await erase()).toEqual({ sessionIds: [sessionId] });
    await eventually(async () => expect((await transcripts()).map((one) => one.id)).not.toContain(id));
    await channel.platform.deliver(event);
    expect(await erase()).toEqual({ sessionIds: [] });
    await person.say('again');
    await person.until('Heard again');
    expect(heardBy(person)).toEqual(['forget me', 'again']);
  });

  if (type === 'whatsapp')
    it("answers Meta's check only with the verify token", async () => {
      const { secrets, channel: setting } = channel.platform;
      const check = (token: string) =>
        nobody.call(
          'GET',
          `/v1/channels/${agentId}/whatsapp?hub.mode=subscribe&hub.challenge=158&hub.verify_token=${token}`,
        );
      expect(await check(secrets[setting.verifyToken]!)).toMatchObject({ status: 200, text: '158' });
      expect((await check('guess')).status).toBe(403);
    });
});
