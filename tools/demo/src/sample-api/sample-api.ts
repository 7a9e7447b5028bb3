import { newToken } from '@wakil/sealing';
import { fastify, type FastifyInstance } from 'fastify';
import { bankRoutes } from './bank';
import { siteRoutes } from './site';
import type { TokenOptions } from './logins';
import { orderRoutes } from './orders';
import { catalogueRoutes } from './catalogue';
import { ENGLISH_SHOP } from './data/shop-en';
import { JAPANESE_SHOP } from './data/shop-ja';

export interface SampleApiOptions extends TokenOptions {
  /** A free one by default. */
  port?: number;
  /** What the shop wants in X-API-Key. A random one by default. */
  apiKey?: string;
  /** Where Wakil is, once that is known. With it, the shop's pages are at / and /ja, and the bank's at /bank. */
  wakilUrl?: Promise<string>;
}

export interface SampleApi {
  /** The origin. The shop is under /shop, in Japanese under /shop/ja, and the bank under /bank. */
  url: string;
  apiKey: string;
  stop: () => Promise<void>;
}

/** An invented shop and bank on loopback. Their state is in memory, and starts afresh each time. */
export async function startSampleApi(options: SampleApiOptions = {}): Promise<SampleApi> {
  const { port = 0, apiKey = newToken('shop_') } = options;
  const app = fastify({ forceCloseConnections: true });
  const mount = (prefix: string, routes: (scope: FastifyInstance) => void) =>
    app.register(
      (scope, _, done) => {
        routes(scope);
        done();
      },
      { prefix },
    );
  for (const [prefix, shop] of Object.entries({ '/shop': ENGLISH_SHOP, '/shop/ja': JAPANESE_SHOP })) {
    await mount(prefix, (scope) => catalogueRoutes(scope, shop));
    await mount(prefix, (scope) => orderRoutes(scope, shop, { apiKey, now: options.now }));
  }
  await mount('/bank', (scope) => bankRoutes(scope, options));
  if (options.wakilUrl) siteRoutes(app, options.wakilUrl);
  return { url: await app.listen({ host: '127.0.0.1', port }), apiKey, stop: () => app.close() };
}
