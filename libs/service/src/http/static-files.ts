import { mime } from '@fastify/send';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance } from 'fastify';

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
