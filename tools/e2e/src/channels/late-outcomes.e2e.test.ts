import { logIn, useMessenger } from '../harness/stand-ins/messengers/channels';
import { flow } from '../harness/clients/chat';
import { admin, eventually } from '../harness/clients/client';
import { answers, useRefunds } from '../harness/stand-ins/refunds';

const refunds = useRefunds();
const channel = useMessenger('whatsapp');
const policy = {
  approval: { when: 'order.total > 1000000' },
  settle: {
    action: 'refund_status',
    args: { id: '{{run.id}}' },
    every: '1s',
    completed: "result.state == 'done'",
  },
};
const errands = flow(
  { id: 'menu', type: 'question', text: 'Menu', choices: [{ label: 'Refund', next: 'refund' }] },
  { id: 'refund', type: 'action', action: 'refund', args: { order_id: 'A' }, next: 'menu' },
);
let agentId: string;
beforeAll(async () => void (agentId = await channel.connect(refunds.agentWith(policy, errands))));

/** A visitor who has said yes to a refund, which the API will answer with 202. */
async function confirmed(order = {}) {
  const customer = await refunds.customer(agentId, order);
  customer.shop.onRefund = answers(202);
  const person = channel.platform.person();
  await person.say('Refund');
  await logIn(person, { user: customer.user, pass: 'marker-password' });
  await person.press('Confirm', await person.until('Confirm'));
  return { ...customer, person };
}

it('sends one receipt for each status of a run', async () => {
  const { person, shop } = await confirmed();
  let asked = 0;
  shop.onStatus = () => ({ state: asked++ ? 'done' : 'pending' });
  await person.until('has gone through');
  const receipts = person.seen.filter(({ text }) => text.includes('Reference'));
  expect(receipts.map(({ text }) => text.split('\n')[1])).toEqual(['In progress', 'Done']);
});

it('says that logging out has cancelled what waited for approval', async () => {
  const { person } = await confirmed({ total: 2000000 });
  const [, runId] = /Reference (\S+)/.exec((await person.until('Waiting for approval')).text)!;
  await person.say('log out');
  await person.until('What was still waiting for approval has been cancelled.');
  await eventually(async () =>
    expect((await admin.ok('GET', `/v1/runs/${runId}`)).error.code).toBe('logged_out'),
  );
});
