import { Problem } from '@wakil/contracts';
import { JsonError, parseJson, stringifyJson } from '@wakil/json';
import { because } from '@wakil/phrases';
import type { Limits } from '@wakil/settings';
import type { FastifyInstance } from 'fastify';
import { readForm } from './form-body';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readJsonBody(bytes: Buffer, maxNesting: number): unknown {
  if (!bytes.length) return undefined;
  try {
    return parseJson(utf8.decode(bytes), maxNesting);
  } catch (error) {
    throw new Problem(
      'invalid_request',
      error instanceof JsonError
        ? because('request.bad_json', { cause: error.reason })
        : because('request.not_utf8'),
    );
  }
}

/** Bodies in and out are JSON that keeps every digit. */
export function useJson(fastify: FastifyInstance, limits: Limits): void {
  fastify.removeAllContentTypeParsers();
  // Whatever it is labelled: `curl -d` calls JSON a form. No route trusts a cookie, so a forged form gains nothing.
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes, done) => {
    try {
      const { takesFile, takesForm } = request.routeOptions.config.declaration ?? {};
      if (takesForm) done(null, readForm(bytes.toString()));
      else done(null, takesFile ? bytes : readJsonBody(bytes as Buffer, limits.nesting));
    } catch (error) {
      done(error as Error);
    }
  });
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit = limits[route.config?.declaration?.bodyLimit ?? 'requestBytes'];
  });
  fastify.setReplySerializer((payload) => stringifyJson(payload));
}
