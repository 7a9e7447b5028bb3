import { logIn, MESSENGERS, pageOf, useMessenger } from '../harness/stand-ins/messengers/channels';
import { flow } from '../harness/clients/chat';
import { admin, eventually, nobody } from '../harness/clients/client';
import { useBank } from '../harness/stand-ins/bank';

const bank = useBank();
const pin = { name: 'pin', type: 'string', required: true, sensitive: true };
const errands = ['Balance', 'Transfer', 'Unlock', 'Notify'];
const agentWith = (context = {}) => ({
  ...bank.agent(
    { askable: [{ name: 'phone', type: 'string' }], ...context },
    bank.action('unlock', 'POST', '/users/<user_id>/unlock', { args: [pin], confirm: { enabled: false } }),
    bank.action('notify', 'GET', '/users/<user_id>/notify/<phone>'),
  ),
  ...flow(
    {
      id: 'menu',
      type: 'question',
      text: 'Menu',
      choices: errands.map((label) => ({ label, next: label.toLowerCase() })),
    },
    { id: 'balance', type: 'action', action: 'balance', next: 'shown' },
    { id: 'shown', type: 'message', text: 'Read {{balance.result.path}}', next: 'menu' },
    { id: 'transfer', type: 'action', action: 'transfer', next: 'menu' },
    { id: 'unlock', type: 'question', text: 'Your number for the card?', expects: 'secret', next: 'send' },
    { id: 'send', type: 'action', action: 'unlock', args: { pin: '{{unlock.text}}' }, next: 'done' },
    { id: 'notify', type: 'action', action: 'notify', next: 'done' },
    { id: 'done', type: 'message', text: 'All set', next: 'menu' },
  ),
});

