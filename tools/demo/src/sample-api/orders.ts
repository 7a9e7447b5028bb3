import type { FastifyInstance, FastifyRequest } from 'fastify';
import { customerWith, DEMO_USERS } from './customers';
import type { Shop } from './data/shop';
import { Logins } from './logins';
import { refuse, TEXT, withBody } from './requests';

const DAY_MS = 86_400_000;
const PAYOUT_MS = 3000;

/** Each customer has these, as A1001 to A1005 and A2001 to A2005. */
const PURCHASES: { productId: number; status: keyof Shop['statuses']; daysAgo?: number }[] = [
  { productId: 1, status: 'shipped' },
  { productId: 3, status: 'delivered', daysAgo: 3 },
  { productId: 8, status: 'packing' },
  { productId: 4, status: 'delivered', daysAgo: 10 },
  { productId: 6, status: 'delivered', daysAgo: 75 },
];

const ordersOf = (shop: Shop, now: number) =>
  DEMO_USERS.flatMap(({ id: userId }, user) =>
    PURCHASES.map(({ productId, status, daysAgo }, index) => {
      const { name, price } = shop.products[productId - 1] as Shop['products'][number];
      const shipping = price < shop.shipping.freeFrom ? shop.shipping.fee : 0;
      const deliveredAt = daysAgo ? new Date(now - daysAgo * DAY_MS).toISOString() : null;
      return { id: `A${user + 1}00${index + 1}`, userId, item: name, price, shipping, status, deliveredAt };
    }),
  );

type ById = { Params: { id: string } };

/** Orders and refunds need a customer's token. Tracking and a refund's state need the shop's API key. */
export function orderRoutes(
  app: FastifyInstance,
  shop: Shop,
  { apiKey, now = Date.now }: { apiKey: string; now?: () => number },
): void {
  const logins = new Logins({ tokenSeconds: 86_400, now });
  const orders = ordersOf(shop, now());
  const refunds = new Map<string, { order_id: string; amount: number; paidAt: number }>();

  function requireKey({ headers }: FastifyRequest): void {
    if (headers['x-api-key'] !== apiKey) refuse(401, 'X-API-Key is missing or wrong');
  }
  function ownOrders({ headers }: FastifyRequest) {
    const caller = logins.userOf(headers.authorization);
    return orders.filter(({ userId }) => userId === caller);
  }
  const find = (among: typeof orders, id: string) =>
    among.find((order) => order.id === id) ?? refuse(404, 'No such order');
  function refundState(key: string) {
    const { paidAt, ...refund } = refunds.get(key) ?? refuse(404, 'No such refund');
    return { ...refund, state: now() < paidAt ? 'processing' : 'paid' };
  }

  app.post<{ Body: { username: string; password: string } }>(
    '/login',
    withBody({ username: TEXT, password: TEXT }),
    ({ body }) => {
      const { id, name } = customerWith(body.username, body.password);
      return { name, access: logins.open(id).access };
    },
  );
  app.get<ById>('/tracking/:id', (request) => {
    requireKey(request);
    const { id, status } = find(orders, request.params.id);
    return { id, status: shop.statuses[status] };
  });
  app.get('/orders', (request) => ({
    orders: ownOrders(request).map(({ id, item, price, shipping, status }) => ({
      id,
      item,
      paid: price + shipping,
      status: shop.statuses[status],
    })),
  }));
  app.get<ById>('/orders/:id/quote', (request) => {
    const { item, price, shipping, status, deliveredAt } = find(ownOrders(request), request.params.id);
    return {
      item,
      paid: price + shipping,
      shipping,
      amount: price,
      delivered_at: deliveredAt,
      refunded: status === 'refunded',
    };
  });
  app.post<{ Body: { order_id: string } }>('/refunds', withBody({ order_id: TEXT }), (request, reply) => {
    const order = find(ownOrders(request), request.body.order_id);
    const key = String(request.headers['idempotency-key'] ?? order.id);
    if (!refunds.has(key)) {
      if (order.status !== 'delivered') refuse(409, 'Only a delivered order can be refunded, and only once');
      order.status = 'refunded';
      const paidAt = now() + (order.price > shop.paysAtOnceUpTo ? PAYOUT_MS : 0);
      refunds.set(key, { order_id: order.id, amount: order.price, paidAt });
    }
    const refund = refundState(key);
    reply.code(refund.state === 'paid' ? 201 : 202);
    return refund;
  });
  app.get<ById>('/refunds/:id', (request) => {
    requireKey(request);
    return refundState(request.params.id);
  });
}
