// The job again, as a plain action and under policies. All take the same arguments and make the same request.
import { agentFor } from './job';

export const ARGS = { quantity: 3, price: 19.99, currency: 'IDR', deliver_on: '2099-01-31T09:00:00+07:00' };

const arg = (name: string, type = 'string') => ({ name, type, required: true });
const rule = (require: string) => ({ require, otherwise: 'That is against our policy.' });

const FIVE_RULES = [
  "args.id.matches('^[A-Z][0-9]{1,12}$')",
  'args.quantity >= 1 && args.quantity <= 20',
  "args.currency in ['IDR', 'JPY', 'USD']",
  'args.quantity * args.price <= 5000',
  "timestamp(args.deliver_on) - now >= duration('1d')",
].map(rule);

const lookup = { action: 'get_order', args: { id: '{{args.id}}' } };
/** It has room for every run, so that all are counted and sent. */
const limitBy = (by: string) => ({ limits: [{ per: '1d', count: 1_000_000_000, by }] });

export const POLICIES = {
  plain: {},
  rules: { rules: FIVE_RULES },
  lookups: {
    lookups: { order: lookup, again: lookup },
    rules: [rule("order.status == 'shipped' && again.id == args.id")],
  },
  one_account: limitBy('args.currency'),
  many_accounts: limitBy('args.id'),
};

export function policiesAgentFor(upstream: string) {
  const { actions, allowedHosts } = agentFor(upstream);
  const getOrder = actions[0] as (typeof actions)[number];
  const args = [
    arg('id'),
    arg('quantity', 'number'),
    arg('price', 'number'),
    arg('currency'),
    arg('deliver_on'),
  ];
  const request = {
    ...getOrder.request,
    query: Object.keys(ARGS)
      .map((name) => `${name}=<${name}>`)
      .join('&'),
  };
  const ruled = Object.entries(POLICIES).map(([id, policy]) => ({
    ...getOrder,
    id,
    name: id,
    args,
    request,
    ...policy,
  }));
  return { name: 'Policies', allowedHosts, actions: [getOrder, ...ruled] };
}
