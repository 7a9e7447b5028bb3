import type { FastifyInstance } from 'fastify';
import type { Shop } from './data/shop';
import { COUNT } from './requests';

const PAGING = {
  type: 'object',
  properties: { page: { ...COUNT, default: 1 }, limit: { ...COUNT, default: 5 } },
};

/** Gives each entry the address of its place on the demo's own pages. */
export const linked = <Entry extends { id: number | string }>(entries: Entry[], prefix: string) =>
  entries.map((entry) => ({ ...entry, link: `${prefix}${entry.id}` }));

export function catalogueRoutes(app: FastifyInstance, shop: Shop): void {
  app.get<{ Querystring: { page: number; limit: number } }>(
    '/products',
    { schema: { querystring: PAGING } },
    ({ query: { page, limit }, host }) => {
      const products = shop.products
        .slice((page - 1) * limit, page * limit)
        .map((product) => ({ ...product, image: `http://${host}/pictures/${product.id}.svg` }));
      const hasMore = page * limit < shop.products.length;
      return {
        products: linked(products, `http://${host}${shop.page}#product-`),
        next: hasMore ? `http://${host}${app.prefix}/products?page=${page + 1}&limit=${limit}` : null,
      };
    },
  );
  app.get('/faq', ({ host }) => ({ faq: linked(shop.faq, `http://${host}${shop.page}#faq-`) }));
}
