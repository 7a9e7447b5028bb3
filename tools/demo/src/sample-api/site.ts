import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { EXAMPLES } from '../examples-folder';

const FOLDER = join(EXAMPLES, 'site');
const PAGES = { '/': 'shop.html', '/ja': 'shop-ja.html', '/bank': 'bank.html' };
const QUERY = { type: 'object', properties: { agent: { type: 'string', pattern: '^[\\w-]+$' } } };

/**
 * The pages in examples/site, with the widget from this Wakil, under the strictest policy that it needs.
 * With `?agent=`, a page shows that agent in place of its own.
 */
export function siteRoutes(app: FastifyInstance, wakilUrl: Promise<string>): void {
  void app.register(fastifyStatic, { root: FOLDER, wildcard: false, globIgnore: ['*.html'] });
  for (const [path, file] of Object.entries(PAGES)) {
    app.get<{ Querystring: { agent?: string } }>(
      path,
      { schema: { querystring: QUERY } },
      async ({ query }, reply) => {
        const wakil = await wakilUrl;
        reply.type('text/html; charset=utf-8');
        reply.header(
          'content-security-policy',
          `default-src 'self'; script-src 'self' ${wakil}; connect-src 'self' ${wakil}`,
        );
        const page = readFileSync(join(FOLDER, file), 'utf8').replaceAll('https://wakil.example', wakil);
        return query.agent ? page.replace(/data-agent="[^"]*"/, `data-agent="${query.agent}"`) : page;
      },
    );
  }
}
