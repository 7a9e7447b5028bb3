import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, faultPaths, publish, unique, visitorOf } from '../harness/clients/client';
import { ingest } from '../harness/clients/knowledge';
import { ask, chatOf, flow, tell } from '../harness/clients/chat';

const bank = useBank();
const { api } = bank;
const http = (id: string, method: string, url: string, more = {}) => ({
  id,
  type: 'http',
  name: id,
  request: { method, url },
  ...more,
});

async function chatWith(agent: object) {
  const agentId = await publish(agent);
  const visitor = await visitorOf(agentId);
  return { agentId, visitor, ...chatOf(visitor, agentId) };
}

describe('a flow with no model', () => {
  it('starts on an empty input, and fills a variable once', async () => {
    const chat = await chatWith(flow(ask('echo'), tell('echo', '**You said** {{q.text}}')));
    expect((await chat.start()).texts).toEqual(['What?']);
    const turn = await chat.say('{{q.text}} [x](http://a)');
    expect(turn.texts).toEqual(['**You said** {{q.text}} [x](http://a)', 'What?']);
    expect(turn.events[1].metadata.markdown).toContain('\\[x\\]\\(');
    expect((await chat.start()).texts).toEqual([]);
  });

  it('takes a choice however it is typed, and asks again otherwise', async () => {
    const choices = [{ label: 'Tea', next: 'tea' }, { label: 'Bye' }];
    const chat = await chatWith(
      flow(ask('bye', { choices }), tell('tea', 'One {{q.text}}'), {
        id: 'bye',
        type: 'end',
        text: 'So long',
      }),
    );
    expect((await chat.start()).choices).toEqual(['Tea', 'Bye']);
    expect(await chat.say('Coffee')).toMatchObject({
      texts: ['Please choose one of these.'],
      choices: ['Tea', 'Bye'],
    });
    expect((await chat.say(' ＴＥＡ ')).texts[0]).toBe('One Tea');
    expect((await chat.say('Tea.')).texts[0]).toBe('One Tea');
    expect((await chat.say('Tea?')).texts[0]).toBe('Please choose one of these.');
    expect(await chat.say('bye')).toMatchObject({ texts: ['So long'], state: { ended: true } });
  });

  it('asks again for the answer that an action refused, and says how to write a number', async () => {
    const args = [
      { name: 'to', type: 'string', required: true, pattern: '^\\d+$' },
      { name: 'amount', type: 'number', required: true, max: 2000 },
    ];
    const url = api.on('/fee', () => ({ fee: 2 }));
    const chat = await chatWith({
      actions: [http('fee', 'GET', `${url}?to=<to>&amount=<amount>`, { args })],
      ...flow(
        ask('sum'),
        ask('get', { id: 'sum', text: 'How much?' }),
        {
          id: 'get',
          type: 'action',
          action: 'fee',
          args: { to: '{{q.text}}', amount: '{{sum.text}}' },
          next: 'fee',
        },
        tell('fee', 'It costs {{get.result.fee}}'),
      ),
    });
    await chat.say('my mother');
    expect((await chat.say('50')).texts).toEqual(['Sorry, I could not use that answer.', 'What?']);
    await chat.say('1002');
    expect((await chat.say('a lot')).texts).toEqual([expect.stringContaining('like 1500'), 'How much?']);
    expect((await chat.say('3000')).texts).toEqual(['It can be at most 2,000.', 'How much?']);
    expect((await chat.say('1000')).texts[0]).toBe('It costs 2');
  });

  it('is not silent when a message would show the text of a search that found nothing', async () => {
    const { id } = await ingest(api.on('/one', () => [{ name: 'Kettle', description: 'It boils' }]));
    const chat = await chatWith(
      flow(
        ask('find'),
        { id: 'find', type: 'search', sources: [id], query: '{{q.text}}', next: 'found' },
        tell('found', '{{find.text}}'),
      ),
    );
    expect((await chat.say('zebra')).texts).toEqual(['I could not find an answer to that.', 'What?']);
    expect((await chat.say('kettle')).texts).toEqual(['It boils', 'What?']);
  });

  it('runs an action, branches on its result, and cites it', async () => {
    const url = api.on('/orders/*', ({ path }, response) =>
      path.endsWith('404')
        ? response.writeHead(404).end()
        : `{"id": 9123456789012345677, "late": ${path.endsWith('2')}}`,
    );
    const chat = await chatWith({
      actions: [http('order', 'GET', `${url}<id>`)],
      ...flow(
        ask('get'),
        {
          id: 'get',
          type: 'action',
          action: 'order',
          args: { id: '{{q.text}}' },
          next: 'late',
          onError: 'none',
        },
        {
          id: 'late',
          type: 'condition',
          value: '{{get.result.late}}',
          test: { equals: true },
          next: 'sorry',
          otherwise: 'fine',
        },
        tell('sorry', 'Late'),
        tell('fine', 'Order {{get.result.id}}', { from: ['get'] }),
        tell('none', 'Got {{get.httpStatus}}'),
      ),
    });
    expect(await chat.say('1')).toMatchObject({
      texts: ['Order 9123456789012345677', 'What?'],
      references: [{ kind: 'http', title: 'order' }],
    });
    expect((await chat.say('2')).texts[0]).toBe('Late');
    expect((await chat.say('404')).texts[0]).toBe('Got 404');
    await eventually(async () =>
      expect((await admin.ok('GET', `/v1/audit/runs?agentId=${chat.agentId}`)).items).toHaveLength(3),
    );
  });

  it('searches, with a branch for no results that is listed as unanswered', async () => {
    const faq = [
      { id: 1, title: 'Returns', text: 'Return it within 30 days', url: 'https://shop.example/returns' },
    ];
    const { id } = await ingest(api.on('/faq', () => faq));
    const search = {
      id: 's',
      type: 'search',
      sources: [id],
      query: '{{q.text}}',
      next: 'found',
      onEmpty: 'none',
    };
    const chat = await chatWith(
      flow(ask('s'), search, tell('found', '{{s.text}}', { from: ['s'] }), tell('none', 'Nothing')),
    );
    expect(await chat.say('returns?')).toMatchObject({
      texts: ['Return it within 30 days', 'What?'],
      references: [{ kind: 'record', title: 'Returns', url: faq[0].url }],
    });
    expect((await chat.say('zebra')).texts[0]).toBe('Nothing');
    expect((await admin.ok('GET', `/v1/conversations/${chat.agentId}/unanswered`)).items).toMatchObject([
      { text: 'zebra' },
    ]);
  });

  it('hands off with an event that names the transcript', async () => {
    const chat = await chatWith(
      flow(ask('person'), { id: 'person', type: 'handoff', text: 'Someone will write' }),
    );
    const id = (await chat.say('marker-help')).state.conversationId;
    const transcripts = `/v1/conversations/${chat.agentId}/transcripts`;
    expect((await admin.ok('GET', `${transcripts}?handedOff=true`)).items).toMatchObject([{ id }]);
    expect((await admin.ok('GET', `${transcripts}/${id}`)).messages.map(({ content }) => content)).toEqual([
      'marker-help',
      'Someone will write',
    ]);
    await eventually(async () => {
      const { text } = await admin.call('GET', `/v1/audit/entries?agentId=${chat.agentId}`);
      expect(text).toContain('wakil.conversation.handed_off');
      expect(text).toContain(id);
      expect(text).not.toContain('marker-help');
    });
  });

  it('takes a new version with its next message, as a new conversation does', async () => {
    const version = (text: string) => flow(ask('say'), tell('say', text));
    const chat = await chatWith(version('old'));
    await chat.start();
    await publish(version('new'), chat.agentId);
    expect((await chat.say('hi')).texts[0]).toBe('new');
    expect((await chatOf(chat.visitor, chat.agentId).say('hi')).texts[0]).toBe('new');
  });

  it('hears a message that is sent twice once, and catches up a client that is behind', async () => {
    const chat = await chatWith(flow(ask('say'), tell('say', 'Heard')));
    const turns = await Promise.all([chat.say('hi', 'same'), chat.say('hi', 'same')]);
    expect(turns.flatMap(({ texts }) => texts)).toEqual(['Heard', 'What?']);
    const { events } = await chat.take({ state: { revision: 0 } });
    expect(events[1].messages.map(({ content }) => content)).toEqual(['hi', 'Heard', 'What?']);
  });

  it('refuses a message that is too long, empty or a file, and too many of them', async () => {
    const chat = await chatWith(flow(ask('q')));
    const post = (content: unknown) => chat.post({ messages: [{ id: unique('m'), role: 'user', content }] });
    expect((await post('届'.repeat(8001))).body.errors[0].message).toContain('8000');
    expect(faultPaths(await post(' '))).toEqual(['messages[0].content']);
    expect(faultPaths(await post([{ type: 'image' }]))).toEqual(['messages[0].content']);
    expect((await post('😀'.repeat(8000))).status).toBe(200);
    const statuses: number[] = [];
    // Each replica counts for itself.
    while (statuses.at(-1) !== 429 && statuses.length < 70) statuses.push((await post('hi')).status);
    expect(statuses.indexOf(429)).toBeGreaterThanOrEqual(29);
  });

  it.each([
    [
      'a variable that one path does not set',
      'flow.nodes[2].text',
      [
        {
          id: 'c',
          type: 'condition',
          value: '{{visitor.loggedIn}}',
          test: { equals: true },
          next: 'q',
          otherwise: 'say',
        },
        ask('say'),
        tell('say', '{{q.text}}'),
      ],
    ],
    ['a loop that never waits', 'flow.nodes[0].id', [tell('q', 'Again')]],
    ['an unknown action', 'flow.nodes[1].action', [ask('a'), { id: 'a', type: 'action', action: 'gone' }]],
  ])('is not published with %s', async (_, path, nodes) => {
    const id = unique('agent');
    const saved = await admin.call('PUT', `/v1/agents/${id}`, { name: id, ...flow(...nodes) });
    expect(saved.status).toBeLessThan(300);
    expect(faultPaths(await admin.call('POST', `/v1/agents/${id}/publish`))).toEqual([path]);
  });
});

