import { ask, chatOf, flow, tell } from '../harness/clients/chat';
import { admin, eventually, publish } from '../harness/clients/client';
import { useCommand } from '../harness/clients/command';
import { useBank } from '../harness/stand-ins/bank';

const bank = useBank();
const { wakil, write } = useCommand();

it('makes a test of a transcript that passes, holds nothing of the visitor, and fails when the flow changes', async () => {
  bank.api.on('/parcels/K4040', (_, response) => response.writeHead(404).end());
  bank.api.on('/parcels/*', () => ({
    id: 'K7731',
    status: 'delivered',
    to: { name: 'Dewi Lestari', city: 'Bandung' },
  }));
  const parcel = bank.action('parcel', 'GET', '/parcels/<id>', { private: false, request: { headers: {} } });
  const agent = (status: string) => ({
    ...bank.agent({ visible: ['name'] }, parcel),
    ...flow(
      ask('look'),
      { id: 'look', type: 'action', action: 'parcel', args: { id: '{{q.text}}' }, next: 'arrived' },
      {
        id: 'arrived',
        type: 'condition',
        value: '{{look.result.status}}',
        test: { equals: status },
        next: 'why',
        otherwise: 'q',
      },
      ask('refund', { id: 'why', text: 'It went to {{look.result.to.name}}. What was wrong?' }),
      { id: 'refund', type: 'action', action: 'transfer', next: 'done' },
      tell('done', 'Your refund is on its way.', { next: 'person' }),
      { id: 'person', type: 'handoff' },
    ),
  });
  const agentId = await publish(agent('delivered'));
  const who = await bank.customer(agentId);
  const chat = chatOf(who.visitor, agentId);
  await chat.start();
  await chat.say('K4040');
  await chat.say('K7731');
  const form = await chat.say('dewi never got it, call 0812 3456 7890');
  await who.logIn();
  const { state } = await chat.confirm(await chat.resolve(form));
  await chat.say('marker-for-the-person');

  const file = await eventually(async () => {
    const made = await admin.ok(
      'GET',
      `/v1/conversations/${agentId}/transcripts/${state.conversationId}/test`,
    );
    expect(made.conversations[0].steps).toMatchObject([
      { runs: [{ action: 'parcel', status: 'error' }] },
      {
        say: expect.stringMatching(/^K\d{4}$/),
        runs: [{ action: 'parcel', status: 'completed' }],
        replyContains: '. What was wrong?',
      },
      { say: expect.stringContaining('never got it'), runs: [{ action: 'transfer', status: 'waiting' }] },
      { logIn: true },
      {
        confirm: true,
        runs: [{ action: 'transfer', status: 'completed' }],
        replyContains: 'Your refund is on its way.',
      },
    ]);
    return made;
  });
  expect(JSON.stringify(file)).not.toMatch(
    new RegExp(`K7731|dewi|Lestari|Bandung|0812 3456|marker-|${who.user}`, 'i'),
  );

  write('tests/refund.json', file);
  expect(await wakil('test tests')).toMatchObject({ code: 0, out: expect.stringContaining('ok') });
  expect(bank.api.requests('/parcels')).toHaveLength(2);
  await publish(agent('lost'), agentId);
  expect((await wakil('test tests')).code).toBe(1);
});
