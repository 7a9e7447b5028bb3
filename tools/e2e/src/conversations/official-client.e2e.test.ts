import { HttpAgent } from '@ag-ui/client';
import { useBank } from '../harness/stand-ins/bank';
import { publish } from '../harness/clients/client';
import { useModels } from '../harness/stand-ins/chat-model';

const bank = useBank();
const modelOf = useModels();

it("is driven by AG-UI's own client, through a confirmation", async () => {
  const model = modelOf();
  const agentId = await publish({ ...bank.agent(), greeting: 'Welcome', model: model.setting });
  const { visitor, logIn, sent } = await bank.customer(agentId);
  await logIn();
  const agent = new HttpAgent({
    url: `${visitor.url}/v1/conversations/${agentId}`,
    headers: { authorization: `Bearer ${visitor.token}` },
  });
  model.will({ calls: [['transfer', {}]] }, { text: ['Sent', '.'] });

  await agent.runAgent();
  agent.addMessage({ id: 'one', role: 'user', content: 'Pay' });
  await agent.runAgent();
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
