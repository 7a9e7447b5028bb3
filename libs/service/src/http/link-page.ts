import type { FastifyReply } from 'fastify';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { sendFile } from './static-files';

/** One document for every link and consent, which apps/link builds. It loads nothing, calls only Wakil, and cannot be framed. */
export async function sendLinkPage(reply: FastifyReply): Promise<void> {
  const folder = dirname(createRequire(import.meta.url).resolve('#link'));
  const sources = await readFile(join(folder, 'sources.txt'), 'utf8');
  reply.headers({
    'content-security-policy': `default-src 'none'; ${sources}; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-cache',
  });
  await sendFile(reply, 'page.html', folder, { cacheControl: false });
}