describe.each(MESSENGERS)('on %s', (type) => {
  const channel = useMessenger(type);
  let agentId: string;
  beforeAll(async () => void (agentId = await channel.connect(agentWith())));

  async function newCustomer() {
    const customer = await bank.customer(agentId);
    return {
      ...customer,
      person: channel.platform.person(),
      args: { user: customer.user, pass: 'marker-password' },
    };
  }
  async function loggedIn() {
    const customer = await newCustomer();
    await customer.person.say('Balance');
    await logIn(customer.person, customer.args);
    await customer.person.until(`Read /users/${customer.user}`);
    return customer;
  }
  async function newestTranscript() {
    const { items } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`);
    return (await admin.call('GET', `/v1/conversations/${agentId}/transcripts/${items[0].id}`)).text;
  }

  it('logs nobody in through a link that was passed on', async () => {
    const [sender, victim] = [await newCustomer(), await newCustomer()];
    await sender.person.say('Balance');
    const page = pageOf(await sender.person.until('Log in'));
    const { code } = (await page.submit('login', victim.args)).body;
    // The victim does as the page says, and sends the code in their own chat.
    await victim.person.say('Balance');
    await victim.person.until('Log in');
    await victim.person.say(code);
    await victim.person.until('not right');
    await page.visit({ answer: 'done' });
    for (const guess of ['00000000', '11111111', '22222222', '33333333', '44444444', code]) {
      await sender.person.say(guess);
      await sender.person.until('not right');
    }
    expect(victim.sent('balance')).toEqual([]);
  });

  it('goes on after the code, keeps typed credentials out, and takes a link only once', async () => {
    const { person, args, user } = await newCustomer();
    await person.say('Balance');
    const page = pageOf(await person.until('Log in'));
    expect((await page.visit()).body.card).toMatchObject({
      waitingFor: 'login',
      form: [{ name: 'user' }, { name: 'pass' }],
    });
    await person.say('ana Hunter2!x');
    await person.until('use the link above');
    const { code } = (await page.submit('login', args)).body;
    await person.say(`Code: ${code.slice(0, 4)} ${code.slice(4)}`);
    await person.until(`Read /users/${user}`);
    expect((await page.visit()).body.card).toBeUndefined();
    expect((await page.submit('login', args)).status).toBe(409);
    expect((await nobody.call('POST', '/mcp/links/run', { link: page.link, approved: true })).status).toBe(
      404,
    );
    expect(await newestTranscript()).not.toMatch(new RegExp(`Hunter2|${code.slice(0, 4)} ${code.slice(4)}`));
  });

  it('keeps the errand through remarks at the login, but not through a cancel', async () => {
    const { person, args, user } = await newCustomer();
    await person.say('Balance');
    await pageOf(await person.until('Log in')).submit('login', args);
    await person.say('batal');
    await person.until('Menu');
    await person.say('Balance');
    const page = pageOf(await person.until('Log in'));
    await person.say('ok');
    await person.until('send only the code');
    const { code } = (await page.submit('login', args)).body;
    await person.say('I have logged in now');
    await person.until('send only the code');
    await person.say(code);
    await person.until(`Read /users/${user}`);
  });

  it("takes a yes only from a press on that card's button, by that person, once", async () => {
    const [{ person, sent }, other] = [await loggedIn(), await loggedIn()];
    await person.say('Transfer');
    const old = await person.until('Confirm');
    await person.press('Cancel', old);
    await person.until('Menu');
    await person.say('Transfer');
    const card = await person.until('Confirm');
    await person.press('Confirm', old);
    await person.until('no longer works');
    await other.person.press('Confirm', card);
    await other.person.until('no longer works');
    await person.say('yes');
    await person.until('please press');
    expect(sent('transfer')).toEqual([]);
    await Promise.all([person.press('Confirm', card), person.press('Confirm', card)]);
    await person.until('Reference');
    await person.until('no longer works');
    expect([sent('transfer').length, other.sent('transfer').length]).toEqual([1, 0]);
  });

  it("takes a secret only from its link's page", async () => {
    const { person, sent } = await loggedIn();
    await person.say('Unlock');
    const first = pageOf(await person.until('on this page'));
    await person.say('918273');
    const page = pageOf(await person.until('on this page'));
    expect(person.seen.map(({ text }) => text).join()).toContain('have not kept that');
    expect((await first.visit({ secret: '111111' })).status).toBe(404);
    expect((await page.visit()).body.question).toBe('Your number for the card?');
    await page.visit({ secret: '564738' });
    await person.until('All set');
    expect((await page.visit({ secret: '222222' })).status).toBe(404);
    expect(sent('unlock').map(({ body }) => JSON.parse(body))).toEqual([{ pin: '564738' }]);
    expect((await newestTranscript()) + JSON.stringify(channel.platform.requests)).not.toMatch(
      /918273|564738/,
    );
  });

  it("leaves a secret question at its page's Cancel", async () => {
    const person = channel.platform.person();
    await person.say('Unlock');
    const page = pageOf(await person.until('on this page'));
    await page.visit({ answer: 'cancel' });
    await person.until("let's leave that");
    await person.until('Menu');
    expect((await page.visit({ secret: '222222' })).status).toBe(404);
  });

  it('asks for context on a page', async () => {
    const { person, sent } = await loggedIn();
    await person.say('Notify');
    const page = pageOf(await person.until('on this page'));
    await page.submit('context', { phone: '0812' });
    await page.visit({ answer: 'done' });
    await person.until('All set');
    expect(sent('notify/0812')).toHaveLength(1);
  });

  it('logs out, and asks for a login again', async () => {
    const { person } = await loggedIn();
    await person.say('log out');
    await person.until('You are logged out');
    await person.say('Balance');
    await person.until('Log in');
  });

  it('logs out while a person has the conversation', async () => {
    const { person, sent } = await loggedIn();
    await person.until('Menu');
    const { items } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`);
    await admin.ok('POST', `/v1/conversations/${agentId}/transcripts/${items[0].id}/messages`, {
      text: 'I am here',
    });
    await person.until('I am here');
    await person.say('log out');
    await person.until('Menu');
    await person.say('Balance');
    await person.until('Log in');
    expect(sent('balance')).toHaveLength(1);
  });

  if (type === 'whatsapp')
    it('leaves no login to the next owner of a number that was given up', async () => {
      const { person, sent } = await loggedIn();
      await person.until('Menu');
      const seen = person.seen.length;
      const { text, ...event } = await person.say('', { hold: true });
      const system = { type: 'user_changed_number', wa_id: '12195555358', body: 'User Sari changed' };
      await channel.platform.deliver({ ...event, type: 'system', system });
      await person.say('Balance');
      await person.until('Log in');
      expect([person.seen[seen].links.length, sent('balance').length]).toEqual([1, 1]);
    });

  it("erases the platform's user id with the account", async () => {
    const { person, user } = await loggedIn();
    await person.say('log out');
    await person.until('You are logged out');
    await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: user });
    await eventually(async () => {
      const { items } = await admin.ok('GET', `/v1/conversations/${agentId}/transcripts`);
      const visitor = await admin.ok(
        'GET',
        `/v1/conversations/${agentId}/transcripts/${items[0].id}/visitor`,
      );
      expect(visitor.hasLeft).toBe(true);
    });
    await eventually(async () =>
      expect(
        await admin.ok('POST', '/v1/sessions/erasures', { agentId, channel: type, account: person.id }),
      ).toEqual({ sessionIds: [] }),
    );
  });

  it('offers a new login when the API rejects one that lasts until logout', async () => {
    agentId = await channel.connect(agentWith({ mode: 'persistent', refreshAction: undefined }));
    const { person, account, args, user } = await loggedIn();
    account.access = 'revoked';
    await person.say('Balance');
    await logIn(person, args);
    await person.until('You are logged in');
    await person.say('Balance');
    await person.until(`Read /users/${user}`);
  });

  it('lets a run go on after a token has died, and a wrong code', async () => {
    agentId = await channel.connect(agentWith({ refreshAction: undefined }));
    const { person, account, args, user } = await loggedIn();
    account.access = 'revoked';
    await person.say('Balance');
    const page = pageOf(await person.until('Log in'));
    const { code } = (await page.submit('login', args)).body;
    await person.say('1234567');
    await person.until('not right');
    await person.say(code);
    await person.until(`Read /users/${user}`);
  });
});
