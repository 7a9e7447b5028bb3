import { mime } from '@fastify/send';
import { fastifyStatic, type SendOptions } from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';

/**
 * Gives replies a `sendFile`, which picks among the compressed copies that the build made.
 * It adds no route: a file's route is declared like any other.
 */
export function useStaticFiles(fastify: FastifyInstance): void {
  // Its table still has the obsolete application/javascript.
  mime.define({ 'text/javascript': ['js'] }, true);
  void fastify.register(fastifyStatic, {
    serve: false,
    preCompressed: true,
    acceptRanges: false,
    lastModified: false,
  });
}

/** No route of Wakil's takes a precondition, so a file is sent whatever `If-Match` and `If-Unmodified-Since` say. */
export async function sendFile(
  reply: FastifyReply,
  file: string,
  folder: string,
  options: SendOptions,
): Promise<void> {
  const { headers } = reply.request.raw;
  delete headers['if-match'];
  delete headers['if-unmodified-since'];
  await reply.sendFile(file, folder, options);
}
