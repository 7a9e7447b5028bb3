import { ask, chatOf, flow, previewOf, tell } from '../harness/clients/chat';
import { admin, Client, eventually, keyFor, publish, replicated } from '../harness/clients/client';
import { useBank } from '../harness/stand-ins/bank';
import { useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const modelOf = useModels();
let ana, budi;
beforeAll(async () => void ([ana, budi] = await Promise.all([keyFor('operator'), keyFor('operator')])));

const withHandoff = (more = {}) => ({
  ...bank.agent({ visible: ['name'] }),
  ...flow(
    ask('look'),
    { id: 'look', type: 'action', action: 'balance', next: 'person' },
    { id: 'person', type: 'handoff', text: 'One moment.', next: 'back', onNobody: 'later', ...more },
    tell('back', 'Back with me.'),
    tell('later', 'Try after nine.'),
  ),
});

async function handedOff(more = {}) {
  const agentId = await publish(withHandoff(more));
  const who = await bank.customer(agentId);
  await who.logIn();
  const chat = chatOf(who.visitor, agentId);
  const { state } = await chat.say('marker-help');
  const path = `/v1/conversations/${agentId}/transcripts/${state.conversationId}`;
  const inbox = async () => (await ana.ok('GET', `/v1/conversations/inbox?agentId=${agentId}`)).items;
  const shown = async () =>
    (await chat.read()).messages.flatMap(({ content }) => (typeof content === 'string' ? content : []));
  return { agentId, who, chat, state, path, inbox, shown };
}

const logOf = async (agentId: string) =>
  (await admin.ok('GET', `/v1/audit/entries?agentId=${agentId}&type=wakil.conversation.*`)).items.reverse();

it('shows an operator who waits, lets them answer and note, and goes on when they give it back', async () => {
  const { agentId, who, chat, state, path, inbox, shown } = await handedOff();
  expect([state.handoff, (await chat.say('Hello?')).texts]).toEqual(['waiting', []]);
  expect(await inbox()).toMatchObject([
    { id: state.conversationId, status: 'waiting', lastMessage: 'Hello?', needsAnswer: true },
  ]);
  expect(await ana.ok('GET', `${path}/visitor`)).toEqual({
    hasLeft: false,
    isLocked: false,
    hasNewerChat: false,
    loggedIn: true,
    account: who.user,
    context: { name: `Name of ${who.user}` },
  });
  await eventually(async () =>
    expect((await ana.ok('GET', `${path}/runs`)).items).toMatchObject([
      { actionId: 'balance', status: 'completed' },
    ]),
  );

  const changes = await chat.changes();
  const before = await changes.next();
  await ana.ok('POST', `${path}/notes`, { text: 'marker-note' });
  const { handoff, messages, notes } = await ana.ok('POST', `${path}/messages`, { text: 'Ana here' });
  expect([messages.at(-1).author, notes[0].author, notes[0].text]).toEqual([
    handoff.operator,
    handoff.operator,
    'marker-note',
  ]);
  expect(await changes.next()).toEqual({ ...before, revision: before.revision + 1 });
  const thread = await chat.read();
  expect([thread.state.handoff, thread.messages.at(-1)]).toEqual([
    'taken',
    { id: expect.any(String), role: 'assistant', content: 'Ana here', metadata: { byOperator: true } },
  ]);
  expect(JSON.stringify(thread)).not.toContain('marker-note');
  expect(await inbox()).toMatchObject([{ status: 'taken', operator: handoff.operator, needsAnswer: false }]);

  expect(await ana.ok('POST', `${path}/resolve`)).toMatchObject({ handedOff: false });
  expect((await changes.next()).revision).toBe(before.revision + 2);
  await changes.close();
  expect([await inbox(), await shown()]).toEqual([
    [],
    ['marker-help', 'One moment.', 'Hello?', 'Ana here', 'Back with me.', 'What?'],
  ]);
  await eventually(async () => {
    const byOperator = (await logOf(agentId)).filter(({ data }) => data.actor === handoff.operator);
    expect(byOperator.map(({ type, detail }) => [type.split('.')[2], detail])).toEqual([
      ['noted', 'marker-note'],
      ['taken', undefined],
      ['operator_wrote', 'Ana here'],
      ['resolved', undefined],
    ]);
  });
});

it('lets one of two operators who answer at once through, and a message that is sent again arrive once', async () => {
  const { path, shown } = await handedOff();
  const replies = await Promise.all(
    [ana, budi, ana, budi].map((by) => by.call('POST', `${path}/messages`, { id: 'one', text: 'Hi' })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409, 409]);
  expect((await shown()).slice(1)).toEqual(['One moment.', 'Hi']);
});

it('says that the visitor has started a new conversation, and stores a note that is sent twice once', async () => {
  const { agentId, who, path } = await handedOff();
  await chatOf(who.visitor, agentId).say('Hello');
  expect(await ana.ok('GET', `${path}/visitor`)).toMatchObject({ hasLeft: false, hasNewerChat: true });
  for (const operator of [ana, ana, budi]) await operator.ok('POST', `${path}/notes`, { text: 'Gone' });
  expect((await ana.ok('GET', path)).notes).toHaveLength(2);
});

it('tells the visitor when nobody comes, takes the branch, and keeps the conversation in the inbox', async () => {
  const { chat, inbox, shown } = await handedOff({ waitSeconds: 1 });
  const changes = await chat.changes();
  while ((await changes.next()).revision < 2);
  await changes.close();
  expect((await shown()).slice(2)).toEqual([
    expect.stringContaining('Nobody is free'),
    'Try after nine.',
    'What?',
  ]);
  expect(await inbox()).toMatchObject([{ status: 'missed' }]);
});

it('sends nothing to whoever comes after a logout, and erases what operators wrote with the visitor', async () => {
  const { agentId, who, path, inbox, shown } = await handedOff();
  await ana.ok('POST', `${path}/notes`, { text: 'marker-note' });
  await ana.ok('POST', `${path}/messages`, { text: 'marker-answer' });
  await who.post('logout');
  expect(await ana.ok('GET', `${path}/visitor`)).toEqual({
    hasLeft: true,
    isLocked: false,
    hasNewerChat: false,
    loggedIn: false,
    context: {},
  });
  expect([
    (await ana.call('POST', `${path}/messages`, { text: 'Still there?' })).status,
    await shown(),
  ]).toEqual([409, []]);
  await ana.ok('POST', `${path}/resolve`);
  expect(await inbox()).toEqual([]);

  await admin.ok('POST', '/v1/sessions/erasures', { agentId, account: who.user });
  await eventually(async () => {
    expect((await ana.call('GET', path)).status).toBe(404);
    const log = await logOf(agentId);
    expect([log.at(-1).type, JSON.stringify(log).includes('marker-')]).toEqual([
      'wakil.conversation.resolved',
      false,
    ]);
  });
});

it('lets only an operator answer, and an operator do nothing else', async () => {
  const { agentId, who, path } = await handedOff();
  const { key } = await admin.ok('POST', '/v1/keys', {
    name: 'limited',
    role: 'operator',
    agents: ['another'],
  });
  const limited = new Client(key);
  await replicated();
  for (const by of [
    who.visitor,
    limited,
    await keyFor('builder'),
    await keyFor('auditor'),
    await keyFor('runner'),
  ])
    for (const step of ['take', 'messages', 'notes', 'resolve'])
      expect((await by.call('POST', `${path}/${step}`, { text: 'Hi' })).status).toBe(403);
  expect((await limited.ok('GET', '/v1/conversations/inbox')).items).toEqual([]);
  for (const closed of [`/v1/agents/${agentId}`, '/v1/audit/runs', '/v1/secrets', '/v1/sessions'])
    expect((await ana.call('GET', closed)).status).toBe(403);
  const refused = [
    [path, ' '],
    [path, 'x'.repeat(8001)],
    [path.replace(agentId, 'another'), 'Hi'],
  ];
  const replies = await Promise.all(
    refused.map(([at, text]) => ana.call('POST', `${at}/messages`, { text })),
  );
  expect(replies.map(({ status }) => status)).toEqual([400, 413, 404]);
});

it('lets the assistant of an agent with no flow call a person', async () => {
  const model = modelOf();
  const agentId = await publish({ model: model.setting, handoff: { text: 'Fetching someone.' } });
  const chat = chatOf((await bank.customer(agentId)).visitor, agentId);
  model.will({ calls: [['CallPerson', {}]] }, { text: 'Welcome back.' });
  const { texts, state } = await chat.say('A human, please');
  expect([texts, (await chat.say('Hello?')).texts, model.asked.length]).toEqual([
    ['Fetching someone.'],
    [],
    1,
  ]);
  await ana.ok('POST', `/v1/conversations/${agentId}/transcripts/${state.conversationId}/resolve`);
  expect((await chat.say('Thanks')).texts).toEqual(['Welcome back.']);
});

it('calls nobody to a preview, which can try either branch', async () => {
  const agentId = await publish(withHandoff());
  const scene = { visitor: { loggedIn: true }, mocks: [{ action: 'balance', result: 1 }] };
  const turns = [scene, { ...scene, nobodyComes: true }].map((setting) =>
    previewOf(agentId, setting).say('Help'),
  );
  expect((await Promise.all(turns)).map(({ texts }) => texts.at(-2))).toEqual([
    'Back with me.',
    'Try after nine.',
  ]);
  expect((await ana.ok('GET', `/v1/conversations/inbox?agentId=${agentId}`)).total).toBe(0);
});

it("keeps a visitor's last rating of each answer, without a secret in its remark", async () => {
  const { agentId, who, chat, path } = await handedOff();
  const [own, answer] = (await chat.read()).messages;
  const rate = async (by: Client, rating: object) =>
    (
      await by.call('PUT', `/v1/conversations/${agentId}/threads/${chat.threadId}/ratings`, {
        messageId: answer.id,
        verdict: 'good',
        ...rating,
      })
    ).status;
  const stranger = (await bank.customer(agentId)).visitor;
  expect([
    await rate(who.visitor, {}),
    await rate(who.visitor, { verdict: 'bad', remark: 'Slow. My card is 4111 1111 1111 1111' }),
    await rate(who.visitor, { messageId: own.id }),
    await rate(stranger, {}),
  ]).toEqual([204, 204, 404, 404]);
  const ratings = [{ messageId: answer.id, verdict: 'bad', remark: 'Slow. My card is ***' }];
  expect([(await chat.read()).ratings, (await ana.ok('GET', path)).ratings]).toEqual([ratings, ratings]);
  await eventually(async () =>
    expect((await logOf(agentId)).at(-1)).toMatchObject({
      data: { verdict: 'bad' },
      detail: ratings[0].remark,
    }),
  );
});

it('offers a login to a visitor whose token dies while a person has the chat, and tells the operator', async () => {
  const agentId = await publish({
    ...bank.agent(
      { refreshAction: undefined },
      bank.action('look', 'GET', '/users/<user_id>/look', { direct: true }),
    ),
    ...flow(ask('person'), { id: 'person', type: 'handoff' }),
  });
  const who = await bank.customer(agentId);
  await who.logIn();
  const chat = chatOf(who.visitor, agentId);
  const path = `/v1/conversations/${agentId}/transcripts/${(await chat.say('Help')).state.conversationId}`;
  who.account.access = 'revoked by the bank';
  expect(await who.run('look')).toMatchObject({ waitingFor: 'login' });
  expect(await ana.ok('GET', `${path}/visitor`)).toMatchObject({ isLocked: true, hasLeft: false });
  await ana.ok('POST', `${path}/messages`, { text: 'Still here' });
  const { messages } = await chat.read();
  expect(messages).toMatchObject([
    { content: { waitingFor: 'login', form: [{ name: 'user' }, { name: 'pass' }] } },
  ]);
  who.account.expiresIn = 900;
  await who.logIn();
  expect((await chat.resolve({ card: messages[0].content })).state.handoff).toBe('taken');
  expect((await chat.read()).messages.at(-1).content).toBe('Still here');
});
