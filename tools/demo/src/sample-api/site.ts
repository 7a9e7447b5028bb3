import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { lookup } from 'mrmime';
import { EXAMPLES } from '../examples-folder';

const FOLDER = join(EXAMPLES, 'site');
const PAGES: Record<string, string | undefined> = { 'shop.html': '/', 'bank.html': '/bank' };

/** The pages in examples/site, with the widget from this Wakil, under the strictest policy that it needs. */
export function siteRoutes(app: FastifyInstance, wakilUrl: Promise<string>): void {
  for (const file of readdirSync(FOLDER)) {
    app.get(PAGES[file] ?? `/${file}`, async (_, reply) => {
      const wakil = await wakilUrl;
      reply.type(`${lookup(file) ?? 'text/plain'}; charset=utf-8`);
      reply.header(
        'content-security-policy',
        `default-src 'self'; script-src 'self' ${wakil}; connect-src 'self' ${wakil}`,
      );
      return readFileSync(join(FOLDER, file), 'utf8').replaceAll('https://wakil.example', wakil);
    });
  }
}
