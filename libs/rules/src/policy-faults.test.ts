import { policyOf } from './policy';
import { policyFaults } from './policy-faults';
import { publishedPolicy } from './published-policy';

const http = (id, method, more = {}): any => ({
  id,
  name: id,
  type: 'http',
  request: { method, url: '' },
  ...more,
});
const args = [
  { name: 'id', type: 'string', required: true },
  { name: 'cabin', type: 'enum', options: ['economy', 'business'] },
  { name: 'pin', type: 'string', sensitive: true },
] as any;
const agent: any = {
  name: 'Shop',
  context: { loginAction: 'log_in', visible: ['name'] },
  actions: [
    http('log_in', 'POST', { saveToContext: { name: '$.name', tier: '$.tier' } }),
    http('order', 'GET', { private: true, args: [args[0]] }),
    http('pay', 'POST'),
  ],
};
const order = { action: 'order', args: { id: '{{args.id}}' } };
const rule = (require, otherwise = 'No.') => ({ rules: [{ require, otherwise }] });
const faultsOf = (more) =>
  policyFaults(
    policyOf(agent, http('refund', 'POST', { private: true, ...more }), args),
    (action) => action.args ?? [],
  ).map(({ path, reason }) => `${path} ${reason.code.replace(/^\w+\./, '')}`);

it('finds no fault in a whole policy', () => {
  expect(
    faultsOf({
      lookups: { order, parent: { action: 'order', args: { id: '{{order.parent}}' } } },
      ...rule(
        "context.tier == 'gold' && args.cabin == 'economy' && timestamp(parent.at) < now",
        'No, {{context.name}}.',
      ),
      limits: [{ per: '1d', count: 3, sum: 'order.total', atMost: 5 }],
      confirm: { title: '{{ order.item }}', rows: [{ label: 'Total', value: '{{ order.total | number }}' }] },
      approval: { when: 'order.total > 1' },
      settle: {
        action: 'order',
        args: { id: '{{run.id}}' },
        pending: 'result.wait',
        completed: 'httpStatus == 200',
      },
    }),
  ).toEqual([]);
});

it.each([
  [rule('ordr.total > 1'), 'rules[0].require unknown_variable'],
  [rule('args.idd == args.id'), 'rules[0].require unknown_member'],
  [rule('context.level > 1'), 'rules[0].require unknown_member'],
  [rule('args.id > 5'), 'rules[0].require wrong_literal'],
  [rule("args.cabin != 'Business'"), 'rules[0].require not_an_option'],
  [rule('true', '{{context.tier}}'), 'rules[0].otherwise hidden_context'],
  [rule('true', '{{context}}'), 'rules[0].otherwise whole_context'],
  [{ private: false, ...rule("context.tier == 'gold'") }, 'rules[0].require context_needs_private'],
  [{ confirm: { title: '{{args.pin}}' } }, 'confirm.title sensitive_shown'],
  [{ confirm: { title: '{{now}}' } }, 'confirm.title unknown_variable'],
  [{ lookups: { result: order } }, 'lookups.result bad_lookup_name'],
  [{ lookups: { 'my-order': order } }, 'lookups.my-order bad_lookup_name'],
  [{ lookups: { a: { action: 'pay' } } }, 'lookups.a.action not_a_read'],
  [{ lookups: { a: { action: 'gone' } } }, 'lookups.a.action no_such_action'],
  [{ lookups: { a: { action: 'order' } } }, 'lookups.a.args missing_argument'],
  [{ lookups: { a: { action: 'order', args: { id: '{{a.id}}' } } } }, 'lookups.a.args lookup_circle'],
  [{ private: false, lookups: { order } }, 'lookups.order.action read_is_private'],
  [{ limits: [{ per: '1d', sum: '1' }] }, 'limits[0] limit_kind'],
  [{ private: false, limits: [{ per: '1d', count: 1 }] }, 'limits[0] limit_needs_account'],
  [{ settle: order }, 'settle.completed settle_needs_completed'],
  [{ settle: { completed: 'true' } }, 'settle.completed settle_needs_action'],
  [{ request: { url: '' }, settle: {} }, 'settle settle_needs_write'],
  [{ id: 'log_in', ...rule('true') }, ' on_session_action'],
])('refuses %j', (more, fault) => expect(faultsOf(more)).toEqual([fault]));

it('leaves as it was a title with braces that an earlier release published', () => {
  const titled = (title) => publishedPolicy(agent, http('refund', 'POST', { confirm: { title } }), args);
  expect([titled('Send {{amount.text}}?'), titled('Send {{ this?')]).toEqual([undefined, undefined]);
  expect(titled('Send {{args.id}}?')).toBeDefined();
});
