import type { FastifyInstance } from 'fastify';
import { linked, ORDERS, PRODUCTS, SHOP_FAQ } from './catalogue';
import { COUNT, refuse, TEXT, withBody } from './requests';

const PAGING = {
  type: 'object',
  properties: { page: { ...COUNT, default: 1 }, limit: { ...COUNT, default: 5 } },
};

const product = (id: number) => PRODUCTS.find((one) => one.id === id) ?? refuse(404, 'No such product');
const order = (id: string) => ORDERS.find((one) => one.id === id) ?? refuse(404, 'No such order');

export function catalogueRoutes(app: FastifyInstance): void {
  app.get<{ Querystring: { page: number; limit: number } }>(
    '/products',
    { schema: { querystring: PAGING } },
    ({ query: { page, limit }, host }) => ({
      products: linked(PRODUCTS.slice((page - 1) * limit, page * limit), `http://${host}/#product-`),
      next:
        page * limit < PRODUCTS.length
          ? `http://${host}${app.prefix}/products?page=${page + 1}&limit=${limit}`
          : null,
    }),
  );
  app.get<{ Params: { id: string } }>('/products/:id', ({ params }) => product(Number(params.id)));
  app.get('/faq', ({ host }) => ({ faq: linked(SHOP_FAQ, `http://${host}/#faq-`) }));
}

/** The routes that need the shop's API key. */
export function orderRoutes(app: FastifyInstance, { apiKey }: { apiKey: string }): void {
  const quantities = new Map<number, number>();
  const returned = new Set<string>();
  const cart = () => {
    const items = [...quantities].map(([id, quantity]) => ({ ...product(id), quantity }));
    return { items, total: items.reduce((sum, { price, quantity }) => sum + price * quantity, 0) };
  };

  app.addHook('onRequest', ({ headers }, _, done) => {
    if (headers['x-api-key'] !== apiKey) refuse(401, 'X-API-Key is missing or wrong');
    done();
  });
  app.get<{ Params: { id: string } }>('/orders/:id', ({ params: { id } }) => ({
    ...order(id),
    ...(returned.has(id) && { status: 'returning' }),
  }));
  app.get('/cart', cart);
  app.post<{ Body: { productId: number; quantity: number } }>(
    '/cart',
    withBody({ productId: COUNT, quantity: COUNT }),
    ({ body: { productId, quantity } }) => {
      quantities.set(product(productId).id, (quantities.get(productId) ?? 0) + quantity);
      return cart();
    },
  );
  app.post<{ Body: { orderId: string; reason: string } }>(
    '/returns',
    withBody({ orderId: TEXT, reason: TEXT }),
    ({ body: { orderId, reason } }, reply) => {
      if (order(orderId).status !== 'delivered') refuse(409, 'Only a delivered order can be returned');
      if (returned.has(orderId)) refuse(409, 'That order is already being returned');
      reply.code(201);
      return { id: `R${returned.add(orderId).size}`, orderId, reason };
    },
  );
}
