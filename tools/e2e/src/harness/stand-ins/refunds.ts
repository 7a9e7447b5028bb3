import { keyFor, publish, visitorOf } from '../clients/client';
import { useBank } from './bank';

/** A shop's orders and refunds behind the bank's login, and an agent for it. Call it outside any test. */
export function useRefunds() {
  const bank = useBank();
  const id = { name: 'id', type: 'string', required: true };
  const agentWith = (policy = {}, more = {}) => ({
    ...bank.agent(
      { visible: ['name'] },
      bank.action('get_order', 'GET', '/shop/<user_id>/orders/<id>', { args: [id], request: { retries: 0 } }),
      bank.action('refund_status', 'GET', '/shop/<user_id>/status/<id>', {
        args: [id],
        request: { retries: 0 },
      }),
      bank.action('refund', 'POST', '/shop/<user_id>/refunds', {
        args: [{ name: 'order_id', type: 'string', required: true, label: 'Order' }],
        lookups: { order: { action: 'get_order', args: { id: '{{args.order_id}}' } } },
        ...policy,
      }),
    ),
    ...more,
  });

  /** What the API does for each customer. A function answers in its own way. */
  const shops = new Map<string, { orders: Record<string, any>; onRefund?: any; onStatus?: any }>();
  bank.api.on('/shop/*', (request, response) => {
    const [, , user, kind, name] = request.path.split('/');
    const shop = shops.get(user);
    // A run of an earlier suite may still be asking for its status.
    if (!shop) return response.writeHead(404).end();
    const answer =
      kind === 'orders'
        ? shop.orders[name]
        : kind === 'status'
          ? shop.onStatus
          : (shop.onRefund ?? { state: 'done' });
    return typeof answer === 'function'
      ? answer(response, request)
      : (answer ?? response.writeHead(404).end());
  });

  return {
    bank,
    agentWith,
    publish: (policy = {}, more = {}, agentId?: string) => publish(agentWith(policy, more), agentId),
    operator: () => keyFor('operator'),

    /** Logged in, with the order A. */
    async customer(agentId: string, order: object = {}) {
      const customer = await bank.customer(agentId);
      const shop: any = { orders: { A: { item: 'Kettle', status: 'delivered', total: 450000, ...order } } };
      shops.set(customer.user, shop);
      await customer.logIn();
      const sent = (path: string) => bank.api.requests(`/shop/${customer.user}/${path}`);
      const ask = (orderId = 'A') => customer.run('refund', { order_id: orderId });
      return {
        ...customer,
        shop,
        sent,
        ask,
        refund: async (orderId = 'A') => {
          const run = await ask(orderId);
          return run.status === 'waiting' ? customer.confirm(run) : run;
        },
        /** The same account in another session. */
        async elsewhere() {
          const visitor = await visitorOf(agentId);
          await visitor.ok('POST', `/v1/sessions/${visitor.id}/login`, {
            args: { user: customer.user, pass: 'marker-password' },
          });
          return visitor;
        },
      };
    },
  };
}

export const answers =
  (status: number, body: object = {}) =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
