// The list of conversations across agents, and the dashboard's figures of them.
import { SignJWT } from 'jose';
import { ask, chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import {
  admin,
  Client,
  eventually,
  faultPaths,
  keyFor,
  publish,
  replicated,
  storeSecret,
  unique,
  visitorOf,
} from '../harness/clients/client';
import { goods, ingest } from '../harness/clients/knowledge';
import { useBank } from '../harness/stand-ins/bank';
import { useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const modelOf = useModels();
const ECHO = flow(ask('said'), tell('said', 'Noted.'));

const firstMessages = ({ items }) => items.map(({ firstMessage }) => firstMessage);
const say = async (agentId: string, text: string) => chatOf(await visitorOf(agentId), agentId).say(text);
const figuresOf = (query: string, by = admin) => by.ok('GET', `/v1/conversations/figures?${query}`);

async function keyLimitedTo(...agents: string[]) {
  const { key } = await admin.ok('POST', '/v1/keys', { name: 'limited', role: 'auditor', agents });
  await replicated();
  return new Client(key);
}

describe('the conversations of two agents', () => {
  let shop, other, auditor: Client;
  const list = (query = '') => auditor.ok('GET', `/v1/conversations?${query}`);

  beforeAll(async () => {
    const source = await ingest(bank.api.on('/goods', () => goods(1)));
    const search = { type: 'search', sources: [source.id], query: '{{q.text}}', next: 'q', onEmpty: 'none' };
    const isCall = { type: 'condition', value: '{{q.text}}', test: { equals: 'person' } };
    [shop, other] = await Promise.all([
      publish(
        flow(
          ask('if'),
          { id: 'if', ...isCall, next: 'person', otherwise: 'find' },
          { id: 'person', type: 'handoff', next: 'q' },
          { id: 'find', ...search },
          tell('none', 'Nothing.'),
        ),
      ),
      publish(ECHO),
    ]);
    auditor = await keyLimitedTo(shop, other);
    const visitor = await visitorOf(shop);
    await chatOf(visitor, shop).start();
    await previewOf(shop).say('zebra');

    const rated = chatOf(visitor, shop);
    await rated.start();
    await rated.say('kettle');
    await rated.say('kettle again');
    const answers = (await rated.read()).messages.filter(({ role }) => role === 'assistant');
    for (const [index, verdict] of ['good', 'bad', 'good'].entries()) {
      const path = `/v1/conversations/${shop}/threads/${rated.threadId}/ratings`;
      await visitor.ok('PUT', path, { messageId: answers[index].id, verdict });
    }
    await say(shop, 'zebra');
    const both = chatOf(visitor, shop);
    await both.say('yak');
    const { state } = await both.say('person');
    await admin.ok('POST', `/v1/conversations/${shop}/transcripts/${state.conversationId}/resolve`, {});
    await say(other, 'my password is marker-1');
  });

  it('are listed with first message, outcome and ratings, without previews and silent chats', async () => {
    expect((await list()).items).toMatchObject([
      { agentId: other, firstMessage: 'my password is ***', outcome: 'handled' },
      { agentId: shop, firstMessage: 'yak', outcome: 'handed_off', handedOff: false },
      { firstMessage: 'zebra', outcome: 'unanswered', goodRatings: 0 },
      { firstMessage: 'kettle', outcome: 'handled', goodRatings: 2, badRatings: 1 },
    ]);
    const released = await auditor.ok('GET', `/v1/conversations/${shop}/transcripts`);
    expect(firstMessages(released)).toEqual(['yak', 'zebra', 'kettle', undefined]);
  });

  it('are filtered and paged', async () => {
    const found = async (query: string) => firstMessages(await list(`agentId=${shop}&${query}`));
    expect(await found('outcome=handed_off')).toEqual(['yak']);
    expect(await found('outcome=unanswered')).toEqual(['zebra']);
    expect(await found('outcome=handled')).toEqual(['kettle']);
    const later = new Date(Date.now() + 60_000).toISOString();
    expect([await found(`from=${later}`), await found(`to=${later}`)]).toEqual([
      [],
      ['yak', 'zebra', 'kettle'],
    ]);
    const { next } = await list('limit=3');
    expect(await list(`limit=3&cursor=${next}`)).toMatchObject({
      items: [{ firstMessage: 'kettle' }],
      next: null,
    });
    expect(faultPaths(await auditor.call('GET', '/v1/conversations?from=2027-02-30T00:00:00Z'))).toEqual([
      'from',
    ]);
  });

  it('are found by their session, and by what was said in them, but not by a secret', async () => {
    const search = (words: string, query = '') =>
      auditor.ok('GET', `/v1/conversations?${query}`, undefined, {
        'wakil-search': encodeURIComponent(words),
      });
    const { items, next } = await search('ＡＧＡＩＮ kett');
    expect([items, next]).toMatchObject([[{ firstMessage: 'kettle', match: 'kettle again' }], null]);
    expect(firstMessages(await search('kettle zebra'))).toEqual([]);
    expect(firstMessages(await search('marker-1'))).toEqual([]);
    const page = await search('nothing.', 'limit=1');
    expect(firstMessages(page)).toEqual(['yak']);
    expect(firstMessages(await search('nothing.', `cursor=${page.next}`))).toEqual(['zebra']);
    expect(firstMessages(await list(`sessionId=${items[0].sessionId.slice(-8)}`))).toEqual(['yak', 'kettle']);
  });

  it("are counted by the viewer's days", async () => {
    const { total, series, agents } = await figuresOf('step=day&timeZone=Asia/Kathmandu', auditor);
    const counts = {
      conversations: 4,
      handedOff: 1,
      unanswered: 1,
      handled: 2,
      goodRatings: 2,
      badRatings: 1,
    };
    expect(total).toMatchObject({ ...counts, handledShare: 0.5, costs: [], unpricedTokens: 0 });
    expect(series.map(({ time }) => time.slice(11, 16))).toEqual(['18:15', '18:15']);
    expect(series[0].conversations + series[1].conversations).toBe(4);
    expect(agents).toMatchObject([
      { agentId: shop, conversations: 3 },
      { agentId: other, conversations: 1 },
    ]);
    const refusal = await auditor.call('GET', '/v1/conversations/figures?timeZone=Mars/Olympus');
    expect(faultPaths(refusal)).toEqual(['timeZone']);
  });

  it('are out of reach of a key for another agent', async () => {
    const limited = await keyLimitedTo(other);
    expect((await limited.ok('GET', '/v1/conversations')).items).toMatchObject([{ agentId: other }]);
    expect((await figuresOf('', limited)).agents).toMatchObject([{ agentId: other }]);
    expect((await limited.ok('GET', '/v1/conversations/agents')).items).toEqual([{ id: other, name: other }]);
    for (const path of ['', '/figures'])
      expect((await limited.call('GET', `/v1/conversations${path}?agentId=${shop}`)).status).toBe(403);
  });
});

describe('an account', () => {
  let operator: Client;
  beforeAll(async () => void (operator = await keyFor('operator')));
  const search = (header: string) =>
    operator.call('GET', '/v1/conversations', undefined, { 'wakil-account': header });
  const saidBy = async (account: string) => firstMessages((await search(encodeURIComponent(account))).body);

  it('finds its own conversations in a shared session, until it is erased', async () => {
    const agentId = await publish({ ...bank.agent(), ...ECHO });
    const [ana, ben] = [await bank.customer(agentId), await bank.customer(agentId)];
    const write = (text: string) => chatOf(ana.visitor, agentId).say(text);
    await write('Ana, before her login');
    await ana.logIn();
    await write('Ana');
    await ana.logIn({ user: ben.user });
    await write('Ben');
    await ana.post('logout');
    await write('Nobody');
    await ben.logIn();
    await chatOf(ben.visitor, agentId).say('Ben, at home');

    expect(await saidBy(ana.user.toUpperCase())).toEqual(['Ana', 'Ana, before her login']);
    expect(await saidBy(ben.user)).toEqual(['Ben, at home', 'Ben']);
    expect(await saidBy(unique('stranger'))).toEqual([]);

    await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: ana.user });
    expect(await saidBy(ana.user)).toEqual([]);
    await eventually(async () => {
      const words = { 'wakil-search': 'Ana,' };
      expect(
        (await operator.ok('GET', `/v1/conversations?agentId=${agentId}`, undefined, words)).items,
      ).toEqual([]);
    });
    await eventually(async () => expect((await figuresOf(`agentId=${agentId}`)).total.conversations).toBe(3));
  });

  it("may be the subject of the site's JWT", async () => {
    const [key, sub] = ['k'.repeat(40), unique('山田')];
    const identity = { secret: await storeSecret(key), claims: { user_id: '$.sub' } };
    const agentId = await publish({ context: { identity }, ...ECHO });
    const visitor = await visitorOf(agentId);
    const jwt = await new SignJWT({ sub })
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime('5m')
      .sign(Buffer.from(key));
    await visitor.ok('POST', `/v1/sessions/${visitor.id}/identify`, { jwt });
    await chatOf(visitor, agentId).say('Hello');
    expect(await saidBy(sub)).toEqual(['Hello']);
  });

  it.each(['', '100%', 'é'])('is refused as "%s"', async (header) => {
    expect(faultPaths(await search(header))).toEqual(['Wakil-Account']);
  });
});

