import { HttpAgent } from '@ag-ui/client';
import { useBank } from '../harness/stand-ins/bank';
import { publish } from '../harness/clients/client';
import { useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const modelOf = useModels();

async function atTheCard(...replies: object[]) {
  const model = modelOf();
  const agentId = await publish({ ...bank.agent(), greeting: 'Welcome', model: model.setting });
  const { visitor, logIn, sent } = await bank.customer(agentId);
  await logIn();
  const agent = new HttpAgent({
    url: `${visitor.url}/v1/conversations/${agentId}`,
    headers: { authorization: `Bearer ${visitor.token}` },
  });
  model.will({ calls: [['transfer', {}]] }, ...replies);

  await agent.runAgent();
  agent.addMessage({ id: 'one', role: 'user', content: 'Pay' });
  await agent.runAgent();
  return { agent, sent, visitor, path: `/v1/conversations/${agentId}` };
}

it("is driven by AG-UI's own client, through a confirmation", async () => {
  const { agent, sent } = await atTheCard({ text: ['Sent', '.'] });
  const [{ id, reason }] = agent.pendingInterrupts;
  expect([reason, sent('transfer')]).toEqual(['confirmation', []]);
  await agent.runAgent({ resume: [{ interruptId: id, status: 'resolved', payload: { approved: true } }] });

  expect(agent.messages.map(({ content }) => content)).toMatchObject([
    'Welcome',
    'Pay',
    { status: 'completed' },
    'Sent.',
    { items: [{ title: 'transfer' }] },
  ]);
  expect(agent.state.loggedIn).toBe(true);
  expect(sent('transfer')).toHaveLength(1);
});

it('takes a message over a card from that client, which must cancel the card in the same run', async () => {
  const { agent, sent } = await atTheCard({ text: 'At nine.' });
  const [{ id }] = agent.pendingInterrupts;
  agent.addMessage({ id: 'two', role: 'user', content: 'When do you open?' });
  await expect(agent.runAgent()).rejects.toThrow(/pending interrupt/);
  await agent.runAgent({ resume: [{ interruptId: id, status: 'cancelled' }] });
  expect(agent.messages.map(({ content }) => content).slice(2, 5)).toMatchObject([
    { status: 'cancelled' },
    'When do you open?',
    'At nine.',
  ]);
  expect(sent('transfer')).toEqual([]);
});

it('refuses a message that would cancel a card which its writer has not seen', async () => {
  const { agent, visitor, path } = await atTheCard({ text: 'At nine.' });
  agent.addMessage({ id: 'two', role: 'user', content: 'When do you open?' });
  const [{ id }] = agent.pendingInterrupts;
  const send = (seenInterruptId: string | null) =>
    visitor.call('POST', path, {
      threadId: agent.threadId,
      messages: agent.messages,
      forwardedProps: { seenInterruptId },
    });
  expect([(await send(null)).status, (await send('other')).status]).toEqual([409, 409]);
  const { messages } = await visitor.ok('GET', `${path}/threads/${agent.threadId}`);
  expect(messages.at(-1).content.status).toBe('waiting');
  expect((await send(id)).status).toBe(200);
});