describe('a flow that acts for a visitor', () => {
  let agentId: string;
  beforeAll(async () => {
    const args = [{ name: 'to', type: 'string', required: true }];
    const pay = bank.action('pay', 'POST', '/users/<user_id>/pay', {
      args,
      confirm: { enabled: true, title: 'Pay?', confirmLabel: 'Yes' },
    });
    const choices = [
      { label: 'In', next: 'in' },
      { label: 'Out', next: 'out' },
      { label: 'Hours', next: 'hours' },
    ];
    agentId = await publish({
      ...bank.agent({ visible: ['name'] }, pay),
      ...flow(
        ask('q', { choices, onOther: 'pay' }),
        { id: 'in', type: 'login', next: 'hello' },
        tell('hello', 'Hello {{context.name}}'),
        { id: 'out', type: 'logout', next: 'q' },
        tell('hours', 'Nine to five'),
        {
          id: 'pay',
          type: 'action',
          action: 'pay',
          args: { to: '{{q.text}}' },
          next: 'paid',
          onCancel: 'kept',
          onError: 'failed',
        },
        tell('paid', 'Paid'),
        tell('kept', 'Kept'),
        tell('failed', 'It failed'),
      ),
    });
  });
  async function customer({ loggedIn = true } = {}) {
    const who = await bank.customer(agentId);
    if (loggedIn) await who.logIn();
    return { ...who, chat: chatOf(who.visitor, agentId) };
  }

  it('shows the login form, and believes only the session', async () => {
    const { chat, logIn, user } = await customer({ loggedIn: false });
    const form = await chat.say('In');
    expect(form.card).toMatchObject({
      waitingFor: 'login',
      form: [{ name: 'user' }, { name: 'pass', sensitive: true }],
    });
    expect((await chat.resolve(form)).end.outcome.type).toBe('interrupt');
    await logIn();
    expect((await chat.resolve(form)).texts[0]).toBe(`Hello Name of ${user}`);
  });

  it('goes from a login to a confirmation to a receipt', async () => {
    const { chat, logIn, sent } = await customer({ loggedIn: false });
    const form = await chat.say('0812');
    await logIn();
    const shown = await chat.resolve(form);
    expect(shown.card).toMatchObject({
      confirmation: { title: 'Pay?', confirmLabel: 'Yes' },
      lines: [{ label: 'to', value: '0812' }],
    });
    expect(sent('pay')).toHaveLength(0);
    expect(await chat.confirm(shown)).toMatchObject({
      card: { status: 'completed' },
      texts: ['Paid', 'What?'],
    });
  });

  it.each([undefined, {}, { approved: 'true' }, { approved: false }])(
    'takes %j for no yes',
    async (payload) => {
      const { chat, sent } = await customer();
      await chat.resolve(await chat.say('1'), payload);
      expect(sent('pay')).toHaveLength(0);
    },
  );

  it('sends a write once, whatever is clicked twice, read or asked next', async () => {
    const { chat, sent } = await customer();
    const shown = await chat.say('0812');
    expect((await chat.read()).messages.at(-1).content).toEqual(shown.card);
    const turns = await Promise.all([chat.confirm(shown), chat.confirm(shown)]);
    expect(turns.flatMap(({ texts }) => texts)).toEqual(['Paid', 'What?']);
    expect((await chat.say('Hours')).texts[0]).toBe('Nine to five');
    expect((await chat.read()).messages[1].content).toMatchObject({ status: 'completed', isWrite: true });
    expect(sent('pay').map(({ body }) => body)).toEqual(['{"to":"0812"}']);
  });

  it('sends nothing after a cancel, or when the visitor types something else', async () => {
    const { chat, sent } = await customer();
    expect(await chat.cancel(await chat.say('1'))).toMatchObject({
      card: { status: 'cancelled' },
      texts: ['Kept', 'What?'],
    });
    const shown = await chat.say('2');
    const typed = await chat.say('Hours');
    expect(typed.card.status).toBe('cancelled');
    expect(typed.texts).toContain('Nine to five');
    await chat.confirm(shown);
    expect(sent('pay')).toEqual([]);
  });

  it('never says that a write failed when it may have gone through', async () => {
    const { chat, user } = await customer();
    api.on(`/users/${user}/pay`, (_, response) => response.writeHead(502).end());
    const turn = await chat.confirm(await chat.say('1'));
    expect(turn.card.outcomeUnknown).toBe(true);
    expect(turn.texts[0]).toContain('could not find out');
  });

  it('leaves nothing of a visitor to another, nor to the next one in the same session', async () => {
    const { chat, isLoggedIn, user, sent } = await customer();
    const shown = await chat.say('marker-payee');
    const other = chatOf((await customer()).visitor, agentId, chat.threadId);
    expect((await other.read()).messages).toEqual([]);
    await other.confirm(shown);
    expect(sent('pay')).toEqual([]);

    expect((await chat.say('Out')).state.loggedIn).toBe(false);
    expect(await isLoggedIn()).toBe(false);
    expect(api.requests(`/logout/${user}`)).toHaveLength(1);
    expect(JSON.stringify(await chat.read())).not.toContain('marker-payee');
  });
});