// Each answer of the stand-in takes 100 tokens in and 10 out.
describe('tokens', () => {
  const price = (input: number, currency = 'USD') => ({ input, output: input * 10, currency });
  const totalOf = async (agentId: string) => (await figuresOf(`agentId=${agentId}`)).total;

  it('take a price that is entered later, and keep the one that they were used at', async () => {
    const model = modelOf();
    model.will(...Array(3).fill({ text: 'Hi.' }));
    const agentId = await publish({ model: model.setting });
    const charge = (input: number) => publish({ model: { ...model.setting, price: price(input) } }, agentId);
    await say(agentId, 'One');
    expect(await totalOf(agentId)).toMatchObject({
      inputTokens: 100,
      outputTokens: 10,
      costs: [],
      unpricedTokens: 110,
    });
    await charge(1000);
    expect(await totalOf(agentId)).toMatchObject({
      costs: [{ currency: 'USD', amount: 0.2 }],
      unpricedTokens: 0,
    });
    await say(agentId, 'Two');
    await charge(500);
    await say(agentId, 'Three');
    expect((await totalOf(agentId)).costs).toEqual([{ currency: 'USD', amount: 0.5 }]);
  });

  it('cost what their own model does, in its currency, and are counted apart where it has no price', async () => {
    const [first, second] = [modelOf(), modelOf()];
    first.will({ text: 'Hi.' }, { refuse: [503, 'Down'] });
    second.will({ text: 'Hi.' });
    const setUp = (more: object, id?: string) =>
      publish(
        { model: { ...first.setting, price: price(1000), fallback: { ...second.setting, ...more } } },
        id,
      );
    const agentId = await setUp({});
    await say(agentId, 'One');
    await say(agentId, 'Two');
    const dollars = { currency: 'USD', amount: 0.2 };
    expect(await totalOf(agentId)).toMatchObject({ costs: [dollars], unpricedTokens: 110 });
    await setUp({ price: price(15_000, 'JPY') }, agentId);
    expect(await totalOf(agentId)).toMatchObject({
      costs: [{ currency: 'JPY', amount: 3 }, dollars],
      unpricedTokens: 0,
    });
  });

  it('have no price that is partial, negative or in an unknown form', async () => {
    const model = { price: { input: -1, currency: '$' } };
    const refusal = await admin.call('PUT', `/v1/agents/${unique('agent')}`, { name: 'x', model });
    expect(faultPaths(refusal).sort()).toEqual(
      ['currency', 'input', 'output'].map((name) => `model.price.${name}`),
    );
  });
});

it('counts a cancelled card apart from errors', async () => {
  const agentId = await publish(bank.agent());
  const { logIn, run, visitor } = await bank.customer(agentId);
  await logIn();
  await visitor.ok('POST', `/v1/runs/${(await run('transfer')).id}/cancel`);
  const path = `/v1/audit/figures?agentId=${agentId}&actionId=transfer&timeZone=Asia/Kolkata`;
  await eventually(async () =>
    expect((await admin.ok('GET', path)).total).toMatchObject({ runs: 1, errors: 0, abandoned: 1 }),
  );
});
