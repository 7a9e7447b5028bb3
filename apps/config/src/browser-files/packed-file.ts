import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export interface PackedFile {
  etag: string;
  bodies: Record<'br' | 'gzip' | 'identity', Buffer>;
}

export async function packFile(path: string, quality = constants.BROTLI_MAX_QUALITY): Promise<PackedFile> {
  const identity = await readFile(path);
  const br = await promisify(brotliCompress)(identity, {
    params: { [constants.BROTLI_PARAM_QUALITY]: quality },
  });
  return {
    etag: `"${hash('sha256', identity, 'base64url')}"`,
    bodies: { br, gzip: await promisify(gzip)(identity, { level: 9 }), identity },
  };
}

/** Sends the smallest form that the browser takes, or a 304 if it has the file. */
export function sendFile(
  request: FastifyRequest,
  reply: FastifyReply,
  { etag, bodies }: PackedFile,
  type: string,
): void {
  reply.headers({ etag: `W/${etag}`, vary: 'Accept-Encoding' });
  if (request.headers['if-none-match']?.includes(etag)) return void reply.status(304).send();
  const accepted = new Negotiator(request).encodings();
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  if (encoding) reply.header('content-encoding', encoding);
  reply.type(type.startsWith('text/') ? `${type}; charset=utf-8` : type).send(bodies[encoding ?? 'identity']);
}
