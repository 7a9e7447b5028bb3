import { useBank } from '../harness/stand-ins/bank';
import { admin, eventually, publish, unique } from '../harness/clients/client';
import { ingest } from '../harness/clients/knowledge';
import { ask, chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import { useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const { api } = bank;
const modelOf = useModels();
const CARD = '4111 1111 1111 1111';

function unlock(type = 'string', more = {}) {
  const path = `/${unique('unlock')}`;
  const login = { name: 'login', type: 'object', properties: [{ name: 'key', type, sensitive: true }] };
  const action = {
    id: 'unlock',
    type: 'http',
    name: 'Unlock',
    args: [login, { name: 'note', type: 'string' }],
    request: { method: 'POST', url: api.on(path, () => ({})) },
    ...more,
  };
  return { action, sent: () => api.requests(path).map(({ body }) => JSON.parse(body)) };
}

async function chatWith(agent: object) {
  const model = modelOf();
  const agentId = await publish({ ...agent, model: model.setting });
  const who = await bank.customer(agentId);
  const chat = chatOf(who.visitor, agentId);
  /** All that staff can read, once the log has this many runs, and all that the model was sent. */
  async function kept(runs = 0) {
    const { messages, state } = await chat.read();
    const logged = await eventually(async () => {
      const { items } = await admin.ok('GET', `/v1/audit/runs?agentId=${agentId}`);
      expect(items).toHaveLength(runs);
      return Promise.all(items.map(({ id }) => admin.ok('GET', `/v1/audit/runs/${id}`)));
    });
    const base = `/v1/conversations/${agentId}`;
    const read = [`${base}/transcripts/${state.conversationId}`, `${base}/unanswered`];
    return JSON.stringify([messages, logged, await Promise.all(read.map((path) => admin.ok('GET', path)))]);
  }
  return { agentId, who, model, chat, kept };
}

describe('an answer that feeds a sensitive argument', () => {
  const nodes = (more = {}) =>
    flow(
      ask('note', { id: 'key', text: 'Your key?' }),
      ask('run', { id: 'note', text: 'A note on {{key.text}}?' }),
      {
        id: 'run',
        type: 'action',
        action: 'unlock',
        args: { login: { key: '{{key.text}}' }, note: '{{note.text}}' },
        next: 'q',
        ...more,
      },
      ask('ai'),
      {
        id: 'ai',
        type: 'assistant',
        input: '{{q.text}} {{key.text}}',
        actions: ['unlock'],
        history: 9,
        next: 'q',
      },
    );

  it('reaches the API, and no transcript, template, log or model', async () => {
    const { action, sent } = unlock();
    const { chat, model, kept } = await chatWith({ actions: [action], ...nodes() });
    expect((await chat.start()).state.expectsSecret).toBe(true);
    const answered = await chat.say('open sesame', 'same');
    expect(answered).toMatchObject({ texts: ['A note on ***?'] });
    expect(answered.state.expectsSecret).toBeUndefined();
    expect((await chat.say('open sesame', 'same')).texts).toEqual([]);
    // A cancel returns to the last question, so the errand still needs it.
    await chat.cancel(await chat.say('first'));
    await chat.confirm(await chat.say('second'));
    expect(sent()).toEqual([{ login: { key: 'open sesame' }, note: 'second' }]);

    const key = '[hidden-1]';
    model.will({ calls: [['unlock', { login: { key } }]] }, { text: 'Say it again.' });
    await chat.say('Again');
    expect(model.results()[0]).toContain('no longer');
    expect([await kept(2), model.asked[1].raw].join()).not.toContain('sesame');
  });

  it('is hidden when its client had masked it, though the chat has moved on', async () => {
    const { chat, kept } = await chatWith({ actions: [unlock().action], ...nodes() });
    const { state } = await chat.start();
    await chat.say('from another tab');
    await chat.take({ state, messages: [{ id: 'late', role: 'user', content: 'open sesame' }] });
    expect(await kept()).not.toContain('sesame');
  });

  it('is hidden when it comes before its question, and from a preview', async () => {
    const { agentId, chat, kept } = await chatWith({ actions: [unlock().action], ...nodes() });
    await chat.say('open sesame');
    const preview = previewOf(agentId);
    const streams = [(await preview.say('open sesame')).stream, (await preview.say('note')).stream];
    expect([await kept(1), streams].join()).not.toContain('sesame');
  });
});

describe('a secret that is recognised', () => {
  it('stays out of a search and the unanswered list', async () => {
    const { id } = await ingest(api.on('/kettles', () => [{ name: 'Kettle', description: 'It boils' }]));
    const search = { id: 's', type: 'search', sources: [id], query: '{{q.text}}', next: 'q' };
    const { chat, kept } = await chatWith(flow(ask('s'), search));
    await chat.say(`Charge ${CARD} for order 1000002, my password is hunter2`);
    const all = await kept(1);
    expect(all).not.toMatch(/4111 |hunter2/);
    expect(all).toContain('Charge *** for order 1000002, my password is ***');
  });

  it('is refused as the whole of an argument that the log would show', async () => {
    const { action, sent } = unlock('string', { confirm: { enabled: false } });
    const run = { id: 'run', type: 'action', action: 'unlock', args: { note: '{{q.text}}' }, next: 'q' };
    const { chat } = await chatWith({ actions: [action], ...flow(ask('run'), run) });
    expect((await chat.say(CARD)).texts).toEqual([expect.stringContaining('card number'), 'What?']);
    await chat.say(`${CARD} was charged twice`);
    expect(sent()).toEqual([{ note: '*** was charged twice' }]);
  });

  it("is no secret where it fits the pattern of the builder's own numbers", async () => {
    const args = [{ name: 'policy', type: 'string', pattern: '^4\\d{15}$' }];
    const { action, sent } = unlock('string', { args, confirm: { enabled: false } });
    const run = { id: 'run', type: 'action', action: 'unlock', args: { policy: '{{q.text}}' }, next: 'q' };
    const { chat } = await chatWith({ actions: [action], ...flow(ask('run'), run) });
    await chat.start();
    await chat.say('4111111111111111');
    expect(sent()).toEqual([{ policy: '4111111111111111' }]);
  });

  it("reaches an assistant's sensitive argument by its stand-in, and no other", async () => {
    const { action, sent } = unlock('number');
    const { chat, model, kept } = await chatWith({ actions: [action] });
    model.will(
      { text: 'Tell me which note.' },
      { calls: [['unlock', { login: { key: '[hidden-1]' }, note: 'for [hidden-1]' }]] },
      { text: 'Done.' },
    );
    await chat.say(`Unlock ${CARD}`);
    expect(model.asked[0].said[0].text).toBe('Unlock [hidden-1]');
    expect(model.asked[0].tools.unlock.properties.login.properties.key.type).toBe('string');
    await chat.confirm(await chat.say('Any'));
    expect(sent()).toEqual([{ login: { key: 4111111111111111 }, note: 'for ***' }]);
    expect([await kept(1), model.asked[2].raw].join()).not.toMatch(/4111 ?1111/);
  });

  it('includes the bare answer to an assistant that asked for a PIN', async () => {
    const { chat, model } = await chatWith({ actions: [unlock().action] });
    model.will({ text: 'What is your PIN?' }, { text: 'Thanks.' });
    await chat.say('Unlock it');
    await chat.say('482193');
    expect(model.asked[1].said.at(-1)!.text).toBe('[hidden-1]');
  });
});

it('takes what a model passes as a sensitive argument out of all that came before', async () => {
  const { action, sent } = unlock();
  const { chat, model, kept } = await chatWith({ actions: [action] });
  model.will(
    { text: 'Shall I use sesame?' },
    { text: 'Using sesame.', calls: [['unlock', { login: { key: 'sesame' } }]] },
    { text: 'Done.' },
    { text: 'Welcome.' },
  );
  await chat.say('Unlock it with sesame', 'first');
  await chat.confirm(await chat.say('Yes'));
  expect((await chat.say('Unlock it with sesame', 'first')).texts).toEqual([]);
  await chat.say('Thanks');
  expect(sent()).toEqual([{ login: { key: 'sesame' } }]);
  expect([await kept(1), model.asked[2].raw, model.asked[3].raw].join()).not.toContain('sesame');
});

it('keeps the login form, and nothing else, when credentials are typed beside it', async () => {
  const login = { id: 'in', type: 'login', next: 'q' };
  const menu = ask('echo', { choices: [{ label: 'In', next: 'in' }], onOther: 'echo' });
  const { chat, kept } = await chatWith({
    ...bank.agent(),
    ...flow(menu, login, tell('echo', 'Heard {{q.text}}')),
  });
  await chat.say('In');
  expect(await chat.say('budi / s3same!')).toMatchObject({
    texts: [expect.stringContaining('form')],
    end: { outcome: { type: 'interrupt' } },
  });
  // A name cannot be told from a request, but the password that follows it can.
  expect((await chat.say('budi')).texts[0]).toBe('Heard budi');
  await chat.say('s3same!');
  expect(await kept()).not.toContain('s3same');
  await chat.say('In');
  expect((await chat.say('Where is A1001?')).texts[0]).toBe('Heard Where is A1001?');
});
